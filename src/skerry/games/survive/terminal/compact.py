"""The table for a low screen: a hex is one line high, as in `F3:b3`, and the notes are few."""

from rich.text import Text

from skerry.core.contracts.terminal import Canvas, labelled
from skerry.core.language import _, seat_name
from skerry.games.survive.format.view import View
from skerry.games.survive.rules.board import COORDINATES, NAMES
from skerry.games.survive.terminal import signs
from skerry.games.survive.terminal.board import SHADES, HexContents, ground_of
from skerry.games.survive.terminal.notes import hand, known_points

_COLUMNS = 6
_ROOM = 2  # For what stands on a hex.


def compact(view: View, width: int) -> tuple[list[Text], list[Text]]:
    canvas, untold = Canvas(), []
    for name, (x, y) in zip(NAMES, COORDINATES, strict=True):
        ground, content = signs.GROUNDS[ground_of(view, name)], HexContents(view, name)
        whole = Text(" ").join(part for part in (content.figures(), content.pawns()) if part)
        sign, complete = _sign(content, whole, ground.texture[:1])
        label = name if len(name) + len(sign) < _COLUMNS else name[1:]  # Its row has the letter.
        canvas.write(x * _COLUMNS // 2, y, " " * _COLUMNS, ground.style(x % SHADES))
        canvas.put(x * _COLUMNS // 2, y, Text.assemble(label, sign))
        if not complete:
            untold.append(Text.assemble((f"{name}:", "bold"), whole))
    return canvas.pictures(width, overlap=_COLUMNS), [Text(" ").join(untold)] * bool(untold) + [_tally(view)]


def _sign(content: HexContents, whole: Text, texture: str) -> tuple[Text, bool]:
    """What follows a hex's name, and whether that tells everything."""
    crew, others = content.ids(aboard=True), content.ids(aboard=False)
    if content.name in content.view["boats"]:
        alone = not others and not content.figures()
        return signs.boat(Text(str(len(crew)) if alone else "+")), alone and not crew
    ground = texture or "~" * bool(whole)
    if len(whole) <= _ROOM:
        return Text.assemble(ground, whole), True
    if len(others) == 1 and not content.figures():
        return Text.assemble(ground, signs.pawn(content.view, others[0], with_value=False)), False
    count = len(others) + len(content.figures())
    return Text.assemble(ground, (f"+{count}"[-_ROOM:], signs.CROWD_STYLE)), False


def _tally(view: View) -> Text:
    hands = [
        labelled(seat_name(seat) if len(view["hands"]) > 1 else _("Hand"), hand(tiles), ", ")
        for seat, tiles in enumerate(view["hands"])
        if tiles
    ]
    return Text("  ").join(
        [
            labelled(_("Tiles"), [str(len(view["tiles"]))]),
            labelled(_("Saved"), [known_points(view, "saved")]),
            labelled(_("Dead"), [known_points(view, "dead")]),
            *hands,
        ]
    )

"""The board with the names that moves use: each pawn's id, and under it the crowds and the hands."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import wrap

from skerry.core.contracts.artist import Scene, Sprite
from skerry.core.kit.drawing import captions, lettering, with_footer
from skerry.core.language import _, seat_name
from skerry.games.survive.art.board import scene
from skerry.games.survive.art.geometry import CENTRES
from skerry.games.survive.format.view import View

_MOST_TAGGED = 2  # In one hex. More would hide one another, so they are listed.
_LINE, _MARGIN, _SIZE = 32, 20, 22
_LETTERS_A_LINE = 76


def annotated(view: View) -> Scene:
    board, crowds = scene(view), defaultdict(list)
    for name, pawn in view["pawns"].items():
        crowds[pawn["at"]].append(name)
    tagged = {f"pawn:{name}" for names in crowds.values() if len(names) <= _MOST_TAGGED for name in names}
    tags = [
        (each.key.removeprefix("pawn:"), each.x, each.y - 16) for each in board.sprites if each.key in tagged
    ]
    board = board._replace(sprites=[*board.sprites, Sprite("ids", 0, 0, captions(tags, _SIZE, opacity=1))])
    lines = [line for note in _notes(view, crowds) for line in wrap(note, _LETTERS_A_LINE)]
    text = "".join(lettering(line, _MARGIN, _LINE * row, _SIZE) for row, line in enumerate(lines, 1))
    return with_footer(board, text, _LINE * len(lines) + _MARGIN) if lines else board


def _notes(view: View, crowds: dict[str, list[str]]) -> Iterator[str]:
    for hex in CENTRES:
        if len(crowds[hex]) > _MOST_TAGGED:
            yield f"{hex}: {' '.join(_pawn(view, name) for name in crowds[hex])}"
    for seat, hand in enumerate(view["hands"]):
        if hand:
            label = _("Hand of {name}", name=seat_name(seat))
            yield f"{label}: {', '.join(hand)}"


def _pawn(view: View, name: str) -> str:
    """As the terminal writes it: `b3=4` once it is face up, and in brackets if it is aboard."""
    pawn = view["pawns"][name]
    text = f"{name}={pawn['value']}" if pawn["value"] else name
    return f"[{text}]" if pawn["aboard"] else text

"""The board as a wall of bricks: a hex is two lines high, with its name and figures over its pawns."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.text import Text

from skerry.core.contracts.terminal import Canvas
from skerry.games.survive.format.view import View
from skerry.games.survive.rules.board import COORDINATES, NAMES, NUMBERS, ROW_LENGTHS, adjacent, is_landing
from skerry.games.survive.terminal import signs

_LINES = 2
SHADES = 3
_WIDE_HEX, _HEX = 8, 6  # In columns. Rows are offset by half a hex, so both are even.
_ROOM_FOR_NOTES = 56


@dataclass(frozen=True, slots=True)
class HexContents:
    """What stands on one hex."""

    view: View
    name: str

    def figures(self) -> Text:
        letters = (
            (figure.letter * self.view[key].count(self.name), figure.style)
            for key, figure in signs.FIGURES.items()
        )
        return Text.assemble(*letters)

    def pawns(self) -> Text:
        """Everybody, the boat first."""
        crew, others = (
            [signs.pawn(self.view, name) for name in self.ids(aboard)] for aboard in (True, False)
        )
        boats = [signs.boat(Text(" ").join(crew))] if self.name in self.view["boats"] else []
        return Text(" ").join(boats + others)

    def summary(self) -> Text:
        """For want of room: the boat with a count of its crew, or the first pawn; then how many more."""
        crew, others = self.ids(aboard=True), self.ids(aboard=False)
        if self.name in self.view["boats"]:
            first, more = signs.boat(Text(str(len(crew)))), len(others)
        else:
            first, more = signs.pawn(self.view, others[0], with_value=False), len(others) - 1
        return Text.assemble(first, (f"+{more}" if more else "", signs.CROWD_STYLE))

    def fits(self, columns: int) -> bool:
        return len(self.pawns()) < columns and len(self.name) + len(self.figures()) < columns

    def ids(self, aboard: bool) -> list[str]:
        pawns = self.view["pawns"].items()
        return [name for name, pawn in pawns if (pawn["at"], pawn["aboard"]) == (self.name, aboard)]


def boards(view: View, width: int) -> list[Text]:
    canvas, columns = Canvas(), _hex_width(width)
    for name, (x, y) in zip(NAMES, COORDINATES, strict=True):
        left, top = x * columns // 2, y * _LINES
        ground = signs.GROUNDS[ground_of(view, name)]
        for line in range(_LINES):
            canvas.write(left, top + line, " " * columns, ground.style(x % SHADES))
        content = HexContents(view, name)
        heading = _heading(content, ground.texture, columns - 1)
        canvas.put(left, top, heading)
        pawns = content.pawns() if len(content.pawns()) < columns else content.summary()
        canvas.put(left, top + 1, pawns)
    return canvas.pictures(width, overlap=columns)


def crowded(view: View, width: int) -> Iterator[HexContents]:
    """The hexes that the board cannot show in full."""
    contents = (HexContents(view, name) for name in NAMES)
    return (content for content in contents if not content.fits(_hex_width(width)))


def _heading(content: HexContents, texture: str, columns: int) -> Text:
    room = columns - len(content.name)
    figures = content.figures()
    if len(figures) > room:
        figures = figures[: room - 1] + "+"
    return Text.assemble(content.name, texture[: room - len(figures)], figures)


def _hex_width(width: int) -> int:
    return _WIDE_HEX if width >= _WIDE_HEX * max(ROW_LENGTHS) + _ROOM_FOR_NOTES else _HEX


def ground_of(view: View, name: str) -> str:
    if name in view["tiles"]:
        return str(view["tiles"][name])
    if any(name == pool or adjacent(NUMBERS[name], NUMBERS[pool]) for pool in view["whirlpools"]):
        return "zone"
    return "landing" if is_landing(NUMBERS[name]) else "sea"

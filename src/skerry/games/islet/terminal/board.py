r"""The islet as triangles, four lines high. Each shows its cell, its tile and height, and who is there.

   /\ 1,0  /
  /V1\sb1 /
 /wl2 \o2/
/_0,0__\/
"""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text

from skerry.core.contracts.terminal import Canvas
from skerry.core.language import capitalised
from skerry.games.islet.format.view import View
from skerry.games.islet.terminal import signs
from skerry.games.islet.terminal.words import initial, word
from skerry.games.islet.text.names import islet_name

_SIZE = 4  # The lines in a triangle, and the columns from one to the next.
_BASE = 2 * _SIZE
INK = "#000000"


class Triangle(NamedTuple):
    islet: str
    x: int
    y: int

    @classmethod
    def named(cls, name: str) -> "Triangle":
        islet, _colon, place = name.rpartition(":")
        x, y = place.split(",")
        return cls(islet, int(x), int(y))

    @property
    def place(self) -> str:
        return f"{self.x},{self.y}"

    @property
    def name(self) -> str:
        return f"{self.islet}:{self.place}" if self.islet else self.place

    @property
    def points_up(self) -> bool:
        return (self.x + self.y) % 2 == 0

    def neighbours(self) -> list["Triangle"]:
        steps = ((-1, 0), (1, 0), (0, 1 if self.points_up else -1))
        return [Triangle(self.islet, self.x + across, self.y + down) for across, down in steps]

    def line(self, depth: int) -> int:
        """The line that lies `depth` lines from the tip."""
        return self.y * _SIZE + (depth if self.points_up else _SIZE - 1 - depth)

    @property
    def middle(self) -> int:
        return self.x * _SIZE


def boards(view: View, width: int) -> list[Text]:
    pictures = []
    for land in islets({Triangle.named(name) for name in view["tiles"]}):
        canvas, islet = Canvas(), land[0].islet
        for cell in land:
            _outline(canvas, cell, view["tiles"][cell.name]["tile"], land)
        for cell in land:
            _fill_in(canvas, cell, view)
        for cell in {*land, *(shore for stack in land for shore in stack.neighbours())}:
            _label(canvas, cell)
        strips = canvas.pictures(width, overlap=_BASE, background=signs.SEA_STYLES[islet])
        pictures += [Text.assemble(_title(islet), strip, no_wrap=True, overflow="crop") for strip in strips]
    return pictures


def islet_title(islet: str) -> str:
    return capitalised(islet_name(islet))


def _title(islet: str) -> Text:
    return Text(f"{islet_title(islet)} ({word(islet)}:x,y)\n", "bold") if islet else Text()


def islets(cells: set[Triangle]) -> Iterator[list[Triangle]]:
    """Groups of cells that touch, or nearly. A position may hold several, any distance apart."""
    while cells:
        group, edge = [], [min(cells)]
        cells.remove(edge[0])
        while edge:
            cell = edge.pop()
            group.append(cell)
            near = sorted(
                other
                for other in cells
                if other.islet == cell.islet and abs(other.x - cell.x) + abs(other.y - cell.y) <= _SIZE
            )
            cells.difference_update(near)
            edge += near
        yield group


def _outline(canvas: Canvas, cell: Triangle, tile: str, land: list[Triangle]) -> None:
    shade = signs.TERRAIN_SHADES[tile.partition("-")[0]][not cell.points_up]
    left, right = "/\\" if cell.points_up else "\\/"
    for depth in range(_SIZE):
        inside = "_" if cell.points_up and depth == _SIZE - 1 else " "
        row = left + inside * 2 * depth + right
        canvas.write(cell.middle - depth - 1, cell.line(depth), row, f"{INK} on {shade}")
    if not cell.points_up and cell.neighbours()[-1] not in land:
        canvas.write(cell.middle - _SIZE + 1, cell.line(_SIZE), "_" * (_BASE - 2))


def _fill_in(canvas: Canvas, cell: Triangle, view: View) -> None:
    canvas.put(cell.middle - 2, cell.line(2), face(view, cell.name))
    canvas.put(cell.middle - 1, cell.line(1), occupant(view, cell.name))


def face(view: View, name: str) -> Text:
    """A stack's terrain, nest and height: `wl2`."""
    stack = view["tiles"][name]
    terrain, nest = stack["tile"].split("-")
    height = str(stack["height"])
    return Text.assemble((initial(terrain), "bold"), signs.resource(nest, initial(nest)), (height, "bold"))


def occupant(view: View, name: str) -> Text:
    egg = view["tiles"][name]["egg"]
    birds = [seat for seat, holdings in enumerate(view["seats"]) if holdings["bird"] == name]
    if birds:
        return signs.piece(signs.BIRD if egg is None else signs.BIRD_ON_EGG, birds[0])
    return Text() if egg is None else signs.piece(signs.EGG, egg)


def _label(canvas: Canvas, cell: Triangle) -> None:
    if len(cell.place) <= _BASE - 2:
        canvas.write(cell.middle - (len(cell.place) + 1) // 2, cell.line(_SIZE - 1), cell.place)

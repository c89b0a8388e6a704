r"""The table for a low screen: a row of cells is one line high, under their x and beside their y.

      0      1
0 /wl2 V1\sb1 o2/
"""

from collections import Counter

from rich.text import Text

from skerry.core.contracts.terminal import Canvas, labelled
from skerry.core.language import _, pgettext, seat_name
from skerry.core.native.rng import seeded
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import View, sample_state
from skerry.games.islet.terminal import signs
from skerry.games.islet.terminal.board import INK, Triangle, face, islets, occupant
from skerry.games.islet.terminal.notes import cards, eggs_of
from skerry.games.islet.terminal.words import word
from skerry.games.islet.text.names import condition_text, deck_notice


def compact(view: View, width: int) -> tuple[list[Text], list[Text]]:
    lands = islets({Triangle.named(name) for name in view["tiles"]})
    return [strip for land in lands for strip in _board(view, land, width)], _notes(view)


def _board(view: View, land: list[Triangle], width: int) -> list[Text]:
    """Each column is as wide as its fullest cell. Those that do not fit go on in another strip."""
    contents = {cell: face(view, cell.name) + occupant(view, cell.name) for cell in land}
    margin = max(len(_title(land)), *(len(str(cell.y)) for cell in land)) + 1
    strips: list[dict[int, int]] = []
    for x in range(min(cell.x for cell in land), max(cell.x for cell in land) + 1):
        room = max([len(str(x)), *(len(contents[cell]) for cell in land if cell.x == x)])
        if not strips or margin + sum(strips[-1].values()) + len(strips[-1]) + room + 2 > width:
            strips.append({})
        strips[-1][x] = room
    lands = [[cell for cell in land if cell.x in rooms] for rooms in strips]
    return [
        picture
        for cells, rooms in zip(lands, strips, strict=True)
        if cells
        for picture in _strip(view, cells, contents, rooms).pictures(
            width, background=signs.SEA_STYLES[land[0].islet]
        )
    ]


def _title(land: list[Triangle]) -> str:
    return land[0].islet and word(land[0].islet)


def _strip(
    view: View, cells: list[Triangle], contents: dict[Triangle, Text], rooms: dict[int, int]
) -> Canvas:
    """`rooms` has the width of each column, by its x."""
    canvas, left, top = Canvas(), 0, min(cell.y for cell in cells) - 1
    canvas.write(-len(_title(cells)) - 1, top, _title(cells), "bold")
    for y in {cell.y for cell in cells}:
        canvas.write(-len(str(y)) - 1, y, str(y))
    for x, room in rooms.items():
        canvas.write(left + 1, top, str(x).center(room))
        for cell in (cell for cell in cells if cell.x == x):
            terrain = view["tiles"][cell.name]["tile"].partition("-")[0]
            before, after = "/\\" if cell.points_up else "\\/"
            shade = signs.TERRAIN_SHADES[terrain][not cell.points_up]
            canvas.write(left, cell.y, before + " " * room + after, f"{INK} on {shade}")
            canvas.put(left + 1, cell.y, contents[cell])
        left += room + 1
    return canvas


def _notes(view: View) -> list[Text]:
    table = sample_state(view, seeded("0", "notes"))
    lines = [
        Text.assemble((f"{word(islet)} {card}", "cyan"), f" {condition_text(table.settings, card, islet)}")
        for islet in (ids.ISLETS if table.settings.solo else ())
        for card in view["conditions"][islet]
    ]
    if table.settings.solo and table.turn == 1:
        lines.append(Text(deck_notice(table.settings), "dim"))
    for seat in range(table.players):
        tipped = view["pending"]["tipped"] if "pending" in view and seat == table.mover else {}
        lines.append(_seat(view, seat, tipped))
    last = [labelled(_("Bag"), [str(table.bag_size())])]
    if view["last_turn"]:
        last.append(labelled(_("Last turn"), [str(view["last_turn"])]))
    for holdings in view["seats"]:
        if holdings["reserve"] and ids.UNKNOWN not in holdings["reserve"]:
            tiles = Counter(holdings["reserve"]).items()
            reserve = [signs.tile(tile) + (f" x{count}" if count > 1 else "") for tile, count in tiles]
            last.append(labelled(_("Reserve"), reserve))
    return [*lines, Text("  ").join(last)]


def _seat(view: View, seat: int, tipped: dict[str, int]) -> Text:
    holdings, (laid, eggs) = view["seats"][seat], eggs_of(view, seat)
    parts = [
        signs.piece(signs.BIRD, seat) + Text(f" {seat_name(seat)}", "bold"),
        signs.piece(signs.EGG, seat) + Text(f" {laid}/{eggs}"),
        Text(", ").join(cards(holdings["cards"])),
    ]
    for label, counts in (
        (pgettext("cards", "Secured"), holdings["secured"]),
        (_("Tipped this turn"), tipped),
    ):
        if counts:
            parts.append(labelled(label, cards(counts), ", "))
    return Text.assemble(*(Text.assemble(part, "  ") for part in parts[:-1]), parts[-1])

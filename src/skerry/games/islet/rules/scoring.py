"""Who has won (I17, I23)."""

from mypy_extensions import i64

from skerry.core.native.bits import bit
from skerry.core.native.state import SeatIndex
from skerry.games.islet.rules.table import Table


def egg_heights(table: Table, seat: SeatIndex) -> list[int]:
    """The heights of a seat's eggs on the islet, highest first."""
    grid = table.grid
    heights: list[int] = [grid.height(cell) for cell in range(grid.size()) if grid.egg(cell) == seat]
    heights.sort()
    heights.reverse()
    return heights


def winners_of(table: Table) -> i64:
    """I17: most eggs; then the highest egg, the next, and so on. If all are equal, the win is shared.

    I23: the solo game is won by laying every egg.
    """
    if table.settings.solo:
        return bit(0) if table.seat.eggs_left() == 0 else 0
    winners: i64 = 0
    best: list[int] = []
    for seat in range(table.players):
        heights = egg_heights(table, seat)
        standing = [len(heights), *heights]
        if standing > best:
            winners, best = bit(seat), standing
        elif standing == best:
            winners |= bit(seat)
    return winners

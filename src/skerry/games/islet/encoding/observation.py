"""What a seat may know of a table, as bytes. `SPACES` names them."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import bit, has
from skerry.core.native.episode import ByteWriter, Encoding
from skerry.core.native.state import Move, SeatIndex, State
from skerry.games.islet.encoding.actions import word_of
from skerry.games.islet.encoding.slots import SLOTS, Slots
from skerry.games.islet.rules.grid import NO_EGG, Cell
from skerry.games.islet.rules.pieces import CARD_KINDS, TILE_KINDS, TILES_OF_A_KIND, Bundle, count, nest_of
from skerry.games.islet.rules.spots import NIGHT, points_up, x_of, y_of
from skerry.games.islet.rules.table import AT_SEA, NEVER, OVER, Table

SEATS: Final = 4
CONDITIONS: Final = 13
_CELL_COLUMNS: Final = 15
_SEAT_COLUMNS: Final = 24


@final
class IsletEncoding(Encoding):
    def __init__(self) -> None:
        self._slots = Slots()

    def notice(self, state: State) -> None:
        assert isinstance(state, Table)
        self._slots.catch_up(state.grid)

    def word(self, move: Move, place: i64) -> i64:
        return word_of(move, place, self._slots)

    def observe(self, state: State, seat: SeatIndex, out: ByteWriter) -> None:
        assert isinstance(state, Table)
        _write_cells(state, seat, self._slots, out)
        for after in range(state.players):
            _write_seat(state, (seat + after) % state.players, out)
        out.zeros((SEATS - state.players) * _SEAT_COLUMNS)
        _write_tiles(state, seat, out)
        for card in range(i64(CONDITIONS)):
            out.flag(has(state.day_cards, card))
            out.flag(has(state.night_cards, card))
            out.flag(has(state.condition_deck, card))
        _write_turn(state, seat, out)

    def earned(self, state: State, seat: SeatIndex) -> i64:
        """Alone: the eggs laid, and the bag after a win. With rivals: 1 or -1, or 0 if everybody wins."""
        assert isinstance(state, Table)
        winners = state.winners() if state.phase == OVER else i64(0)
        if state.settings.solo:
            laid = state.settings.eggs - state.seat.eggs_left()
            return laid + state.bag_size() if winners else laid
        if winners == 0 or winners == bit(state.players) - 1:
            return 0
        return i64(1) if has(winners, seat) else i64(-1)


def _write_cells(table: Table, seat: SeatIndex, slots: Slots, out: ByteWriter) -> None:
    grid = table.grid
    left, top = x_of(grid.spot(0)), y_of(grid.spot(0))
    for cell in range(slots.count):
        left, top = min(left, x_of(grid.spot(cell))), min(top, y_of(grid.spot(cell)))
    for slot in range(slots.count):
        cell = slots.cell_in[slot]
        spot = grid.spot(cell)
        out.flag(True)
        out.flag(grid.islet(cell) == NIGHT)
        out.put(x_of(spot) - left)
        out.put(y_of(spot) - top)
        out.flag(points_up(spot))
        for card in range(i64(CARD_KINDS)):
            out.flag(
                not grid.is_sea(cell) and (card == grid.terrain(cell) or card == nest_of(grid.tile(cell)))
            )
        out.put(grid.height(cell))
        out.put(i64(0) if grid.egg(cell) == NO_EGG else _seen_from(table, seat, grid.egg(cell)))
        out.put(_bird_at(table, seat, cell))
        out.flag(cell == table.last_placed and table.phase != OVER)
    out.zeros((SLOTS - slots.count) * _CELL_COLUMNS)


def _seen_from(table: Table, seat: SeatIndex, other: i64) -> i64:
    """1 is the observer, 2 the next seat, and so on."""
    return (other - seat + table.players) % table.players + 1


def _bird_at(table: Table, seat: SeatIndex, cell: Cell) -> i64:
    """I11: a bird may be crossing a rival's cell. The one that is at rest is named then."""
    found: i64 = 0
    for other in range(table.players):
        if table.seats[other].bird == cell and (found == 0 or other != table.mover):
            found = _seen_from(table, seat, other)
    return found


def _write_seat(table: Table, number: SeatIndex, out: ByteWriter) -> None:
    seat = table.seats[number]
    out.flag(True)
    out.flag(table.actor() == number)
    out.flag(seat.bird == AT_SEA)
    out.flag(seat.bird != AT_SEA and number == table.mover and table.rival_at(seat.bird) >= 0)
    out.put(seat.reserve_size())
    out.put(seat.free_eggs)
    _write_cards(seat.cards, out)
    _write_cards(seat.secured, out)
    _write_cards(seat.tipped if table.phase != OVER else i64(0), out)


def _write_cards(cards: Bundle, out: ByteWriter) -> None:
    for card in range(i64(CARD_KINDS)):
        out.put(count(cards, card))


def _write_tiles(table: Table, seat: SeatIndex, out: ByteWriter) -> None:
    """I4: a seat cannot tell the tiles in the bag from those in its rivals' reserves."""
    own, unseen = table.seats[seat].reserve, table.bag
    for other in range(table.players):
        if other != seat:
            unseen += table.seats[other].reserve
    for tile in range(i64(TILE_KINDS)):
        out.put(count(own, tile))
        out.put(min(count(unseen, tile), TILES_OF_A_KIND))  # A deck may have more, but the space is fixed.


def _write_turn(table: Table, seat: SeatIndex, out: ByteWriter) -> None:
    out.one_of(OVER, table.phase)
    out.put(seat)
    out.put(table.bag_size())
    out.put(table.idle)
    playing = table.phase != OVER
    out.flag(playing and table.busy)
    last_turn = min(table.last_turn, table.ending)
    out.put(last_turn - table.turn + 1 if playing and last_turn != NEVER else i64(0))

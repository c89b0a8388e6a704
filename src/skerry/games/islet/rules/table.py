"""Everything on the table, as data. The rules that change it are in the modules beside this one."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.state import SeatIndex, State
from skerry.games.islet.rules.conditions import ConditionSet
from skerry.games.islet.rules.grid import NOWHERE, Cell, Grid
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.rules.pieces import FULL_SUPPLY, Bundle, common, total
from skerry.games.islet.rules.spots import DAY

Phase = i64
"""What is due next."""

STARTING: Final = 0  # The solo bird's first cell.
OPENING: Final = 1  # The first move of a turn.
EXPLORING: Final = 2
DRAWING: Final = 3
DISCARDING: Final = 4
MOVING: Final = 5
SECURING: Final = 6
RELEASING: Final = 7
MEETING: Final = 8
REVEALING: Final = 9
OVER: Final = 10

AT_SEA: Final[i64] = NOWHERE
NO_SEAT: Final = -1
NEVER: Final = 1 << 40
"""The last turn of a game whose end is not yet known."""


@final
class Seat:
    """One player's pieces. The reserve is a bundle of tiles; cards come in bundles too."""

    def __init__(self, free_eggs: i64) -> None:
        self.bird: Cell = AT_SEA
        self.reserve: Bundle = 0
        self.unknown: i64 = 0  # Further tiles of the reserve, which a position gave as "?".
        self.cards: Bundle = 0  # The ordinary ones.
        self.secured: Bundle = 0
        self.tipped: Bundle = 0  # Those of the secured cards that have paid in this turn.
        self.free_eggs = free_eggs

    def copy(self) -> "Seat":
        twin = Seat(self.free_eggs)
        twin.bird = self.bird
        twin.reserve = self.reserve
        twin.unknown = self.unknown
        twin.cards = self.cards
        twin.secured = self.secured
        twin.tipped = self.tipped
        return twin

    def reserve_size(self) -> i64:
        return total(self.reserve) + self.unknown

    def upright(self) -> Bundle:
        return self.secured - self.tipped

    def purse(self) -> Bundle:
        """I13: all that can pay now, since secured cards pay too."""
        return self.cards + self.upright()

    def eggs_left(self) -> i64:
        """I14: the free ones, and one on each secured card."""
        return self.free_eggs + total(self.secured)


class Table(State):
    def __init__(self, settings: Settings, grid: Grid, seats: list[Seat]) -> None:
        super().__init__(settings.players)
        self.settings = settings
        self.grid = grid
        self.seats = seats
        self.mover: SeatIndex = 0  # Whose turn it is,
        self.seat = seats[0]  # and that player's pieces.
        self.phase: Phase = OPENING
        self.supply: Bundle = FULL_SUPPLY
        self.bag: Bundle = 0  # With the boxed tiles and the unknown ones, since nobody has seen those.
        self.boxed: i64 = 0
        self.last_turn: i64 = NEVER
        self.idle: i64 = 0
        # Sets of condition cards.
        self.day_cards: ConditionSet = 0
        self.night_cards: ConditionSet = 0
        self.condition_deck: ConditionSet = 0
        # Of the turn in progress.
        self.last_placed: Cell = NOWHERE
        self.busy = False  # Whether it has placed a tile or laid an egg.
        self.ending: i64 = NEVER  # The last turn that it has triggered.

    def copy_numbers(self, other: "Table") -> None:
        """Copy from another table everything that the constructor is not given."""
        self.turn = other.turn
        self.give_turn_to(other.mover)
        self.phase = other.phase
        self.supply = other.supply
        self.bag = other.bag
        self.boxed = other.boxed
        self.last_turn = other.last_turn
        self.idle = other.idle
        self.day_cards = other.day_cards
        self.night_cards = other.night_cards
        self.condition_deck = other.condition_deck
        self.last_placed = other.last_placed
        self.busy = other.busy
        self.ending = other.ending

    def give_turn_to(self, mover: SeatIndex) -> None:
        self.mover = mover
        self.seat = self.seats[mover]

    def bag_size(self) -> i64:
        size = total(self.bag) - self.boxed
        for seat in self.seats:
            size -= seat.unknown
        return size

    def rival_at(self, cell: Cell) -> SeatIndex:
        """The seat, other than the mover, whose bird is on a cell; or NO_SEAT."""
        for rival in range(self.players):
            if rival != self.mover and self.seats[rival].bird == cell:
                return rival
        return NO_SEAT

    def bird_islet(self) -> i64:
        """Where the mover's bird is, once it is ashore."""
        return self.grid.islet(self.seat.bird)

    def conditions_at(self, islet: i64) -> ConditionSet:
        return self.day_cards if islet == DAY else self.night_cards

    def set_conditions_at(self, islet: i64, cards: ConditionSet) -> None:
        if islet == DAY:
            self.day_cards = cards
        else:
            self.night_cards = cards

    def pay(self, price: Bundle) -> None:
        """I13: upright secured cards pay first, by tipping; ordinary ones go back to the supply."""
        seat = self.seat
        tipped = common(seat.upright(), price)
        seat.tipped += tipped
        seat.cards -= price - tipped
        self.supply += price - tipped
        if tipped:
            self.emit("tip", self.mover, tipped)

    def emit_at(self, kind: str, cell: Cell, price: Bundle) -> None:
        """Emit what the mover did at a stack, and what it paid."""
        if self.raw_events is not None:
            grid = self.grid
            self.emit(kind, self.mover, grid.spot(cell), grid.tile(cell), grid.height(cell), price)

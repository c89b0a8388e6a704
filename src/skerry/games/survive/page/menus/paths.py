"""Finds all that a pawn, a boat or a dolphin can reach this turn, by the safest and cheapest way."""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from skerry.core.native.bits import has, size
from skerry.core.native.state import Moves
from skerry.games.survive.page.trials import Trial
from skerry.games.survive.rules.actions import list_free_moves
from skerry.games.survive.rules.boats import list_sails
from skerry.games.survive.rules.dolphins import list_rides
from skerry.games.survive.rules.hands import has_action
from skerry.games.survive.rules.moves import (
    BOARD,
    RESCUE,
    RIDE,
    SAIL,
    SWIM,
    WALK,
    source_of,
    subject_of,
    target_of,
    verb_of,
)
from skerry.games.survive.rules.pawns import draggable, list_pawn_moves
from skerry.games.survive.rules.pieces import BOAT, DOLPHIN, NO_PAWN
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import ACTING, DRAGS, OFFERING_MOVES

ON_FOOT = -1
_VERBS = {ON_FOOT: (WALK, BOARD, SWIM, RESCUE), BOAT: (SAIL,), DOLPHIN: (RIDE, RESCUE)}


class Route(NamedTuple):
    trial: Trial
    hexes: tuple[int, ...]
    """Each hex on the way, from the first. A rescue adds none."""
    passed: int = 0
    """The pawns that a leader could bring to the end of it."""
    lands_a_crew: bool = False

    @property
    def verb(self) -> int:
        return verb_of(self.trial.moves[-1])

    @property
    def stays(self) -> bool:
        """Whether it only goes between the boat and the water of one hex."""
        return len(self.hexes) == 1 and self.verb != RESCUE

    @property
    def rank(self) -> tuple[int, ...]:
        """The lower the better."""
        return self.trial.losses, self.trial.cost, len(self.trial.moves), -size(self.passed)


@dataclass(frozen=True, slots=True)
class Traveller:
    """A pawn `ON_FOOT`, a boat, or a dolphin with a pawn or none."""

    hex: int
    kind: int
    pawn: int = NO_PAWN

    def steps(self, table: Survive, hex: int) -> list[int]:
        """Its legal moves from a hex. To list everybody's at each hex of each route would take too long."""
        moves = Moves()
        if table.phase in (ACTING, OFFERING_MOVES):
            list_free_moves(table, moves)
        if table.phase == ACTING and has_action(table):
            self._list_paid(table, hex, moves)
        return [move for move in dict.fromkeys(moves.listed()) if self._makes(move, hex)]

    def _list_paid(self, table: Survive, hex: int, out: Moves) -> None:
        if self.kind == ON_FOOT and has(table.on_board, self.pawn):
            list_pawn_moves(table, self.pawn, out)
        elif self.kind == BOAT and table.has_boat(hex):
            list_sails(table, hex, True, out)
        elif self.kind == DOLPHIN and table.count(DOLPHIN, hex):
            list_rides(table, hex, out)

    def _makes(self, move: int, hex: int) -> bool:
        verb = verb_of(move)
        if verb not in _VERBS[self.kind] or (verb in (SAIL, RIDE) and source_of(move) != hex):
            return False
        return verb == SAIL or subject_of(move) == self.pawn


def routes(table: Survive, traveller: Traveller) -> list[Route]:
    """The best route to each hex for each verb that can end there, best first. It is Dijkstra's search."""
    best: dict[tuple[int, int], Route] = {}
    frontier: list[tuple[tuple[int, ...], int, Route]] = []
    order = count()

    def go_on_from(route: Route) -> None:
        here = route.hexes[-1]
        for move in traveller.steps(route.trial.table, here) if route.trial.same_turn else ():
            hex = here if verb_of(move) == RESCUE else target_of(move)
            if (hex, verb_of(move)) not in best and hex not in route.hexes[:-1]:
                longer = _extended(route, move, hex)
                heappush(frontier, (longer.rank, next(order), longer))

    go_on_from(Route(Trial.of(table), (traveller.hex,)))
    while frontier:
        route = heappop(frontier)[-1]
        if best.setdefault((route.hexes[-1], route.verb), route) is route:
            go_on_from(route)
    return list(best.values())


def _extended(route: Route, move: int, hex: int) -> Route:
    trial = route.trial.then(move)
    after = trial.table
    followed = after.follow_up == DRAGS and (verb_of(move) != BOARD or after.has_free_seat(hex))
    hexes = route.hexes if hex == route.hexes[-1] else (*route.hexes, hex)
    return Route(trial, hexes, route.passed | draggable(after) if followed else 0)

"""Finds all that a pawn, a boat or a dolphin can reach this turn, by the safest and cheapest way."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from skerry.core.native.bits import has, size
from skerry.core.native.state import Moves
from skerry.games.survive.rules.actions import list_free_moves
from skerry.games.survive.rules.boats import list_sails
from skerry.games.survive.rules.dolphins import list_rides
from skerry.games.survive.rules.hands import has_action
from skerry.games.survive.rules.move import (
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
from skerry.games.survive.rules.pawns import draggable, has_sea_move, list_pawn_moves
from skerry.games.survive.rules.pieces import BOAT, DOLPHIN, NO_PAWN
from skerry.games.survive.rules.survive import Survive
from skerry.games.survive.rules.table import ACTING, DRAGS, OFFERING_MOVES
from skerry.games.survive.table.trials import Trial

ON_FOOT = -1
_VERBS = {ON_FOOT: (WALK, BOARD, SWIM, RESCUE), BOAT: (SAIL,), DOLPHIN: (RIDE, RESCUE)}


class Route(NamedTuple):
    trial: Trial
    hexes: tuple[int, ...]
    """Each hex on the way, from the first. A rescue adds none."""
    passed: int = 0
    """The pawns that a leader may be able to bring to the end of it."""

    @property
    def verb(self) -> int:
        return verb_of(self.trial.moves[-1])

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
    """The best route to each place, best first: for each hex, one for each verb that can end there."""
    best: dict[tuple[int, int], Route] = {}
    for route in _explore(table, traveller):
        best.setdefault((route.hexes[-1], route.verb), route)
    return list(best.values())


def _explore(table: Survive, traveller: Traveller) -> Iterator[Route]:
    """Dijkstra's search, in which two routes meet if the traveller can do the same after either."""
    order = count()
    frontier: list[tuple[tuple[int, ...], int, Route]] = [((), 0, Route(Trial.of(table), (traveller.hex,)))]
    tried: set[tuple[int, ...]] = set()
    while frontier:
        route = heappop(frontier)[-1]
        after, hex = route.trial.table, route.hexes[-1]
        if route.trial.moves:
            yield route
        standing = (hex, *_means(after, traveller))
        if standing in tried or not route.trial.same_turn:
            continue
        tried.add(standing)
        for move in traveller.steps(after, hex):
            if verb_of(move) == RESCUE or target_of(move) not in route.hexes[:-1]:
                longer = _extended(route, move)
                heappush(frontier, (longer.rank, next(order), longer))


def _means(table: Survive, traveller: Traveller) -> tuple[int, ...]:
    pawn = traveller.pawn
    if traveller.kind == ON_FOOT:
        return has(table.on_board, pawn), has(table.aboard, pawn), has_sea_move(table, pawn)
    return table.free_moves, has(table.on_board, pawn)


def _extended(route: Route, move: int) -> Route:
    trial = route.trial.then(move)
    hex = route.hexes[-1] if verb_of(move) == RESCUE else target_of(move)
    hexes = route.hexes if hex == route.hexes[-1] else (*route.hexes, hex)
    return Route(trial, hexes, route.passed | draggable(trial.table) if trial.table.follow_up == DRAGS else 0)

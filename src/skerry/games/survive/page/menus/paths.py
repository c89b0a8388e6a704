"""Finds all that a pawn, a boat or a dolphin can reach this turn, by the safest and cheapest way."""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from skerry.core.native.bits import has, size
from skerry.core.native.state import Moves
from skerry.games.survive.page.previews import Preview
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules.actions import list_free_moves
from skerry.games.survive.rules.boats import list_sails
from skerry.games.survive.rules.dolphins import list_rides
from skerry.games.survive.rules.hands import has_action
from skerry.games.survive.rules.moves import source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.pawns import draggable, list_pawn_moves
from skerry.games.survive.rules.pieces import BOAT, DOLPHIN, NO_PAWN
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import ACTING, DRAGS, OFFERING_MOVES

ON_FOOT = -1
_VERBS = {
    ON_FOOT: (verbs.WALK, verbs.BOARD, verbs.SWIM, verbs.RESCUE),
    BOAT: (verbs.SAIL,),
    DOLPHIN: (verbs.RIDE, verbs.RESCUE),
}


class Path(NamedTuple):
    preview: Preview
    hexes: tuple[int, ...]
    """Each hex on the way, from the first. A rescue adds none."""
    passed: int = 0
    """The pawns that a leader could bring to the end of it."""
    lands_a_crew: bool = False

    @property
    def verb(self) -> int:
        return verb_of(self.preview.moves[-1])

    @property
    def stays(self) -> bool:
        """Whether it only goes between the boat and the water of one hex."""
        return len(self.hexes) == 1 and self.verb != verbs.RESCUE

    @property
    def rank(self) -> tuple[int, ...]:
        """The lower the better."""
        return self.preview.losses, self.preview.cost, len(self.preview.moves), -size(self.passed)


@dataclass(frozen=True, slots=True)
class MovingPiece:
    """A pawn `ON_FOOT`, a boat, or a dolphin with a pawn or none."""

    hex: int
    kind: int
    pawn: int = NO_PAWN

    def steps(self, table: Survive, hex: int) -> list[int]:
        """Its legal moves from a hex. To list everybody's at each hex of each path would take too long."""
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
        if verb not in _VERBS[self.kind] or (verb in (verbs.SAIL, verbs.RIDE) and source_of(move) != hex):
            return False
        return verb == verbs.SAIL or subject_of(move) == self.pawn


def find_paths(table: Survive, piece: MovingPiece) -> list[Path]:
    """The best path to each hex for each verb that can end there, best first. It is Dijkstra's search."""
    best: dict[tuple[int, int], Path] = {}
    frontier: list[tuple[tuple[int, ...], int, Path]] = []
    order = count()

    def go_on_from(path: Path) -> None:
        here = path.hexes[-1]
        for move in piece.steps(path.preview.table, here) if path.preview.same_turn else ():
            hex = here if verb_of(move) == verbs.RESCUE else target_of(move)
            if (hex, verb_of(move)) not in best and hex not in path.hexes[:-1]:
                longer = _extended(path, move, hex)
                heappush(frontier, (longer.rank, next(order), longer))

    go_on_from(Path(Preview.of(table), (piece.hex,)))
    while frontier:
        path = heappop(frontier)[-1]
        if best.setdefault((path.hexes[-1], path.verb), path) is path:
            go_on_from(path)
    return list(best.values())


def _extended(path: Path, move: int, hex: int) -> Path:
    preview = path.preview.then(move)
    after = preview.table
    followed = after.follow_up == DRAGS and (verb_of(move) != verbs.BOARD or after.has_free_seat(hex))
    hexes = path.hexes if hex == path.hexes[-1] else (*path.hexes, hex)
    return Path(preview, hexes, path.passed | draggable(after) if followed else 0)

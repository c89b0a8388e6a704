"""What can be picked up."""

from skerry.core.native.state import moves_of
from skerry.games.survive.rules.moves import (
    BOARD,
    FLIP,
    PLAY,
    RESCUE,
    RIDE,
    SAIL,
    SWIM,
    WALK,
    source_of,
    subject_of,
    verb_of,
)
from skerry.games.survive.rules.state import Survive


class Movable:
    """All that has a legal move."""

    def __init__(self, table: Survive) -> None:
        named: dict[int, set[int]] = {verb: set() for verb in range(PLAY + 1)}
        for move in moves_of(table).listed():
            verb = verb_of(move)
            named[verb].add(source_of(move) if verb == SAIL or verb == RIDE else subject_of(move))
        self.boats, self.dolphins, self.tiles = named[SAIL], named[RIDE], named[PLAY]
        pawns = set().union(*(named[verb] for verb in (WALK, BOARD, SWIM, RESCUE, FLIP)))
        self.pawns = sum(1 << pawn for pawn in pawns)
        self.hexes = sorted(self.boats | self.dolphins | {table.where[pawn] for pawn in pawns})

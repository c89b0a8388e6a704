"""What can be picked up."""

from skerry.core.native.state import moves_of
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules.moves import source_of, subject_of, verb_of
from skerry.games.survive.rules.state import Survive


class Movable:
    """All that has a legal move."""

    def __init__(self, table: Survive) -> None:
        named: dict[int, set[int]] = {verb: set() for verb in range(verbs.PLAY + 1)}
        for move in moves_of(table).listed():
            verb = verb_of(move)
            named[verb].add(source_of(move) if verb == verbs.SAIL or verb == verbs.RIDE else subject_of(move))
        self.boats, self.dolphins, self.tiles = named[verbs.SAIL], named[verbs.RIDE], named[verbs.PLAY]
        pawns = set().union(
            *(named[verb] for verb in (verbs.WALK, verbs.BOARD, verbs.SWIM, verbs.RESCUE, verbs.FLIP))
        )
        self.pawns = sum(1 << pawn for pawn in pawns)
        self.hexes = sorted(self.boats | self.dolphins | {table.where[pawn] for pawn in pawns})

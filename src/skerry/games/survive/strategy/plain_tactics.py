"""What the plain strategy tries. Its judgement is coarse, so rules of thumb keep it from senseless moves."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, has, size
from skerry.core.native.state import Move, Moves
from skerry.games.survive.rules.board import SIDES
from skerry.games.survive.rules.moves import BOARD, RESCUE, SWIM, WALK, subject_of, target_of, verb_of
from skerry.games.survive.rules.pieces import DOLPHIN, MOUNTAIN, NO_TILE, ON_TILE, SHARK, Pawn
from skerry.games.survive.rules.sinking import terrain_due
from skerry.games.survive.rules.table import Table
from skerry.games.survive.rules.values import face_down_near
from skerry.games.survive.strategy.distances import DistanceChart, is_deadly
from skerry.games.survive.strategy.pawn_values import PawnValues
from skerry.games.survive.strategy.tactics import Tactics

_CHAIN_SHARE: Final = 8


class PlainTactics(Tactics):
    def __init__(self, chart: DistanceChart, worth: PawnValues) -> None:
        super().__init__(worth)
        self.chart = chart

    def list_for(self, table: Table, out: Moves) -> None:
        self.chart.update(table)
        super().list_for(table, out)

    def is_worth_flipping(self, table: Table, pawn: Pawn) -> bool:
        """A paid flip needs time to pay off, and face-down pawns nearby to go on to."""
        nearby = size(face_down_near(table, table.where[pawn]))
        enough = min(size(table.on_board & ~table.face_up) // _CHAIN_SHARE + 1, i64(SIDES))
        return terrain_due(table) != MOUNTAIN and not _is_dear(table) and nearby >= enough

    def is_worth_moving(self, table: Table, move: Move) -> bool:
        verb, pawn, target = verb_of(move), subject_of(move), target_of(move)
        hex = table.where[pawn]
        if verb == SWIM and is_deadly(table, target, SHARK):
            return False
        if _is_dear(table) and table.is_tile(hex):
            return False
        if (
            has(self.worth.ones & ~(table.settings.sailors | table.settings.porters), pawn)
            and table.crowds[hex] == bit(pawn)
            and verb != RESCUE
            and terrain_due(table) != NO_TILE
        ):
            return table.crowds[target] & ~self.worth.ones != 0  # Alone, it is only worth moving as a helper.
        if verb == RESCUE or verb == BOARD or table.count(DOLPHIN, target) or table.has_boat(target):
            return True
        gain = self.chart.on_foot[hex] - self.chart.on_foot[target]
        if table.place_of(pawn) != ON_TILE or (verb == WALK and has(table.settings.porters, pawn)):
            return gain >= 0 or verb == WALK or has(table.settings.sailors, pawn)
        fleeing = (
            verb == WALK
            and table.terrain(hex) == terrain_due(table)
            and table.terrain(target) != table.terrain(hex)
        )
        return gain > 0 or fleeing or (gain == 0 and table.crowds[target] != 0)


def _is_dear(table: Table) -> bool:
    """Early on, an extra action costs so much time that only an emergency afloat is worth one."""
    return (
        table.actions_used == table.settings.actions
        and terrain_due(table) != MOUNTAIN
        and terrain_due(table) != NO_TILE
    )

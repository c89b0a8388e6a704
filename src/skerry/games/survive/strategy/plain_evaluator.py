"""A linear judgement: the points saved, plus a weighted sum of features for those that may yet be."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import filled, lowest, size
from skerry.core.vec import vec
from skerry.games.survive.rules.board import (
    HEXES,
    SECOND_RING,
    SIDES,
    Hex,
    neighbour,
    steps_between,
    two_away,
)
from skerry.games.survive.rules.hands import NO_HOLDER, holder
from skerry.games.survive.rules.hazards import shielded
from skerry.games.survive.rules.hunt import exposed_swimmers
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.pieces import (
    BACKS,
    BEACH,
    BOAT,
    DOLPHIN,
    DOLPHIN_TILE,
    FIGURES,
    IN_BOAT,
    IN_WATER,
    ON_TILE,
    REPEL_TILES,
    SERPENT,
    SHARK,
    SQUID,
    TERRAINS,
    WHALE,
    Figure,
    PawnSet,
)
from skerry.games.survive.rules.table import (
    ACTING,
    DRAGS,
    DRAWING_VICTIM,
    FLIPPING,
    FLIPS,
    NAMING_VICTIM,
    TURNING_BACK,
    Table,
)
from skerry.games.survive.rules.values import face_down_near
from skerry.games.survive.strategy import plain_features as f
from skerry.games.survive.strategy.distances import OUT_OF_SIGHT, DistanceChart
from skerry.games.survive.strategy.pawn_values import TENTHS, PawnValues
from skerry.games.survive.strategy.plain_features import FEATURES, NEARNESS, PAIR, RANGES, STEPS
from skerry.games.survive.strategy.time_left import time_left

WEIGHT_SCALE: Final = 1000  # Weights are whole thousandths, so that equal tables get equal sums.
_RESPITE_OF: Final = vec[i64]([0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4])


class Weights:
    """A weight for each feature and each `time_left`."""

    def __init__(self, by_time: list[list[int]]) -> None:
        self.items = vec[i64]([weight for weights in by_time for weight in weights])


class PlainEvaluator:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights.items
        self.chart = DistanceChart()
        self.worth = PawnValues()
        self.first: i64 = 0  # Of the weights for this table's time.
        self.sum: i64 = 0
        self.tracing = False
        self.amounts = filled(FEATURES, 0)
        self.respite = filled(TERRAINS, 0)
        self.carriers = filled(2 * HEXES, 0)  # The hexes of dolphins, then those of boats.
        self.dolphins: i64 = 0
        self.ashore: i64 = 0
        self.carrier_count: i64 = 0

    def expected_points(self, table: Table) -> float:
        self.worth.update(table)
        self.sum = self.worth.saved * WEIGHT_SCALE
        if table.on_board:
            self.chart.update(table)
            self.first = time_left(table) * FEATURES
            self._survey(table)
            self._judge_turn(table)
            self._judge_pawns(table)
            self._judge_first_prey(table, SERPENT)
            self._judge_first_prey(table, SHARK)
            for index in range(self.carrier_count):
                self._judge_carrier(table, self.carriers[index], 0 if index < self.dolphins else 1)
        return float(self.sum) / float(TENTHS * WEIGHT_SCALE)

    def features(self, table: Table) -> vec[i64]:
        """How much the table has of each feature, in tenths, for the tuning script."""
        self.amounts, self.tracing = filled(FEATURES, 0), True
        self.expected_points(table)
        self.tracing = False
        return self.amounts

    def _add(self, feature: i64, tenths: i64) -> None:
        index = self.first + feature
        self.sum += self.weights[index] * tenths
        if self.tracing:
            self.amounts[feature] += tenths

    def _count(self, feature: i64, number: i64) -> None:
        self._add(feature, number * TENTHS)

    def _each(self, feature: i64, pawns: PawnSet) -> None:
        if pawns:
            self._count(feature, size(pawns))

    def _pair(self, row: i64, entry: i64, number: i64, worth: i64) -> None:
        self._count(row + entry * PAIR, number)
        self._add(row + entry * PAIR + 1, worth)

    def _pawns(self, row: i64, entry: i64, pawns: PawnSet) -> None:
        if pawns:
            self._pair(row, entry, size(pawns), self.worth.of(pawns))

    def _survey(self, table: Table) -> None:
        """Find the dolphins and the boats, and how many tiles can sink before each terrain's pawns must."""
        self.carrier_count = 0
        self._find_carriers(table, DOLPHIN)
        self.dolphins = self.carrier_count
        self._find_carriers(table, BOAT)
        earlier = time_left(table)
        for terrain in range(BEACH, i64(TERRAINS)):
            earlier -= table.tiles_left[terrain]
        for terrain in range(BEACH, i64(TERRAINS)):
            self.respite[terrain] = (
                earlier if table.settings.random_sinking else earlier + table.tiles_left[terrain]
            )
            earlier += table.tiles_left[terrain]
        self.ashore, pawns = 0, table.on_board
        while pawns:
            hex = table.where[lowest(pawns)]
            if table.is_tile(hex):
                self.ashore |= table.crowds[hex]
                if not table.settings.random_sinking and table.crowds[hex] & ~self.worth.ones:
                    self.respite[table.terrain(hex)] -= 1
            pawns &= ~table.crowds[hex]

    def _find_carriers(self, table: Table, figure: Figure) -> None:
        missing = table.total(figure)
        hex: Hex = 0
        while missing:
            if table.count(figure, hex):
                self.carriers[self.carrier_count] = hex
                self.carrier_count += 1
                missing -= table.count(figure, hex)
            hex += 1

    def _judge_turn(self, table: Table) -> None:
        # The weights are learnt without a blind squid, whose strike is judged like any other.
        self._count(f.PHASE + (i64(NAMING_VICTIM) if table.phase == DRAWING_VICTIM else table.phase), 1)
        for figure in range(i64(FIGURES)):
            self._count(f.FIGURE_COUNT + figure, table.total(figure))
        for seat in range(table.players):
            for tile in range(DOLPHIN_TILE, i64(BACKS)):
                self._count(f.IN_HAND + tile, table.held(seat, tile))
        number, worth = size(table.on_board), self.worth.of(table.on_board)
        self._add(f.CROWDING, number * number)
        self._add(f.CROWDING + 1, worth * worth // 1000)
        self._count(f.BOATS_TO_PLACE, table.boats_to_place)
        self._count(f.POWER_TO_COME, i64(0) if table.dice_rolled else table.power)
        self._count(f.EXTRA_USED, i64(0) if table.power else table.extra_used)
        if table.phase == ACTING or table.phase == FLIPPING:
            self._count(f.ACTIONS_LEFT, table.settings.actions - table.actions_used)
        if table.follow_up != DRAGS and table.follow_up != FLIPS:
            self._count(f.FREE_MOVES + table.follow_up, min(table.free_moves, 3))
        if table.phase == FLIPPING:
            hex = table.where[table.subject]
            self._count(f.FLIP_CHAIN + min(max(size(face_down_near(table, hex)) - 1, 0), 7), 1)
            self._count(f.FLIP_AT + self.chart.on_foot[hex], 1)
        elif table.phase == TURNING_BACK:
            self._judge_sinking(table, table.focus)

    def _judge_sinking(self, table: Table, hex: Hex) -> None:
        """Its back may bring a shark or a whirlpool, or a dolphin or a boat."""
        beside: i64 = 0
        for side in range(i64(SIDES)):
            beside |= table.crowds[neighbour(hex, side)]
        self._count(f.SINKING_AT + self.chart.on_foot[hex], 1)
        self._pawns(f.SINKING_ON, 0, table.crowds[hex])
        self._pawns(f.SINKING_ON, 1, beside & ~table.ashore_beside(hex))
        self._pawns(f.SINKING_ON, 2, table.ashore_beside(hex))

    def _judge_pawns(self, table: Table) -> None:
        pawns = table.on_board
        while pawns:
            pawn = lowest(pawns)
            hex, place = table.where[pawn], table.place_of(pawn)
            group = table.pawns_in(hex, place)
            number, worth = size(group), self.worth.of(group)
            steps = self.chart.by_boat[hex] if place == IN_BOAT else self.chart.on_foot[hex]
            self._judge_group(table, group, place, place * STEPS + steps, number, worth)
            if worth > TENTHS:  # A lone 1 is not worth a trip, so its prospects don't matter.
                self._judge_helpers(table, group, place, hex, number, worth)
                self._judge_threats(table, group, place, hex, number, worth)
            pawns &= ~group

    def _judge_group(
        self, table: Table, group: PawnSet, place: i64, spot: i64, number: i64, worth: i64
    ) -> None:
        settings = table.settings
        self._pair(f.PAWNS_AT, spot, number, worth)
        self._count(f.GROUPS_AT + spot, 1)
        self._each(f.FACE_DOWN_AT + spot, group & ~table.face_up)
        self._each(f.ONES_AT + spot, group & self.worth.ones)
        self._each(f.TWOS_AT + spot, group & self.worth.twos)
        self._each(f.BLUES_AT + spot, group & settings.sailors)
        self._each(f.GREENS_AT + spot, group & settings.explorers)
        self._each(f.YELLOWS_AT + spot, group & settings.porters)
        rich = group & self.worth.rich
        if rich:
            self._add(f.RICHES_AT + spot, self.worth.of(rich) - 3 * TENTHS * size(rich))
        if number == 1:
            return
        if group & settings.porters and place != IN_WATER:
            self._pair(f.WITH_PORTER, spot, number, worth)
            self._count(f.PORTERS_AT + spot, 1)
        self._pawns(
            f.WITH_SAILOR, spot, self.worth.best(group & ~settings.sailors, size(group & settings.sailors))
        )
        guides = group & (settings.specialists if place == IN_WATER else settings.explorers)
        self._pawns(f.WITH_GUIDE, spot, self.worth.best(group, 2 * size(guides)))

    def _judge_helpers(
        self, table: Table, group: PawnSet, place: i64, hex: Hex, number: i64, worth: i64
    ) -> None:
        if place != IN_BOAT:
            self._judge_neighbours(table, group, place, hex)
        to_dolphin = to_boat = i64(NEARNESS - 1)
        for index in range(self.carrier_count):
            carrier = self.carriers[index]
            if index < self.dolphins:
                to_dolphin = min(to_dolphin, steps_between(hex, carrier))
            elif table.has_free_seat(carrier):
                to_boat = min(to_boat, steps_between(hex, carrier))
        self._pair(f.DOLPHIN_NEAR, place * NEARNESS + to_dolphin, number, worth)
        self._pair(f.BOAT_NEAR, place * NEARNESS + to_boat, number, worth)

    def _judge_neighbours(self, table: Table, group: PawnSet, place: i64, hex: Hex) -> None:
        settings = table.settings
        behind = level = ahead = beyond = i64(0)
        for side in range(i64(SIDES)):
            beside = neighbour(hex, side)
            gap = self.chart.on_foot[hex] - self.chart.on_foot[beside]
            if gap < 0:
                behind |= table.crowds[beside]
            elif gap == 0:
                level |= table.crowds[beside]
            else:
                ahead |= table.crowds[beside]
        for index in range(i64(SECOND_RING)):
            far = two_away(hex, index)
            beyond |= table.crowds[far]
        if not group & settings.sailors:
            sailor = _first_with(settings.sailors, behind, level, ahead, beyond)
            if sailor >= 0:
                self._pawns(
                    f.SAILOR_NEAR, sailor if place == ON_TILE else sailor + 4, self.worth.best(group, 1)
                )
        if place == ON_TILE:
            self._judge_gathering(
                settings,
                group,
                behind & self.ashore,
                level & self.ashore,
                ahead & self.ashore,
                beyond & self.ashore,
            )

    def _judge_gathering(
        self,
        settings: Settings,
        group: PawnSet,
        behind: PawnSet,
        level: PawnSet,
        ahead: PawnSet,
        beyond: PawnSet,
    ) -> None:
        if group & settings.porters:
            self._pawns(f.COMPANY_AHEAD, 1, self.worth.best(level, 1))
            self._pawns(f.COMPANY_AHEAD, 2, self.worth.best(ahead, 1))
            return
        porter, guide = (
            _first_with(settings.porters, behind, level, ahead, beyond),
            _first_with(settings.explorers, behind, level, ahead, beyond),
        )
        if porter >= 0:
            self._pawns(f.PORTER_NEAR, porter, group)
        if guide >= 0 and not group & settings.explorers:
            self._pawns(f.GUIDE_NEAR, guide, self.worth.best(group, 1))

    def _judge_threats(
        self, table: Table, group: PawnSet, place: i64, hex: Hex, number: i64, worth: i64
    ) -> None:
        chart = self.chart
        if place != IN_WATER:
            self._pair(f.SQUID_NEAR, chart.range_of(SQUID, hex), 1, worth // number)
        if place == ON_TILE:
            respite = _RESPITE_OF[min(max(self.respite[table.terrain(hex)], 0), len(_RESPITE_OF) - 1)]
            self._pair(f.DOOMED if table.by_whirlpool(hex) else f.RESPITE, respite, number, worth)
            self._pair(f.TERRAIN, table.terrain(hex), number, worth)
            return
        if place == IN_WATER and table.count(DOLPHIN, hex):
            safe = shielded(table, hex)
            self._pawns(f.SHIELDED, chart.on_foot[hex], safe)
            number, worth = size(group & ~safe), self.worth.of(group & ~safe)
        first: i64 = 0 if place == IN_BOAT else 2 * RANGES
        hunter: Figure = WHALE if place == IN_BOAT else SHARK
        self._pair(f.HUNTED, first + chart.range_of(SERPENT, hex), number, worth)
        self._pair(f.HUNTED, first + RANGES + chart.range_of(hunter, hex), number, worth)

    def _judge_first_prey(self, table: Table, hunter: Figure) -> None:
        """A die sends the nearest hunter at the nearest prey, so a worthless swimmer can be a decoy."""
        nearest, prey = i64(OUT_OF_SIGHT), i64(0)
        pawns = table.on_board & ~table.aboard & ~self.ashore
        while pawns:
            hex = table.where[lowest(pawns)]
            if self.chart.range_of(hunter, hex) < nearest and exposed_swimmers(table, hex):
                nearest, prey = self.chart.range_of(hunter, hex), table.swimmers(hex)
            pawns &= ~table.crowds[hex]
        repelled = hunter == SHARK and holder(table, REPEL_TILES + SHARK) != NO_HOLDER
        self._pawns(f.FIRST_PREY, (hunter + 1 if repelled else hunter) * RANGES + nearest, prey)

    def _judge_carrier(self, table: Table, hex: Hex, kind: i64) -> None:
        """`kind` is 0 for a dolphin and 1 for a boat."""
        if kind:
            self._count(f.BOAT_HUNTED + self.chart.range_of(SERPENT, hex), 1)
            self._count(f.BOAT_HUNTED + RANGES + self.chart.range_of(WHALE, hex), 1)
        self._count(f.CARRIER_AT + kind * STEPS + self.chart.on_foot[hex], 1)
        if kind and not table.has_free_seat(hex):
            return
        to_water = to_shore = i64(NEARNESS - 1)
        pawns = table.on_board & ~table.aboard & ~self.worth.ones
        while pawns:
            other = table.where[lowest(pawns)]
            if table.is_sea(other):
                to_water = min(to_water, steps_between(hex, other))
            else:
                to_shore = min(to_shore, steps_between(hex, other))
            pawns &= ~table.crowds[other]
        self._count(f.CARRIER_TO_WATER + kind * NEARNESS + to_water, 1)
        self._count(f.CARRIER_TO_SHORE + kind * NEARNESS + to_shore, 1)


def _first_with(helpers: PawnSet, behind: PawnSet, level: PawnSet, ahead: PawnSet, beyond: PawnSet) -> i64:
    if helpers & behind:
        return 0
    if helpers & level:
        return 1
    if helpers & ahead:
        return 2
    return 3 if helpers & beyond else -1

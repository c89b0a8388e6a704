"""The value network: its packed sums, its updates, its symmetry and its options."""

import json
import random
from functools import cache

import numpy as np
import pytest

import skerry
from skerry import games
from skerry.core.game import match_of
from skerry.core.native.state import CHANCE, Moves, moves_of
from skerry.games.survive.advice.weights.network import PATH, shipped_network
from skerry.games.survive.rules.board import COORDINATES, ISLAND, NAMES
from skerry.games.survive.rules.moves import END
from skerry.games.survive.rules.pieces import PAWN_NAMES
from skerry.games.survive.strategy import network as n
from skerry.games.survive.strategy.evaluator import Evaluator
from skerry.games.survive.strategy.inputs import HEX_INPUTS, HEX_SLOTS, KINDS, TABLE_INPUTS
from skerry.games.survive.strategy.network_strategy import NetworkStrategy

HOUSE_RULES = {"boats": 6, "sinking": "random", "hunters": "all", "powers": "gy", "squid": "blind"}


@cache
def layers():
    return {name: np.array(rows) for name, rows in json.loads(PATH.read_bytes()).items()}


def tables(**options):
    """Those of a random game whose turns are short."""
    table, chooser, found = games.new_match("survive", options, 1).state, random.Random(1), []
    while table.on_board:
        found.append(table)
        moves, table = moves_of(table).listed(), table.copy()
        ends = table.actor() != CHANCE and END in moves and chooser.random() < 0.3
        table.apply(END if ends else chooser.choice(moves))
    return found


def table_of(position):
    return match_of(skerry.from_position({"game": "survive", **position})).state


def value(table):
    return Evaluator(shipped_network(), table.settings).expected_points(table)


def plain_value(table):
    """With no lanes, and so with nothing to overflow."""
    evaluator, listed, weights = Evaluator(shipped_network(), table.settings), Moves(), layers()
    evaluator.expected_points(table)
    evaluator.list_hexes(listed)
    hexes, rows = np.array(listed.listed()).reshape(-1, 1 + HEX_SLOTS), list(evaluator.rows.of_table)
    units = np.maximum(weights["hex"][hexes[:, 1:]].sum(1) + weights["table"][rows].sum(0), 0)
    pool = np.concatenate([units[:, ::2].sum(0), hexes[:, 0] @ units[:, 1::2] // n.WORTH_ONE])
    head = pool @ weights["pool"] + weights["head"][rows].sum(0) * n.HEX_ONE
    head[1:] = np.maximum(head[1:], 0)
    return evaluator.worth.saved / 10 + head @ weights["output"][0] / n.HEAD_ONE / n.OUTPUT_ONE


@pytest.mark.parametrize("options", [{}, HOUSE_RULES])
def test_a_value_does_not_depend_on_what_was_judged_or_listed_before(options):
    game = tables(**options)
    strategy = NetworkStrategy(shipped_network(), game[0].settings)
    for table in game[::2] + random.Random(2).sample(game, 10):
        if table.actor() != CHANCE:
            strategy.list_tactics(table, Moves())
        assert strategy.evaluate(table, 0) == value(table)


def test_the_packed_sums_are_the_plain_ones():
    for table in tables(boats=4)[::15]:
        assert value(table) == pytest.approx(plain_value(table))


@pytest.mark.parametrize(
    "position",
    [
        {"tiles": {"F5": "mountain"}, "pawns": {pawn: {"at": "F5"} for pawn in PAWN_NAMES}},
        {"tiles": {}, "pawns": {pawn: {"at": "B2"} for pawn in PAWN_NAMES}},
        {
            "tiles": {},
            "pawns": {pawn: {"at": NAMES[hex]} for pawn, hex in zip(PAWN_NAMES, ISLAND, strict=True)},
            "dolphins": NAMES[:6] + NAMES[-6:],
            "boats": NAMES[18:27],
        },
    ],
)
def test_no_lane_overflows_on_a_crowded_table(position):
    table = table_of(position)
    assert value(table) == pytest.approx(plain_value(table))


@pytest.mark.parametrize("mirror", [lambda x, row: (2 - x, row), lambda x, row: (x, 12 - row)])
def test_a_table_is_worth_the_same_as_its_mirror_image(mirror):
    def position(at):
        pawns = {"b0": "F3", "y1": "E4", "g2": "E4", "r3": "D3", "b4": "H9"}
        return {
            "tiles": {at("F3"): "beach", at("E4"): "forest", at("H9"): "mountain"},
            "pawns": {pawn: {"at": at(hex)} for pawn, hex in pawns.items()},
            "boats": [at("E2")],
            "dolphins": [at("C3")],
            "serpents": [at("B1")],
            "sharks": [at("G2")],
        }

    def mirrored(name):
        return NAMES[COORDINATES.index(mirror(*COORDINATES[NAMES.index(name)]))]

    assert value(table_of(position(str))) == value(table_of(position(mirrored)))


def test_each_house_rule_is_an_input():
    def rows(**options):
        settings = games.new_match("survive", options, 1).state.settings
        return tuple(Evaluator(shipped_network(), settings).rows.of_table)

    changes = [
        *({"powers": powers} for powers in ("gry", "bry", "bgy", "bgr")),
        *({"build_cost": cost} for cost in (2, 5, 7, 12)),
        *({"actions": actions} for actions in (1, 9)),
        *({"extra_actions": extra} for extra in (0, 12)),
        {"flips": "tiles"},
        {"squid": "blind"},
        {"sinking": "random"},
        {"hunters": "all"},
    ]
    assert len({rows(**change) for change in [{}, *changes]}) == 1 + len(changes)


def test_the_weights_fit_the_inputs_and_a_megabyte():
    assert len(layers()["hex"]) == 1 + KINDS * sum(values - 1 for values in HEX_INPUTS.values())
    assert len(layers()["table"]) == 1 + sum(values - 1 for values in TABLE_INPUTS.values())
    assert PATH.stat().st_size < 1_000_000

"""The value network: its packed sums, its updates, its symmetry and its shortlist."""

import json
import random
from collections.abc import Iterator

import numpy as np
import pytest

from scripts.training.self_play import after, deal
from skerry import games
from skerry.core.errors import BadPosition
from skerry.core.fields import Field
from skerry.core.native.state import CHANCE, Moves, moves_of
from skerry.core.native.strategy import STOP
from skerry.games.survive.rules.board import COORDINATES, NAMES
from skerry.games.survive.rules.move import END
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy import network as n
from skerry.games.survive.strategy.inputs import SITE_SLOTS
from skerry.games.survive.strategy.network_evaluator import NetworkEvaluator
from skerry.games.survive.strategy.network_strategy import NetworkStrategy
from skerry.games.survive.weights.network import PATH, shipped_network

RULES = games.ruleset("survive")


def tables(options: dict) -> Iterator[Table]:
    """Those of a random game whose turns are short."""
    (table, dealer), rng = deal(options, "network"), random.Random(1)
    while table.on_board:
        yield table
        moves = moves_of(table)
        if table.actor() == CHANCE:
            move = dealer.outcome(table, moves)
        else:
            move = END if moves.holds(END) and rng.random() < 0.3 else rng.choice(moves.listed())
        table = after(table, [move])


def value(table: Table) -> float:
    return NetworkEvaluator(shipped_network(), table.settings).expected_points(table)


@pytest.mark.parametrize("options", [{}, {"boats": 6, "sinking": "random", "hunters": "all"}])
def test_a_value_does_not_depend_on_the_tables_seen_before(options):
    game = list(tables(options))
    evaluator = NetworkEvaluator(shipped_network(), game[0].settings)
    for table in game + random.Random(2).sample(game, 20):
        assert evaluator.expected_points(table) == value(table)


def test_the_packed_sums_are_the_plain_ones():
    layers = {name: np.array(rows) for name, rows in json.loads(PATH.read_bytes()).items()}
    for table in list(tables({"boats": 4}))[::10]:
        evaluator, listed = NetworkEvaluator(shipped_network(), table.settings), Moves()
        packed = evaluator.expected_points(table) - evaluator.worth.saved / 10
        evaluator.list_sites(listed)
        sites, rows = np.array(listed.listed()).reshape(-1, 1 + SITE_SLOTS), list(evaluator.rows.of_table)
        units = np.maximum(layers["site"][sites[:, 1:]].sum(1) + layers["table"][rows].sum(0), 0)
        pool = np.concatenate([units[:, ::2].sum(0), sites[:, 0] @ units[:, 1::2] // n.WORTH_ONE])
        head = pool @ layers["pool"] + layers["head"][rows].sum(0) * n.SITE_ONE
        head[1:] = np.maximum(head[1:], 0)
        assert packed == pytest.approx(head @ layers["output"][0] / n.HEAD_ONE / n.OUTPUT_ONE)


@pytest.mark.parametrize("mirror", [lambda x, row: (2 - x, row), lambda x, row: (x, 12 - row)])
def test_a_table_is_worth_the_same_as_its_mirror_image(mirror):
    def position(at):
        pawns = {"b0": "F3", "y1": "E4", "g2": "E4", "r3": "D3", "b4": "H9"}
        return {
            "game": "survive",
            "tiles": {at("F3"): "beach", at("E4"): "forest", at("H9"): "mountain"},
            "pawns": {pawn: {"at": at(hex)} for pawn, hex in pawns.items()},
            "boats": [at("E2")],
            "dolphins": [at("C3")],
            "serpents": [at("B1")],
            "sharks": [at("G2")],
        }

    def mirrored(name):
        return NAMES[COORDINATES.index(mirror(*COORDINATES[NAMES.index(name)]))]

    first, second = (RULES.read_position(Field(position(at), "", BadPosition)) for at in (str, mirrored))
    assert value(first) == value(second)


def test_the_shortlist_begins_with_the_best_tactic_and_has_end():
    table, _ = deal({}, "network")
    strategy, listed = NetworkStrategy(shipped_network(), table.settings, 3), Moves()
    strategy.list_tactics(table, listed)

    def values(moves):
        items = moves.listed()
        stops = [index for index, move in enumerate(items) if move == STOP]
        tactics = [items[last + 1 : stop] for last, stop in zip([-1, *stops], stops, strict=False)]
        return [strategy.evaluate(after(table, tactic), 0) for tactic in tactics]

    assert END in listed.listed()
    assert len(values(listed)) == 4
    assert values(listed)[0] == pytest.approx(max(values(strategy.shortlist.all)), abs=0.001)


def test_the_weights_are_under_a_megabyte():
    assert PATH.stat().st_size < 1_000_000

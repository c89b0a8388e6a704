"""The strong bot plays sanely on tables unlike those that its network learnt from."""

import pytest

import skerry
from skerry import games
from skerry.bots.coach import hint
from skerry.core.game import match_of
from skerry.core.native.state import Moves, moves_of
from skerry.core.native.strategy import STOP
from skerry.games.survive.rules.board import NUMBERS
from skerry.games.survive.rules.moves import SWIM, encode
from skerry.games.survive.rules.pieces import PAWN_NAMES

SAVED_AT_ONCE = [puzzle for puzzle in games.puzzles("survive") if puzzle.key in ("porter", "shipwright")]


@pytest.mark.parametrize("puzzle", SAVED_AT_ONCE, ids=lambda puzzle: puzzle.key)
def test_it_solves_a_puzzle_of_a_few_pawns(puzzle):
    game, bot = skerry.from_position(puzzle.position(), manual=True), skerry.bot("strong", effort=100)
    start = match_of(game).state.copy()
    while match_of(game).to_move is not None:
        game.play(bot.choose(game))
    assert puzzle.gained(start, match_of(game).state) == puzzle.target


@pytest.mark.parametrize("volcano", ["ends", "whirlpool"])
def test_it_does_not_dawdle_once_the_island_is_gone(volcano):
    swimmers = {"g0": {"at": "E3", "value": 1}, "r0": {"at": "I9", "value": 2}}
    pawns = {pawn: {"at": "saved"} for pawn in PAWN_NAMES} | swimmers
    position = {"game": "survive", "options": {"volcano": volcano}, "turn": 25, "pawns": pawns}
    game, bot = skerry.from_position(position, seed=1), skerry.bot("strong", effort=5)
    while game.result is None:
        game.play(bot.choose(game))
    assert game.result["dead"] == 0
    assert match_of(game).state.turn <= 31


def test_nothing_is_hoped_for_after_the_last_turn():
    pawns = {"g0": {"at": "F5", "value": 6}, "r0": {"at": "saved", "value": 2}}
    game = skerry.from_position({"game": "survive", "turn": 100, "pawns": pawns})
    assert hint(game.view(0), effort=20).estimate.value == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize("saved", [0, 30])
def test_an_estimate_stays_within_what_is_possible(saved):
    pawns = {pawn: {"at": "saved"} for pawn in PAWN_NAMES[:saved]} | {"y0": {"at": "F5", "value": 1}}
    game = skerry.from_position({"game": "survive", "tiles": {"F5": "mountain"}, "pawns": pawns})
    assert 0 <= hint(game.view(0), effort=1).estimate.value - 2.8 * saved <= 1 + 1e-9


def test_every_tactic_is_legal_where_a_swimmer_may_lose_the_dolphins_shield():
    pawns = {pawn: {"at": "saved"} for pawn in PAWN_NAMES[:10]}
    pawns |= {"y0": {"at": "F3", "value": 1}, "r0": {"at": "F3"}, "g0": {"at": "E2", "value": 6}}
    figures = {"tiles": {"F3": "forest"}, "serpents": ["E2"], "dolphins": ["E2"]}
    start = match_of(skerry.from_position({"game": "survive", "pawns": pawns, **figures})).state
    tactics, table = Moves(), start.copy()
    games.adviser("survive").strategy(start).list_tactics(start, tactics)
    assert encode(SWIM, PAWN_NAMES.index("y0"), 0, NUMBERS["E2"]) in tactics.listed()
    for move in tactics.listed():
        if move == STOP:
            table = start.copy()
        else:
            assert moves_of(table).holds(move)
            table.apply(move)

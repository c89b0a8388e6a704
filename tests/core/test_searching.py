"""`Game.sample` and `State`: they follow the game, hide what a seat cannot know, and take no harm."""

import copy
import json
import pickle
import random
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import islice
from math import comb

import numpy as np
import pytest

import skerry
from skerry.core.game import match_of
from skerry.core.native.search_state import parts_of
from tests import toy

MODES = {
    "survive": ("survive", {}),
    "survive together": ("survive", {"players": 3, "boats": 2, "sinking": "random", "squid": "blind"}),
    "islet solo": ("islet", {"players": 1}),
    "islet for two": ("islet", {"players": 2}),
    "islet for four": ("islet", {"players": 4}),
}
every_mode = pytest.mark.parametrize("mode", MODES)
with_rivals = pytest.mark.parametrize("mode", ["islet for two", "islet for four"])


def new_game(mode, seed=1):
    name, options = MODES[mode]
    return skerry.new_game(name, seed=seed, manual=True, **options)


def moments(mode, seed=1):
    """One manual game, played at random, between each two moves and at both ends."""
    game, luck = new_game(mode, seed), random.Random(seed)
    while game.result is None:
        yield game
        game.play(luck.choice(game.legal_moves() or list(game.chances())))
    yield game


def choices(state):
    return state.actions() or [outcome for outcome, _odds in state.outcomes()]


def view_of(state, seat):
    table, family = parts_of(state)
    return skerry.games.ruleset(family.game).view(table, seat)


def after(state, *texts):
    state = state.copy()
    for text in texts:
        state.apply(next(action for action in choices(state) if state.text(action) == text))
    return state


@every_mode
def test_a_state_and_a_game_play_alike(mode):
    state, luck = new_game(mode).sample(seed=1), random.Random(1)
    position = match_of(new_game(mode)).ruleset.write_position(parts_of(state)[0])
    game = skerry.from_position(position, manual=True)
    while game.result is None:
        assert state.player == (skerry.CHANCE if game.to_move is None else game.to_move)
        assert sorted(map(state.text, state.actions())) == game.legal_moves()
        assert {state.text(outcome): odds for outcome, odds in state.outcomes()} == game.chances()
        action = luck.choice(choices(state))
        game.play(state.text(action))
        state.apply(action)
    assert (state.player, state.actions(), state.outcomes()) == (None, [], [])
    assert state.returns() == state.estimate() == state.rollout(seed=1) == game.sample(seed=1).returns()
    assert state.returns() == rewards_for(game.result, len(state.returns()))
    with pytest.raises(skerry.IllegalMove, match="the game is over"):
        state.apply(0)


def rewards_for(result, players):
    if "saved" in result:
        return [result["saved"]] * players
    if players == 1:
        return [len(result["heights"][0]) + (result["bag"] if result["winners"] else 0)]
    if len(result["winners"]) == players:
        return [0] * players
    return [1 if seat in result["winners"] else -1 for seat in range(players)]


@every_mode
def test_a_sample_looks_like_the_game_to_its_seat_at_every_moment(mode):
    for number, game in enumerate(moments(mode)):
        seat = number % match_of(game).state.players
        assert view_of(game.sample(seed=number, seat=seat), seat) == game.view(seat)
        if game.to_move is not None:
            state = game.sample(seed=number)
            assert sorted(map(state.text, state.actions())) == game.legal_moves()


@with_rivals
def test_a_sample_does_not_depend_on_what_its_seat_cannot_see(mode):
    """Each moment's twin has other tiles in the rivals' reserves, another dealer and no past."""
    phases, differed = set(), 0
    for number, game in enumerate(moments(mode)):
        match = match_of(game)
        seat = number % match.state.players
        world = game.sample(seed=number + 1000, seat=seat)
        twin = skerry.Game(type(match)(match.ruleset, parts_of(world)[0], "99", manual=True))
        differed += twin.position() != game.position()
        phases.add(game.position().get("pending", {}).get("phase"))
        samples = [source.sample(seed=5, seat=seat) for source in (game, twin, world)]
        assert len({pickle.dumps(sample) for sample in samples}) == 1
    assert differed > number // 2
    assert {None, "exploring", "drawing", "moving"} <= phases


def test_hidden_tiles_are_dealt_with_the_right_odds():
    """The number of each kind in a rival's reserve is hypergeometric, in the middle of a turn too."""
    game = next(game for game in islice(moments("islet for four"), 60, None) if "pending" in game.position())
    unseen, state, samples = game.view(0)["bag"], game.sample(seed=0, seat=0), 1500
    dealt = [view_of(state.sample(seed=seed, seat=0), 2)["seats"][2]["reserve"] for seed in range(samples)]
    held, total = len(dealt[0]), sum(unseen.values())
    assert len(set(unseen.values())) > 2
    for tile, count in unseen.items():
        seen = Counter(reserve.count(tile) for reserve in dealt)
        for copies in range(3):
            odds = comb(count, copies) * comb(total - count, held - copies) / comb(total, held)
            assert abs(seen[copies] - samples * odds) <= 4 * (samples * odds * (1 - odds)) ** 0.5


def test_a_tile_that_its_own_seat_does_not_know_is_dealt_too():
    position = new_game("islet for two").view(None)
    del position["seat"]
    game = skerry.from_position(position, manual=True)
    state = game.sample(seed=1)
    assert "?" not in view_of(state, 0)["seats"][0]["reserve"]
    assert set(map(state.text, state.actions())) < set(game.legal_moves())


@every_mode
def test_equal_keys_mean_equal_states_and_equal_positions_mean_equal_keys(mode):
    """Two moves deep from many moments, which is enough to reach states in more than one order."""
    positions, futures, luck = defaultdict(set), defaultdict(set), random.Random(2)
    write_position = match_of(new_game(mode)).ruleset.write_position
    for game in islice(moments(mode), 0, 240, 8):
        state = game.sample(seed=1)
        for _ in range(12):
            reached = state.copy()
            for _ in range(2):
                if reached.player is not None:
                    reached.apply(luck.choice(choices(reached)[:4]))
            position = write_position(parts_of(reached)[0])
            positions[json.dumps(position)].add(reached.key())
            position.pop("pending", None)
            numbered = ((action, reached.text(action)) for action in choices(reached))
            futures[reached.key()].add((json.dumps(position), reached.player, frozenset(numbered)))
    assert {len(found) for found in (*positions.values(), *futures.values())} == {1}


def test_the_order_of_moves_leaves_no_trace_in_a_key():
    state = new_game("survive").sample()
    one, other = ("flip b3", "value b3 4"), ("flip r3", "value r3 5")
    assert after(state, *one, *other).key() != after(state, *one).key()

    assert after(state, *one, *other, "end").key() == after(state, *other, *one, "end").key()


def test_options_are_part_of_a_key():
    games = [skerry.new_game("survive", seed=1, hunters=hunters) for hunters in ("all", "nearest")]
    assert games[0].sample().key() != games[1].sample().key()


@every_mode
def test_copies_and_pickles_go_on_exactly_alike(mode):
    state, luck, moves = new_game(mode).sample(seed=1), random.Random(3), 0
    while True:
        if moves % 25 == 0 or state.player is None:
            original = state.key(), choices(state), state.rollout(seed=4)
            for twin in (copy.copy(state), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
                assert (twin.key(), choices(twin), twin.rollout(seed=4)) == original
                if twin.player is not None:
                    twin.apply(choices(twin)[0])
            assert state.key() == original[0]
        if state.player is None:
            return
        state.apply(luck.choice(choices(state)))
        moves += 1


NOT_ACTIONS = [
    -1,
    -(2**63),
    2**31,
    2**32,
    2**60,
    2**62,
    2**63,
    2**64,
    10**5000,
    True,
    False,
    0.0,
    "0",
    "end",
    None,
    [0],
]


@every_mode
def test_anything_but_a_listed_number_is_refused_and_changes_nothing(mode):
    for game in islice(moments(mode), 0, 120, 9):
        state = game.sample(seed=1)
        key, listed = state.key(), choices(state)
        near = {action ^ 1 << bit for action in listed[:2] for bit in range(0, 70, 3)} - set(listed)
        for wrong in (*NOT_ACTIONS, *near, Fraction(0), np.float64(0), np.array([0, 0]), object()):
            for method in (state.apply, state.text):
                with pytest.raises(skerry.IllegalMove):
                    method(wrong)
        assert (state.key(), choices(state)) == (key, listed)


def test_numpy_numbers_are_numbers():
    state = new_game("islet for two").sample(seed=np.int64(1), seat=np.int8(0))
    assert state.key() == new_game("islet for two").sample(seed="1").key()
    action = state.actions()[0]
    expected = after(state, state.text(action))
    state.apply(np.uint64(action))
    assert state.key() == expected.key()


@pytest.mark.parametrize("given", [{"seat": 2}, {"seat": -1}, {"seat": True}, {"seed": 0.5}, {"seed": "x"}])
def test_a_bad_seat_or_seed_is_named(given):
    game = new_game("islet for two")
    for source in (game, game.sample()):
        with pytest.raises(skerry.BadOptions, match=next(iter(given))):
            source.sample(**given)


def test_cells_far_from_the_origin_have_actions_of_their_own():
    position = new_game("islet for two").position()
    cells = list(position["tiles"])
    for shift in (126, 256, 10**8):
        moved = {f"{int(cell[0]) + shift},{cell[2]}": position["tiles"][cell] for cell in cells}
        game = skerry.from_position(position | {"tiles": moved})
        state = game.sample(seed=1)
        assert sorted(map(state.text, state.actions())) == game.legal_moves()
        assert len(set(state.actions())) == len(set(game.legal_moves())) == len(state.actions())
        assert f" {shift - 1},0" in " ".join(game.legal_moves())


def test_rollouts_are_random_games():
    state = new_game("islet for two").sample(seed=1)
    assert {tuple(state.rollout(seed=seed)) for seed in range(12)} >= {(1, -1), (-1, 1)}


@every_mode
def test_estimates_stay_within_the_possible_returns(mode):
    least, most = {"survive": (0, 112), "islet": (0, 100) if "solo" in mode else (-1, 1)}[MODES[mode][0]]
    for game in islice(moments(mode), 0, 100, 3):
        estimate = game.sample(seed=1).estimate()
        assert len(estimate) == match_of(game).state.players
        assert all(least <= expected <= most for expected in estimate)


def test_the_seat_with_many_more_eggs_is_expected_to_win():
    game, bot = skerry.new_game("islet", seed=1), skerry.bot("greedy", seed=1)
    while sum(stack["egg"] == 0 for stack in game.position()["tiles"].values()) < 7:
        game.play(bot.choose(game) if game.to_move == 0 else game.legal_moves()[0])
    ahead, behind = game.sample(seed=1).estimate()
    assert ahead > 0.8
    assert behind == pytest.approx(-ahead)


def test_a_game_without_search_support_says_so():
    with toy.installed(), pytest.raises(skerry.BadOptions, match="Pebbles cannot be searched"):
        skerry.new_game(toy.NAME).sample()

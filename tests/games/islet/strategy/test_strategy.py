"""Islet's bots: legal in every situation, sensible in clear ones, and able to say why."""

from itertools import islice

import pytest

import skerry
from skerry.bots.coach import hint
from skerry.bots.search.beam import Beam
from skerry.bots.search.budget import Budget
from skerry.core.game import match_of
from skerry.core.language import Voice, speaking
from skerry.core.native.rng import seeded
from skerry.core.native.state import Moves, moves_of
from skerry.core.native.strategy import STOP
from skerry.games import new_match
from skerry.games.islet.advice import ADVISER, weights
from skerry.games.islet.strategy.evaluator import Evaluator, Features, Network
from tests.games.islet.positions import MODES, played, position, random_game, row, seat, solo, stack

LEAVES = {"leaves": 3}


def table_of(start, *moves):
    return match_of(played(start, *moves)).state


def plan(start, *moves, bot="strong"):
    game = played(start, *moves)
    return skerry.bot(bot, seed=1, effort=20).plan(game.view(game.to_move))


def advice(start, *moves):
    game = played(start, *moves)
    return hint(game.view(game.to_move), effort=20)


def tactics_of(table):
    listed, tactics = Moves(), [[]]
    ADVISER.strategy(table).list_tactics(table, listed)
    for move in listed.listed():
        if move == STOP:
            tactics.append([])
        else:
            tactics[-1].append(move)
    return tactics[:-1]


def features(start, number=0):
    table = table_of(start)
    values = ADVISER.strategy(table).features(table, number).listed()
    return dict(zip(weights.feature_names(table.players), values, strict=True))


def greedy_game(options):
    """Yields the table before each move of the easy bot, which reaches places that random play does not."""
    match = new_match("islet", options, 3)
    beam = Beam(ADVISER.plain_strategy(match.state), Budget(0.0, 1), seeded("0", "test"), 0.0)
    while not match.over:
        for move in beam.greedy(match.state).moves():
            yield match.state
            match.play(match.ruleset.write_move(match.state, move))


def assert_tactics_are_legal(table):
    tactics = tactics_of(table)
    assert tactics
    for tactic in tactics:
        after = table.copy()
        for move in tactic:
            assert (after.actor(), after.turn) == (table.actor(), table.turn)
            assert moves_of(after).holds(move)
            after.apply(move)


@pytest.mark.parametrize("options", MODES, ids=str)
def test_every_tactic_is_legal_wherever_play_leads(options):
    for match in islice(random_game(options, 5), 150):
        if match.state.actor() >= 0:
            assert_tactics_are_legal(match.state)
    for table in islice(greedy_game(options), 90):
        assert_tactics_are_legal(table)


@pytest.mark.parametrize("options", MODES, ids=str)
def test_every_moment_has_an_estimate_on_the_scale(options):
    for match in random_game(options, 6):
        table = match.state
        strategy, scale = ADVISER.strategy(table), ADVISER.scale(table)
        estimate = strategy.estimate(table, strategy.evaluate(table, 0))
        assert min(scale.worst, scale.best) <= estimate <= max(scale.worst, scale.best)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_weights_name_the_features_that_exist(players):
    names, mode = weights.feature_names(players), weights.mode_of(players)
    assert list(weights.tuned_weights()[mode]["rows"]) == names
    assert set(weights.PLAIN[mode]) <= set(names)


def test_a_network_gives_the_same_value_whatever_it_read_before():
    evaluator = Evaluator(Network([[0.5, 1.0, -1.0], [-0.25, 2.0, 0.5]], [0.1, 3.0]))
    for amounts, expected in [((2, 1), 1.15), ((0, 4), 5.8), ((2, 1), 1.15)]:
        features = Features()
        for amount in amounts:
            features.put("amount", amount)
        assert evaluator.value(features) == expected


def test_fingerprints_differ_exactly_where_tables_do():
    match = new_match("islet", {"players": 2}, 1)
    strategy, found = ADVISER.strategy(match.state), set()
    for tactic in tactics_of(match.state):
        after = match.state.copy()
        for move in tactic:
            after.apply(move)
        code = strategy.fingerprint(after, 0.0)
        assert 0 <= code < 2**41
        assert code == strategy.fingerprint(after.copy(), 1.0)
        found.add(code)
    assert len(found) == len(tactics_of(match.state)) > 10


def test_redealing_changes_only_the_rivals_reserves():
    match = new_match("islet", {"players": 3}, 1)
    table = match.state.copy()
    ADVISER.strategy(table).redeal(table, 1, seeded("1", "test"))
    assert match.ruleset.view(table, 1) == match.view(1)
    assert table.seats[0].reserve != match.state.seats[0].reserve


def test_it_counts_the_cards_that_a_nest_lacks():
    tiles = row(stack("water-leaves", egg=1), "sand-leaves")
    assert features(position(tiles, seat("0,0", cards={"leaves": 2})))["lacking_for_one"] == 2
    assert features(position(tiles, seat("0,0", cards=LEAVES | {"clay": 2})))["lacking_for_one"] == 0
    blocked = position(tiles, seat("0,0", cards=LEAVES | {"sand": 1}), seat("1,0"))
    assert features(blocked)["no_nest_in_reach"]


@pytest.mark.parametrize(("chaining", "lacking"), [(True, 0), (False, 1)])
def test_it_chains_conversions_only_where_that_is_allowed(chaining, lacking):
    start = position(None, seat("0,0", cards={"leaves": 2, "water": 3}), options={"chaining": chaining})
    assert features(start)["lacking_for_one"] == lacking


@pytest.mark.parametrize("bot", ["greedy", "strong"])
def test_it_crosses_a_rival_to_lay(bot):
    tiles = row(stack("water-leaves", egg=1), "sand-flowers", "clay-leaves")
    start = position(tiles, seat("0,0", cards=LEAVES | {"sand": 1, "clay": 1}), seat("1,0"))
    assert plan(start, bot=bot)[:3] == ["walk 1,0 sand", "walk 2,0 clay", "lay leaves leaves leaves"]


def test_the_last_egg_goes_where_it_wins_the_tie():
    tiles = row("water-leaves", stack("water-leaves", 3), stack("sand-leaves", 2, egg=0))
    start = position(tiles, seat(), seat("0,0", cards=LEAVES), turn=2, last_turn=2)
    assert plan(start)[:2] == ["walk 1,0", "lay leaves leaves leaves"]
    assert advice(start).estimate.value == 1


def test_it_jumps_to_the_islet_whose_card_it_can_meet():
    conditions = {"day": [], "night": ["c11"], "deck": []}
    night = row("water-leaves", stack("water-branches", 2), islet="night:")
    tiles = row("water-flowers", "water-leaves", islet="day:") | night
    table = {"tiles": tiles, "conditions": conditions}
    start = solo(table=table, cards={"water": 1, "branches": 2}, secured={"branches": 1}, free_eggs=0)
    assert plan(start)[1:4] == ["walk day:1,0", "jump night:0,0 water", "walk night:1,0"]
    assert advice(start).reason == "Lays the last egg, and wins in tier 5."


@pytest.mark.parametrize("bot", ["novice", "greedy", "strong"])
def test_free_walks_never_take_the_place_of_exploring(bot):
    tiles = row("water-leaves", "water-flowers", "sand-flowers")
    start = position(tiles, seat("0,0", secured={"water": 1, "sand": 1}, reserve=["clay-leaves"]), idle=19)
    assert plan(start, bot=bot)[0].startswith("place")


def test_a_hand_too_small_for_a_walk_and_an_egg_walks_first():
    start = position(None, seat(cards={"leaves": 2, "water": 1}), options={"hand_limit": 3})
    assert plan(start) == ["walk 0,0 water", "end"]


def test_an_islet_of_more_patches_than_the_chart_holds_is_still_played():
    kinds = [
        f"{ground}-{nest}"
        for nest in ("leaves", "flowers", "branches")
        for ground in ("water", "sand", "clay")
    ]
    for bird in ("0,0", "59,0", "71,0"):
        start = position(row(*kinds * 8), seat(bird, cards={"water": 4, "sand": 4}), bag={})
        assert_tactics_are_legal(table_of(start))


def test_reasons_tell_what_the_plan_does():
    start = position(row("water-leaves", "water-leaves"), seat("0,0", cards={"leaves": 6}))
    lay = "lay leaves leaves leaves"
    match = match_of(played(start, lay, "secure leaves", "walk 1,0", lay, "secure water"))
    laying = match.start, match.state, [fact for step in match.steps for fact in match.facts(step, 0)]
    assert ADVISER.reason(*laying) == "Lays 2 eggs and secures leaves and water."
    assert advice(position()).reason == "Ends the turn: nothing more is worth doing in it."
    exploring = position(None, seat("0,0", cards={"leaves": 2, "water": 1}, reserve=["clay-leaves"]))
    assert advice(exploring).reason == "Collects 1 clay card, which puts an egg within reach."
    with speaking(Voice("es")):
        assert ADVISER.reason(*laying) == "Pone 2 huevos y asegura hojas y agua."


def test_a_lead_is_a_better_chance_and_a_fuller_bag_a_better_tier():
    def chance(eggs):
        return advice(position(None, seat(free_eggs=eggs), seat(free_eggs=6))).estimate.value

    assert chance(2) > chance(6) > chance(10)
    table = table_of(solo())
    strategy = ADVISER.strategy(table)
    assert strategy.estimate(table, 60.0) == pytest.approx(1, abs=0.01)
    assert strategy.estimate(table, -60.0) == pytest.approx(6, abs=0.01)


def test_strong_beats_greedy_at_a_short_game():
    game = skerry.new_game("islet", players=2, eggs=4, seed=1)
    bots = [skerry.bot("greedy", seed=1), skerry.bot("strong", seed=1, effort=20)]
    while game.result is None:
        game.play(bots[game.to_move].choose(game))
    assert game.result["winners"] == [1]

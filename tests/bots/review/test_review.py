"""A review of a whole game. Nothing here rests on which of several good plans the coach finds."""

from dataclasses import replace
from statistics import fmean

import pytest

import skerry
from skerry import games
from skerry.bots.review import COSTLIEST, review
from skerry.bots.review.judge import Judge, attempt_from
from skerry.bots.review.remarks import contrast_of, ranking
from skerry.bots.review.stretches import view_at
from skerry.bots.search.budget import budget_of
from skerry.core.attempt import MOST_MOVES
from skerry.core.errors import BadPosition
from skerry.core.game import match_of
from skerry.core.io.fields import Field
from skerry.core.native.state import moves_of
from tests.bots.test_bots import at_a_turns_start, played, with_another_secret
from tests.games.islet import positions as islet
from tests.games.survive.positions import position

LAST_CHANCE = position(
    {"b0": {"at": "D1", "value": 3}, "g0": {"at": "D1", "value": 6}},
    backs={"mountain": {"volcano": 1}},
    options={"actions": 2, "extra_actions": 0},
)
RESCUE = ("swim b0 C1", "drag g0", "rescue b0", "drag g0", "end")


def last_chance(*moves):
    match = match_of(skerry.from_position(LAST_CHANCE, manual=True))
    match.play(*moves)
    return match


def set_noise(monkeypatch, match, noise):
    adviser = games.adviser(match.ruleset.name)
    scale = replace(adviser.scale(match.start), noise=noise)
    monkeypatch.setattr(games, "adviser", lambda name: replace(adviser, scale=lambda table: scale))


def test_a_review_finds_the_turn_that_threw_the_game_away():
    found = review(last_chance("end", "roll 1", "sink J7", "back volcano", "value y9 1"), 0, effort=50)
    (mistake,) = found.mistakes
    assert (mistake.at, mistake.title, mistake.played, found.final) == (0, "Turn 1", ("end",), 0)
    assert sum(move.startswith(("rescue", "drag")) for move in mistake.other) >= 2
    assert found.headline == "You played 0 of 1 turn with no clear mistake."


def test_decisions_are_put_down_to_choices_and_the_die_to_luck():
    for plan, mistaken in [(RESCUE, False), (("end",), True)]:
        unlucky, lucky = (review(last_chance(*plan, roll), 0, effort=50) for roll in ("roll 1", "roll D"))
        assert unlucky.choices == lucky.choices
        assert (lucky.choices < 0) == bool(lucky.mistakes) == mistaken
        assert unlucky.luck < lucky.luck or not mistaken


def test_luck_averages_nothing_over_all_that_the_die_may_show():
    match = last_chance("end")
    outcomes = moves_of(match.state)
    rolls = [match.ruleset.write_move(match.state, outcome) for outcome in outcomes.listed()]
    lucks = [review(last_chance("end", roll), 0, effort=10).luck for roll in rolls]
    assert min(lucks) < 0 < max(lucks)
    assert fmean(lucks, list(outcomes.weights)[: len(rolls)]) == pytest.approx(0, abs=1e-9)


def whole_game(game, seed, **options):
    match, bot = games.new_match(game, options, seed), skerry.bot("novice", seed=seed)
    while not match.over:
        match.play(*bot.plan(match.view(match.to_move)))
    return match


def test_a_novices_mistakes_and_luck_add_up_to_what_became_of_the_game():
    """Judged at a glance, the mistakes come to twice as much, and the rest passes for good luck."""
    found = [review(whole_game("survive", seed), 0, effort=25) for seed in (5, 6)]
    rest = [each.final - each.turns[0].estimate - each.choices - each.luck for each in found]
    assert fmean(each.choices for each in found) < -15
    assert abs(fmean(each.luck for each in found)) < 15
    assert abs(fmean(rest)) < 15


def test_poor_play_alone_in_islet_is_not_mistaken_for_good_luck():
    found = [review(whole_game("islet", seed, players=1), 0, effort=10) for seed in range(4)]
    assert fmean(each.choices for each in found) > 0.3
    assert abs(fmean(each.luck for each in found)) < 0.5
    assert all(any(turn.luck for turn in each.turns) for each in found)


def test_a_turn_that_comes_again_after_the_table_is_put_right_counts_once_each_time():
    match = last_chance("end", "roll D", "end", "roll D")
    match.put_right(Field(LAST_CHANCE, "", BadPosition))
    match.play("end", "roll D")
    found = review(match, 0, effort=50)
    assert [turn.turn for turn in found.turns] == [1, 2, 1]
    assert (
        found.turns[0].choices == found.turns[2].choices == review(last_chance("end"), 0, effort=50).choices
    )
    assert found.choices == pytest.approx(-sum(float(each.amount.split()[0]) for each in found.mistakes))


def test_a_gap_within_the_noise_is_no_mistake_and_is_not_blamed_on_luck(monkeypatch):
    match = last_chance("end", "roll D")
    clear = review(match, 0, effort=50)
    set_noise(monkeypatch, match, 0.01 - clear.choices)
    noisy = review(match, 0, effort=50)
    assert (noisy.mistakes, noisy.choices, noisy.luck) == ((), 0, clear.luck)
    assert noisy.headline == "The coach finds no clear mistake."


@pytest.mark.parametrize(("mode", "noise"), [("survive", 1), ("islet-2", 0.02), ("islet-solo", 0.05)])
def test_each_remark_has_two_whole_plans_further_apart_than_the_noise(monkeypatch, mode, noise):
    match = match_of(played(mode, "novice", moves=150))
    set_noise(monkeypatch, match, noise)
    found = review(match, 0, effort=10)
    judge, gaps = Judge(match.ruleset, match.start), []
    assert found.mistakes
    for remark in (*found.mistakes, *found.good_turns):
        view, plans = view_at(match, remark.at), (remark.played, remark.other)
        assert remark.played == tuple(step.entry for step in match.steps[remark.at :][: len(remark.played)])
        assert not any(attempt_from(view).play(*plan).open for plan in plans)
        estimates = [judge.outlook(view, plans[at]) for at in ranking(good=remark.good)]
        gaps.append(judge.lead(*estimates))
        assert remark.amount == judge.gap_text(*estimates)
        assert contrast_of(view, *plans, good=remark.good).why(*ranking(good=remark.good)).endswith(".")
    assert min(gaps) > found.scale.noise
    assert gaps[: len(found.mistakes)] == sorted(gaps[: len(found.mistakes)], reverse=True)


@pytest.mark.parametrize(("mode", "noise"), [("survive", 0.2), ("islet-2", 0.02)])
def test_the_coachs_own_game_has_no_mistake_and_names_good_turns(monkeypatch, mode, noise):
    match = match_of(played(mode, "novice", moves=0))
    set_noise(monkeypatch, match, noise)
    judge = Judge(match.ruleset, match.start)
    while not match.over and match.state.turn < 10:
        match.play(*judge.best_plan(match.view(match.to_move), budget_of(1, 30)))
    found = review(match, 0, effort=30)
    assert (found.mistakes, found.choices) == ((), 0)
    assert found.good_turns
    assert all(remark.good and "gained" in remark.upshot for remark in found.good_turns)


def test_a_review_knows_nothing_of_a_rivals_reserve():
    game = at_a_turns_start(45)
    found = []
    for each in (game, with_another_secret(game)):
        match = games.match_from_position(each.position(), manual=True)
        match.play("end")
        found.append(review(match, game.to_move, effort=20))
    assert found[0].turns
    assert found[0] == found[1]


def test_a_turn_too_long_to_go_through_counts_but_is_not_shown():
    start = islet.position(islet.row("water-leaves", "water-flowers"), islet.seat("0,0", cards={"leaves": 3}))
    start["seats"][0] |= {"free_eggs": 0, "secured": {"sand": 1}}
    start["seats"][1] |= {"free_eggs": 0, "secured": {"clay": 1}, "cards": {"flowers": 3, "water": 1}}
    brief, rambling = (
        review(match_of(islet.played(start, *["walk 1,0", "walk 0,0"] * laps, "end")), 0, effort=20)
        for laps in (1, MOST_MOVES)
    )
    assert len(brief.mistakes) == 1
    assert (rambling.mistakes, rambling.choices) == ((), brief.choices)


def test_a_review_that_has_no_time_still_gives_whole_plans():
    match = last_chance("end", "roll D")
    (mistake,) = review(match, 0, think=1e-9).mistakes
    assert not attempt_from(view_at(match, 0)).play(*mistake.other).open


def test_a_review_that_runs_out_of_time_checks_the_costliest_and_says_that_it_left_others(monkeypatch):
    match = match_of(played("survive", "novice", moves=150))
    set_noise(monkeypatch, match, 0.5)
    hurried = review(match, 0, think=1e-9)
    assert 0 < len(hurried.mistakes) <= COSTLIEST
    assert "no time to check" in hurried.footnote
    sound = int(hurried.headline.split()[2])
    assert sound < sum(not turn.choices for turn in hurried.turns)
    assert hurried.summary.startswith("Your mistakes cost at least")
    whole = review(match, 0, effort=1)
    assert "no time" not in whole.footnote
    assert whole.summary.startswith("Over all turns")

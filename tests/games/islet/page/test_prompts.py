"""What taps offer, refuse and warn of, on small tables."""

import pytest

from skerry.games.islet.page import PRESENTER
from tests.games.islet.page.tapping import ask, at, choices
from tests.games.islet.positions import position, row, seat, solo, stack

STRIP = row("water-leaves", "sand-flowers", "sand-leaves", "clay-branches")


def on_strip(*others, **fields):
    return at(position(STRIP, seat("0,0", **fields), *others))


def test_a_tile_shows_what_it_would_earn_in_each_place():
    match = at(position(STRIP, seat(reserve=["clay-leaves", "water-leaves"])), "place clay-leaves 1,-1")
    prompt = ask(match, "tile:water-leaves")
    assert [(choice.tap, choice.note) for choice in prompt.choices if choice.moves] == [
        ("cell:1,0", "Earns 1 branches card")
    ]
    assert "#islet-card-branches" in prompt.marks[0].svg


def test_an_empty_deck_promises_nothing():
    match = on_strip(seat(cards={"clay": 12}), reserve=["clay-leaves"])
    assert choices(match, "tile:clay-leaves")["cell:-1,0"].note == "That deck is empty"


def test_a_second_tap_puts_a_tile_back_and_another_tile_takes_its_place():
    match = on_strip(reserve=["clay-leaves", "clay-leaves"])
    assert ask(match, "tile:clay-leaves", "tile:clay-leaves").taps == ()
    assert ask(match, "tile:clay-leaves", "tile:clay-leaves:2").taps == ("tile:clay-leaves:2",)


def test_a_far_cell_gets_the_cheapest_route_with_the_others_a_tap_away():
    match = on_strip(cards={"water": 2, "sand": 1, "clay": 1})
    offered = choices(match, "cell:3,0")
    assert offered["go"].moves == offered["cell:3,0"].moves == ("walk 2,0 sand", "walk 3,0 clay")
    assert {choice.moves for choice in ask(match, "cell:3,0", "others").choices} == {
        ("walk 2,0 sand", "walk 3,0 clay"),
        ("walk 2,0 sand", "walk 3,0 water water"),
        ("walk 2,0 water water", "walk 3,0 clay"),
    }


def test_secured_cards_are_cheaper_than_any_ordinary_one():
    match = on_strip(cards={"sand": 1}, secured={"clay": 2})
    assert choices(match, "cell:1,0")["go"].moves == ("walk 1,0 clay clay",)


def test_one_tap_walks_and_lays_and_the_walk_spares_the_cards_of_the_egg():
    cards = {"water": 2, "sand": 1, "clay": 1, "flowers": 2}
    match = at(position(STRIP, seat("0,0", cards=cards), options={"chaining": False}))
    eggs = {tap: choice.moves for tap, choice in choices(match).items() if tap.startswith("cell:")}
    assert eggs == {"cell:1,0": ("walk 1,0 water water", "lay sand clay flowers flowers")}


def test_a_route_crosses_a_rival_and_a_bird_beside_one_must_go_on():
    match = on_strip(seat("1,0"), cards={"sand": 1})
    match.play(*choices(match, "cell:1,0")["go"].moves)
    assert list(choices(match)) == ["cell:2,0"]


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["cell:3,0"], "the way there costs 1 sand card and 1 clay card, and you are short of 1 clay card"),
        (["cell:0,0"], "your bird is here, but cannot lay: you are short of 2 leaves cards"),
        (["cell:-1,0"], "first pick a tile from your reserve"),
        (["move", "cell:-1,0"], "a bird walks only on tiles"),
        (["tile:clay-leaves", "cell:1,0"], "the first tile of an Explore goes in the sea, not on a stack"),
        (["nonsense"], "there is nothing to do there"),
    ],
)
def test_a_tap_that_leads_nowhere_says_why_and_keeps_the_selection(taps, reason):
    prompt = ask(on_strip(reserve=["clay-leaves"], cards={"sand": 1, "leaves": 1}), *taps)
    assert (prompt.refusal, list(prompt.taps)) == (reason, taps[:-1])


def test_a_walk_says_what_an_egg_there_would_still_need():
    match = on_strip(cards={"sand": 1, "flowers": 2})
    assert ask(match, "cell:1,0").question.endswith("you are short of 1 flowers card.")


def test_a_rival_in_the_way_is_named():
    match = at(position(STRIP, seat("2,0", cards={"clay": 1}), seat("3,0")))
    assert ask(match, "cell:3,0").refusal.startswith("the bird of Player 2 is there")


def test_the_toll_is_asked_for_last_and_paid_first_and_a_jump_is_part_of_a_route():
    reserve = ["clay-leaves", "sand-leaves", "sand-leaves", "water-leaves"]
    match = at(solo("day:1,0", reserve=reserve, cards={"water": 2}))
    path = ("walk day:0,0 water", "jump night:0,0 water", "walk night:1,0")
    assert choices(match, "cell:night:1,0", "go")["toll:bag"].moves == ("toll bag", *path)
    kept = choices(match, "cell:night:1,0", "go", "toll:reserve")["tile:sand-leaves:2"]
    assert kept.moves == ("toll clay-leaves sand-leaves water-leaves", *path)


def test_an_islet_with_no_twin_tile_says_so():
    tiles = row("water-leaves", islet="day:") | row("sand-leaves", islet="night:")
    assert "twin" in ask(at(solo(table={"tiles": tiles})), "cell:night:0,0").refusal


@pytest.mark.parametrize(("bag", "loses"), [(2, True), (3, False)])
def test_a_toll_or_a_tile_that_the_bag_cannot_bear_is_warned_of(bag, loses):
    match = at(solo(table={"bag": {"clay-leaves": bag}}, reserve=["sand-leaves"] * 2, cards={"sand": 1}))
    toll = choices(match, "cell:day:1,0", "go")["toll:bag"]
    assert (bool(toll.warning), toll.moves[1:]) == (loses, () if loses else ("walk day:1,0 sand",))
    assert bool(choices(match, "tile:sand-leaves")["cell:day:2,0"].warning) == loses


@pytest.mark.parametrize(("leader", "warned"), [(0, True), (1, False)])
def test_ending_the_last_turn_behind_is_warned_of(leader, warned):
    tiles = row(stack("water-leaves", egg=leader), "water-flowers")
    match = at(position(tiles, seat(), seat("0,0"), turn=2, last_turn=2))
    assert bool(choices(match, "move")["end"].warning) == warned


def test_a_duty_with_one_answer_is_forced_but_the_end_of_a_turn_never_is():
    match = on_strip(cards={"leaves": 3}, secured={"clay": 2}, free_eggs=0)
    match.play("lay leaves leaves leaves")
    assert PRESENTER.forced(match.view(0)) == "release clay"
    match.play("release clay")
    assert (match.legal_moves(), PRESENTER.forced(match.view(0))) == (["end"], None)


def test_a_tile_that_a_position_left_unknown_may_be_any_unseen_one():
    match = on_strip(reserve=["?", "sand-leaves"])
    assert choices(match, "tile:clay-leaves")["cell:-1,0"].moves == ("place clay-leaves -1,0",)
    assert ask(match, "tile:?").refusal

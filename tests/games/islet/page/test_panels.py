"""What is shown around the prompt: panels, explanations, plans and endings."""

import pytest

from skerry import games
from skerry.games.islet.page import PRESENTER
from tests.games.islet.page.tapping import at, well_formed
from tests.games.islet.positions import position, row, seat, solo, stack


def labels(markup):
    return [element.get("aria-label") for element in well_formed(markup).iterfind(".//*[@aria-label]")]


def words(markup):
    return " ".join(well_formed(markup).itertext())


def test_nothing_shown_depends_on_a_rivals_reserve():
    def shown(rivals, in_bag):
        start = position(None, seat(reserve=["clay-leaves"]), seat(reserve=[rivals]), bag={in_bag: 1})
        view = at(start).view(0)
        return (
            PRESENTER.panel(view),
            PRESENTER.prompt(view, ["tile:clay-leaves"]),
            PRESENTER.explain(view, "bag"),
        )

    assert shown("sand-leaves", "water-flowers") == shown("clay-flowers", "sand-branches")


def test_a_secured_card_that_has_paid_is_tipped():
    match = at(position(None, seat(secured={"water": 2})), "walk 0,0 water")
    assert [label for label in labels(PRESENTER.panel(match.view(0)).hand) if "secured" in label] == [
        "A secured water card, used this turn",
        "A secured water card",
    ]


@pytest.mark.parametrize(("turn", "notice"), [(2, "One more round"), (3, "Last round"), (4, "Last round")])
def test_the_last_round_is_announced(turn, notice):
    assert notice in words(PRESENTER.panel(at(position(turn=turn, last_turn=4)).view(0)).status)


def test_solo_shows_its_cards_their_notice_and_the_tier_in_reach():
    panel = PRESENTER.panel(at(solo()).view(0))
    assert "Tier 4 in reach" in words(panel.status)
    assert "On water, at height 2 or more" in words(panel.details)
    assert "These condition cards are Skerry's own" in words(panel.details)


@pytest.mark.parametrize("chaining", [False, True])
def test_a_nest_card_explains_its_conversions(chaining):
    text = PRESENTER.explain(at(position(options={"chaining": chaining})).view(0), "card:flowers")
    assert "Stack sand and clay to earn one, or pay those two cards in its place." in text
    assert ("Two cards of another terrain can replace either." in text) == chaining


def test_a_plan_shows_its_tiles_where_they_go_even_on_new_shores():
    match = at(position(None, seat(reserve=["clay-leaves", "sand-flowers"])))
    first, second = PRESENTER.plan(match.view(0), ["place clay-leaves 1,0", "place sand-flowers 0,0", "end"])
    assert "#islet-clay-face" in first.svg
    assert "#islet-sand-face" in second.svg
    assert first.x - second.x == 50


def test_a_plan_shows_the_route_its_payment_the_egg_and_the_card_to_secure():
    match = at(position(None, seat(cards={"water": 1, "leaves": 3})))
    path, egg, card = PRESENTER.plan(
        match.view(0), ["walk 0,0 water", "lay leaves leaves leaves", "secure clay"]
    )
    assert "#islet-card-water" in path.svg
    assert "islet-sign" in egg.svg
    assert "#islet-card-clay" in card.svg


def test_the_ending_points_at_the_eggs_that_broke_the_tie():
    tiles = row(*(stack("water-leaves", height, egg) for height, egg in [(3, 0), (1, 0), (3, 1), (2, 1)]))
    match = at(position(tiles, turn=3, last_turn=2))
    html = PRESENTER.ending(match.view(0), match.result)
    deciders = well_formed(html).iterfind(".//*[@class='islet-laid islet-decider']/small")
    assert [height.text for height in deciders] == ["2", "1"]
    assert words(html).startswith("Player 2 wins!")
    assert "wins on the next: height 2 against 1" in words(html)


@pytest.mark.parametrize("level", [*PRESENTER.levels, PRESENTER.daily], ids=lambda level: level.key)
def test_a_level_has_a_seat_for_each_player(level):
    assert games.new_match("islet", level.options, 1).state.players == len(level.seats)


def test_a_plan_may_start_the_solo_bird_and_move_it_at_once():
    view = at(solo(None, cards={"water": 1})).view(0)
    path, start, _stop = PRESENTER.plan(view, ["start day:0,0", "toll bag", "jump night:0,0 water"])
    assert f'd="M{start.x:g} {start.y:g}C' in path.svg

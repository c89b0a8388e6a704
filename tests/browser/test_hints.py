"""A hint names its price beside the question that it answers, and a heading says who is meant."""

import pytest
from playwright.sync_api import expect

from skerry import games
from skerry.core.record import write_record
from tests.games.islet.positions import position as islet_position
from tests.games.islet.positions import row, stack
from tests.games.survive.positions import position

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}}


def test_a_hint_that_gives_the_squid_a_pawn_says_so_and_asks_before_it_plays(open_game):
    pawns = {"b0": {"at": "F3", "value": 1}, "g0": {"at": "F3", "value": 6}}
    start = position(pawns, tiles={"F3": "forest", "G9": "beach"}, squids=["F2"])
    match = games.match_from_position(start, manual=True)
    match.play("end", "roll 1", "sink G9", "back wind", "creature squid")
    screen = open_game("touch", browser=SMALL_PHONE, record=write_record(match) | {"manual": False})
    screen.do("hint")
    screen.do("reveal")
    expect(screen.page.locator(".advice .price")).to_have_text("The squid will kill a blue sailor (1 point).")
    expect(screen.page.locator(".question")).to_contain_text("The squid strikes")
    for part in (".question", ".advice .price", "[data-do=follow]"):
        expect(screen.page.locator(part)).to_be_in_viewport(ratio=0.99)
    screen.do("follow")
    expect(screen.page.locator("dialog.warning")).to_contain_text("The squid will kill a blue sailor.")
    screen.do("no")
    assert screen.state()["revision"] == 0
    screen.do("follow")
    screen.answered(lambda: screen.do("yes"))
    assert screen.state()["view"]["pawns"]["b0"]["at"] == "dead"


def test_a_puzzles_solution_names_its_builders_and_asks_first(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/puzzles/survive/shipwright")
    page.locator(".game-view[data-state=asking]").wait_for()
    for name in ("hint", "reveal"):
        page.locator(f"[data-do={name}]").click()
    expect(page.locator(".advice .price")).to_contain_text("2 pawns (6 points) will die building the boat.")
    page.locator("[data-do=follow]").click()
    page.locator("dialog.warning [data-do=yes]").click()
    expect(page.locator(".upshot h2")).to_have_text("That is how it goes")


@pytest.mark.parametrize(
    ("seats", "headline"), [(["human", "human"], "Bo wins!"), (["random", "human"], "You win!")]
)
def test_only_a_player_who_has_the_screen_alone_is_told_you_win(open_game, seats, headline):
    start = islet_position(row(stack("water-leaves", 1, 1), "sand-leaves"), turn=2, last_turn=2)
    screen = open_game(position=start, seats=seats, names=["Ann", "Bo"])
    screen.tap("end")
    expect(screen.page.locator(".islet-ending h2")).to_have_text(headline)


@pytest.mark.server
def test_beside_the_real_box_the_heading_waits_for_the_owner_and_not_for_chance(open_game, new_page):
    match = games.match_from_position(position({"b0": {"at": "C1"}}), manual=True)
    match.play("end")
    owner, watcher = open_game(record=write_record(match)), new_page()
    expect(owner.page.locator(".turn")).to_have_text("Over to you")
    watcher.goto(owner.page.url)
    expect(watcher.locator(".turn")).to_have_text("Waiting for the real table")
    expect(watcher.locator(".question")).to_have_text("The number die is rolled next.")

"""Islet in the browser: won games with every verb on each device, secrets, and the tutorials."""

import pytest
from playwright.sync_api import expect

from skerry.games.islet.page.solo_tutorial import FIRST_SOLO
from tests.games.islet.positions import position, row, seat, solo, stack

DEVICES = ["touch", "mouse", "keyboard"]
VERBS = {"place", "end", "draw", "discard", "walk", "lay", "secure", "release"}
SOLO_VERBS = VERBS | {"start", "toll", "jump", "meet", "reveal"}
TWO_PEOPLE = ["human", "human"]


def moves(screen):
    return screen.server.request("GET", f"/api/games/{screen.id}/record", screen.tokens()[0])["moves"]


def tap(screen, *choices):
    """Each choice is the names of its taps, in a string."""
    for name in " ".join(choices).split():
        screen.tap(name)


def last_two_rounds():
    """Seat 0 can lay two eggs, and its rival none."""
    cards = {"water": 1, "sand": 1, "leaves": 3, "flowers": 3}
    return position(
        row("water-leaves", "sand-flowers", stack("clay-branches", 2)),
        seat(reserve=["clay-leaves", "sand-branches"], cards=cards, secured={"clay": 1}, free_eggs=2),
        seat(reserve=["water-flowers"]),
        bag={"clay-leaves": 9},
        last_turn=4,
    )


@pytest.mark.parametrize("device", DEVICES)
def test_a_game_against_a_bot_is_won_with_every_verb(open_game, device):
    screen = open_game(device, position=last_two_rounds(), seats=["human", "random"], seed=1)
    tap(screen, "tile:clay-leaves cell:-1,0 end card:clay")
    tap(screen, "move cell:0,0 lay secure:sand", "cell:1,0 secured:clay end")

    assert screen.over
    assert {move.split()[0] for move in moves(screen)} == VERBS
    assert screen.state()["result"] == {"winners": [0], "heights": [[1, 1], []]}
    assert "more than anybody else" in screen.text("dialog.ending")


@pytest.mark.parametrize("device", DEVICES)
def test_a_solo_game_is_won_with_every_verb(open_game, device):
    [bird] = FIRST_SOLO.start["seats"]
    start = FIRST_SOLO.start | {
        "options": {"eggs": 2, "hand_limit": 5},
        "seats": [bird | {"cards": bird["cards"] | {"flowers": 1}}],
        "conditions": FIRST_SOLO.start["conditions"] | {"deck": ["c11"]},
    }
    screen = open_game(device, position=start, seed=1)
    tap(
        screen,
        "cell:day:0,0",
        "tile:water-flowers cell:day:1,-1 tile:water-branches cell:day:1,0 end card:flowers",
    )
    tap(screen, "cell:day:1,0 toll:bag secure:water condition:c13", "move cell:night:0,0 go end")
    tap(screen, "tile:clay-leaves cell:night:1,-1 tile:water-leaves cell:night:1,0 end")
    tap(screen, "cell:night:1,0 toll:reserve", f"tile:{screen.view()['seats'][0]['reserve'][0]}")

    assert screen.over
    assert {move.split()[0] for move in moves(screen)} == SOLO_VERBS
    assert screen.state()["result"]["tier"] == 1
    assert screen.text("dialog.ending [aria-current=true] b") == "Tier 1"


def test_at_one_screen_a_reserve_shows_only_to_its_owner(open_game):
    def reserve():
        tiles = screen.page.locator("[data-tap^='tile:']").all()
        return [tile.get_attribute("data-tap") for tile in tiles if "?" not in tile.get_attribute("data-tap")]

    screen = open_game("touch", position=last_two_rounds(), seats=TWO_PEOPLE, seed=1)
    screen.ready()
    assert reserve() == ["tile:clay-leaves", "tile:sand-branches"]
    tap(screen, "move end")
    screen.rest(["curtain"])
    assert reserve() == []
    screen.ready()
    assert reserve() == ["tile:water-flowers"]


def test_a_tile_and_the_bird_are_dragged(open_game):
    screen = open_game(position=last_two_rounds(), seats=TWO_PEOPLE, seed=1)
    screen.drag("tile:sand-branches", "cell:3,0")
    assert screen.view()["tiles"]["3,0"]["tile"] == "sand-branches"
    screen.answered(lambda: screen.do("undo"))
    screen.drag("bird", "cell:2,0")
    screen.tap("go")
    assert screen.view()["seats"][0]["bird"] == "2,0"


def test_a_losing_toll_waits_for_a_yes_in_spanish(open_game):
    start = solo(table={"bag": {"clay-leaves": 2}}, reserve=["sand-leaves"])
    screen = open_game("touch", position=start, seed=1, browser={"locale": "es"})
    tap(screen, "move toll")
    screen.answered(lambda: screen.touch("toll:bag"), ["warning"])
    assert "perderías la partida" in screen.text("dialog[open]")
    assert screen.state()["result"] is None
    screen.answered(lambda: screen.do("yes"), ["over"])
    assert "La bolsa se ha agotado" in screen.text("dialog.ending")


@pytest.mark.parametrize(("key", "headline"), [("first", "You win!"), ("solo", "Every egg is laid!")])
def test_a_tutorial_ends_in_a_win(open_tutorial, key, headline):
    tutorial = open_tutorial("islet", key, "touch")
    while not tutorial.page.locator("dialog.ending").is_visible():
        assert tutorial.advance()
    assert headline in tutorial.text("dialog.ending")
    assert tutorial.finish()
    tutorial.page.click(".bar a")
    ticked = tutorial.page.locator("#start-islet [data-tutorial]:has(.finished:not([hidden]))")
    expect(ticked).to_have_attribute("data-tutorial", f"islet/{key}")

"""The puzzles in the page: solving, falling short, help, the list, and what the routes refuse."""

import pytest
from playwright.sync_api import expect

from skerry.page.position_links import read_code
from tests.browser.access import SETTINGS
from tests.browser.driver import BoardScreen
from tests.games.puzzle_solver import PUZZLES, solving_taps

FIRST, SECOND, *_, LAST = PUZZLES


@pytest.fixture
def open_puzzle(server, new_page):
    def start(name, device="mouse", **browser):
        screen = BoardScreen(new_page(device, **browser), device)
        screen.page.goto(f"{server.url}/puzzles/{name}")
        screen.ready()
        return screen

    return start


def solve(screen, name):
    for tap in solving_taps(PUZZLES[name]):
        screen.tap(tap)


def ticked(screen, server):
    screen.page.goto(f"{server.url}/puzzles")
    expect(screen.page.locator(".collection header p").last).not_to_be_empty()
    tiles = screen.page.locator("[data-puzzle]:has(.solved:visible)").all()
    return [tile.get_attribute("data-puzzle") for tile in tiles]


@pytest.mark.parametrize("name", PUZZLES)
def test_each_puzzle_is_solved_by_touch(open_puzzle, name):
    screen, target = open_puzzle(name, "touch"), PUZZLES[name].target
    assert screen.text(".goal b") == f"0 of {target}"
    solve(screen, name)
    assert screen.text(".upshot h2") == "Solved!"
    assert screen.text(".goal b") == f"{target} of {target}"


def test_the_home_page_leads_to_a_puzzle_then_the_next_and_the_list_keeps_the_tick(server, new_page):
    screen = BoardScreen(new_page(), "mouse")
    screen.page.goto(server.url)
    screen.press("a[href$='/puzzles']")
    screen.press(f"[data-puzzle='{FIRST}']")
    screen.page.wait_for_url(f"**/puzzles/{FIRST}")
    solve(screen, FIRST)
    screen.do("next")
    screen.page.wait_for_url(f"**/puzzles/{SECOND}")
    assert ticked(screen, server) == [FIRST]


def test_the_last_one_to_be_solved_leads_back_to_the_list(open_puzzle, server):
    screen = open_puzzle(FIRST, stored={"puzzles": list(PUZZLES)[1:]})
    solve(screen, FIRST)
    screen.do("next")
    screen.page.wait_for_url("**/puzzles")
    assert ticked(screen, server) == list(PUZZLES)


def test_a_turn_that_ends_short_can_be_undone_or_tried_again(open_puzzle, server):
    screen = open_puzzle("islet/nest-egg")
    for tap in ("cell:0,0", "secure:branches", "end"):
        screen.tap(tap)
    assert (screen.text(".upshot h2"), screen.text(".goal b")) == ("Not this time", "1 of 2")
    screen.answered(lambda: screen.do("undo"))
    expect(screen.page.locator(".upshot")).to_be_hidden()
    assert screen.text(".goal b") == "1 of 2"
    screen.tap("end")
    screen.answered(lambda: screen.do("retry"))
    assert screen.text(".goal b") == "0 of 2"
    assert ticked(screen, server) == []


def test_a_hint_nudges_and_then_walks_the_solution(open_puzzle):
    name = "islet/stairs"
    screen, puzzle = open_puzzle(name), PUZZLES[name]
    plan = screen.page.locator(".plan > *")
    screen.do("hint")
    assert screen.text(".advice p") == puzzle.nudge
    expect(plan).to_have_count(0)
    screen.do("reveal")
    expect(screen.page.locator(".advice .summary p")).to_have_text(puzzle.answer)
    expect(plan).to_have_count(1)
    for tap in list(solving_taps(puzzle))[:2]:
        screen.tap(tap)
    expect(screen.page.locator("[data-card=step] .pips")).to_contain_text("Step 2 of")
    expect(plan).to_have_count(1)


def test_watching_the_solution_earns_no_tick(open_puzzle, server):
    screen = open_puzzle(LAST)
    for button in ("hint", "reveal", "follow"):
        screen.do(button)
    expect(screen.page.locator(".upshot h2")).to_have_text("That is how it goes")
    assert ticked(screen, server) == []


def test_a_puzzle_opens_in_the_editor(open_puzzle):
    screen = open_puzzle(LAST)
    screen.do("menu")
    screen.do("edit")
    screen.page.wait_for_url("**/editor#*")
    expect(screen.page.locator(".finding.sound")).to_be_visible()
    assert read_code(screen.page.url.partition("#")[2]).value == PUZZLES[LAST].position()


@pytest.mark.parametrize("name", PUZZLES)
def test_each_file_opens_unchanged_in_the_editor(server, name):
    editor, saved = f"/_/page/box/{name.partition('/')[0]}/editor", PUZZLES[name].file.read_text("utf-8")
    opened = server.request("POST", f"{editor}/file", content=saved)
    assert opened["sound"]
    assert server.request("POST", f"{editor}/text", json={"code": opened["code"]})["text"] == saved


@pytest.mark.parametrize(("name", "setting"), list(zip((FIRST, LAST), SETTINGS, strict=True)))
def test_the_pages_are_for_everyone(open_puzzle, server, inspect, name, setting):
    device, browser = SETTINGS[setting]
    screen = open_puzzle(name, device, **browser)
    screen.do("hint")
    inspect(screen)
    screen.do("dismiss")
    solve(screen, name)
    inspect(screen)
    assert ticked(screen, server) == [name]
    inspect(screen)


@pytest.mark.parametrize("path", ["/puzzles/chess/mate", f"/puzzles/{FIRST}-not"])
def test_an_unknown_puzzle_gets_a_page_that_says_so(server, path):
    reply = server.reply("GET", path)
    assert reply.status_code == 404
    assert "Nothing but sea" in reply.text


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("chess/mate", {}),
        (FIRST, []),
        (FIRST, {"moves": "end"}),
        (FIRST, {"moves": [7]}),
        (FIRST, {"moves": ["rescue y0"]}),
        (FIRST, {"moves": ["end", "roll 1"]}),
        (FIRST, {"since": -1}),
        ("islet/stairs", {"moves": ["end", "end"]}),
        ("islet/nest-egg", {"moves": ["walk 1,0", "walk 0,0"] * 200}),
        (f"{FIRST}/prompt", {}),
        (f"{FIRST}/prompt", {"moves": ["end"], "taps": []}),
        (f"{FIRST}/explanation", {"tap": None}),
    ],
)
def test_bad_input_is_refused_with_a_message(server, path, body):
    reply = server.reply("POST", f"/_/page/puzzles/{path}", json=body)
    assert 400 <= reply.status_code < 500
    assert reply.json()["message"]

"""The companion, the Islet helper and the position editor, by taps."""

import json
import random

import pytest
from playwright.sync_api import expect

import skerry
from skerry.games.survive.companion.setup import SITES
from tests.browser.access import SETTINGS
from tests.browser.driver import GameScreen
from tests.browser.scenes import small_island


class EditorScreen(GameScreen):
    def key(self, *keys):
        for key in keys:
            self.answered(lambda key=key: self.press(f'[data-key="{key}"]'))

    def leave_by(self, name, address):
        self.do(name)
        self.page.wait_for_url(address)
        self.rest()

    def reload(self):
        self.page.reload()
        self.rest()

    def go_on(self, rng):
        """One tap of a player who only ever ends the turn."""
        choices = self.choices()
        self.tap(
            next((tap for tap in ("done", "end", "throw") if tap in choices), None) or rng.choice(choices)
        )


@pytest.fixture
def open_editor(server, new_page):
    def start(path, device="touch", **browser):
        editor = EditorScreen(new_page(device, **browser), device, server)
        editor.page.goto(path if "://" in path else f"{server.url}/box/{path}")
        editor.rest()
        return editor

    return start


@pytest.fixture
def companion(open_editor):
    editor = open_editor("survive/deal")
    editor.key("next", "all")
    editor.leave_by("finish", "**/g/*")
    return editor


def test_a_real_island_is_tapped_in_quickly_and_no_tap_is_lost(open_editor):
    real = skerry.new_game("survive", seed=2).position()
    colours = {pawn["at"]: name[0] for name, pawn in real["pawns"].items()}
    editor = open_editor("survive/copy")
    for hex in SITES:
        editor.press(f'[data-key="{real["tiles"][hex]}:{colours[hex]}"]')
    editor.leave_by("finish", "**/g/*")
    view = editor.view()
    assert view["tiles"] == real["tiles"]
    assert {pawn["at"]: name[0] for name, pawn in view["pawns"].items()} == colours


def test_a_whole_game_is_run_beside_the_board(open_game, server):
    """test_gestures.py runs a longer one, with more kinds of tile."""
    start = small_island({"beach": ("shark", "boat"), "mountain": ("volcano",)})
    companion = EditorScreen(open_game("touch", position=start, manual=True).page, "touch", server)
    companion.leave_by("put-right", "**/editor?*")
    companion.tap(f"hex:{min(start['tiles'])}")
    companion.tap("safe:NW")
    companion.leave_by("finish", "**/g/*")
    rng, questions = random.Random(1), []
    while not companion.over:
        questions.append(companion.page.locator(".question").text_content())
        companion.go_on(rng)
    assert sum("saved and face down" in question for question in questions) == 1
    assert not any("dead and face down" in question for question in questions)
    assert companion.state()["result"]["winners"] == []
    companion.do("rematch")
    companion.page.wait_for_url("**/box")


def test_an_instruction_survives_a_reload_and_every_entry_is_taken_back(companion):
    start, rng, asked = companion.view(), random.Random(1), []
    while "done" not in companion.choices():
        asked.append(companion.text(".question"))
        companion.go_on(rng)
    instruction = companion.text(".instruction")
    companion.reload()
    assert companion.text(".instruction") == instruction
    companion.tap("done")
    following = companion.page.locator(".question").text_content()
    companion.reload()
    assert companion.page.locator(".question").text_content() == following
    companion.answered(lambda: companion.do("undo"))
    assert companion.text(".instruction") == instruction
    for question in reversed(asked):
        companion.answered(lambda: companion.do("undo"))
        assert companion.text(".question") == question
    assert companion.view() == start


def test_the_companion_gives_hints_and_keeps_the_screen_awake(companion):
    companion.page.add_init_script("navigator.wakeLock.request = async (kind) => (window.held = kind)")
    companion.reload()
    assert companion.page.evaluate("window.held") == "screen"
    before = companion.state()["revision"]
    companion.do("hint")
    companion.follow_the_hint()
    assert companion.state()["revision"] == before + 1


@pytest.mark.parametrize("device", ["touch", "mouse", "keyboard"])
def test_a_position_is_drawn_up_shared_and_played(open_editor, device, tmp_path):
    editor = open_editor("survive/editor", device, permissions=["clipboard-read", "clipboard-write"])
    for tool, hex in [("beach", "A2"), ("b", "A2"), ("shark", "A2")]:
        editor.key(f"hold:{tool}")
        editor.tap(f"hex:{hex}")
    expect(editor.page.locator(".finding")).to_contain_text("A2 is a tile, not sea")
    editor.answered(lambda: editor.do("undo"))
    editor.do("hint")
    expect(editor.page.locator(".advice")).to_be_visible()
    editor.do("share")
    with editor.page.expect_download() as saved:
        editor.do("save")
    saved.value.save_as(tmp_path / "position.json")
    position = json.loads((tmp_path / "position.json").read_text())
    assert (position["tiles"], position["sharks"]) == ({"A2": "beach"}, [])
    editor.do("share")
    editor.do("link")
    editor.do("copy")
    expect(editor.page.locator(".notice")).to_have_text("Copied.")
    other = open_editor(editor.page.evaluate("navigator.clipboard.readText()"))
    other.leave_by("finish", "**/g/*")
    assert other.view()["pawns"] == position["pawns"]


def test_an_islet_table_is_entered_asked_about_and_remembered(open_editor):
    editor = open_editor("islet/table")
    for tool, cell in [("sand-leaves", "0,0"), ("sand-flowers", "1,0"), ("bird:0", "0,0")]:
        editor.key(f"hold:{tool}")
        editor.tap(f"cell:{cell}")
    editor.press('[data-drawer="seat:0"] summary')
    editor.key(*["more:card:0:flowers"] * 3)
    editor.page.goto("about:blank")
    editor.page.goto(f"{editor.server.url}/box/islet/table")
    editor.rest()
    editor.key("ask:lay")
    assert editor.choices() == ["cell:1,0"]
    editor.key("ask:pay")
    expect(editor.page.locator(".price-list li").first).to_contain_text("An egg on flowers")


def test_an_islet_position_is_played_against_a_bot(open_editor):
    editor = open_editor("islet/editor")
    editor.answered(lambda: editor.page.select_option('[name="option:players"]', "3"))
    editor.do("menu")
    editor.answered(lambda: editor.do("deal"))
    editor.do("finish")
    editor.leave_by("start", "**/g/*")
    assert [len(seat["reserve"]) for seat in editor.view()["seats"]] == [4, 4, 4]
    assert len(editor.tokens()) == 2  # The host's, and one seat's.


def test_a_damaged_link_says_so_and_leaves_an_editor(open_editor, problems):
    editor = open_editor("islet/editor#1.eJx")
    expect(editor.page.locator(".notice")).to_contain_text("damaged")
    assert editor.choices()
    assert "422" in problems.pop()


@pytest.mark.parametrize("path", ["survive/copy", "survive/editor", "islet/table", "islet/winner"])
@pytest.mark.parametrize(("device", "browser"), SETTINGS.values(), ids=SETTINGS)
def test_an_editor_is_for_everyone(open_editor, inspect, path, device, browser):
    editor = open_editor(path, device, **browser)
    for section in editor.page.locator("summary").all():
        section.click()
    inspect(editor)


def test_the_companion_and_its_way_in_are_for_everyone(companion, inspect):
    rng = random.Random(1)
    companion.go_on(rng)
    inspect(companion)
    while "done" not in companion.choices():
        companion.go_on(rng)
    inspect(companion)
    companion.page.goto(f"{companion.server.url}/box")
    inspect(companion)

"""Work that the browser keeps: it outlasts the page, and nothing replaces it in silence."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from skerry.games.islet.custom_deck.deck_draft import usual_deck_draft
from skerry.page.position_links import read_code, write_code
from tests.browser.test_decks import Builder
from tests.browser.test_editor_and_companion import EditorScreen
from tests.browser.test_home import arrive
from tests.games.survive.positions import position

FORMAT_1 = json.loads((Path(__file__).parent / "storage/1-drafts.json").read_text("utf-8"))
FRIENDS = write_code(position({"r0": "C3"}))


class Tab(EditorScreen, Builder):
    def go(self, path):
        """As a new visit, with nothing from the page before."""
        self.page.goto("about:blank")
        self.page.goto(self.server.url + path)
        self.settle() if path.startswith("/decks") else self.rest()
        return self

    def another(self, path):
        return Tab(self.page.context.new_page(), self.device, self.server).go(path)

    def menu(self, name):
        self.do("menu")
        self.answered(lambda: self.do(name))

    def undo(self):
        self.answered(lambda: self.do("undo"))

    def put(self, tool, place):
        self.key(f"hold:{tool}")
        self.tap(place)

    def draft(self):
        """What is shown, as the page would save it."""
        with self.page.expect_request("**/text") as sent, self.page.expect_download():
            self.page.locator("#menu [data-do=save]").dispatch_event("click")
        return read_code(sent.value.post_data_json["code"]).value


@pytest.fixture
def tab(server, new_page):
    return lambda path, **stored: Tab(new_page("mouse", stored=stored), "mouse", server).go(path)


def test_what_was_kept_in_format_1_opens_whole(tab):
    screen = tab("/decks/islet", **FORMAT_1)
    deck = FORMAT_1["deck.islet"]
    screen.at("[name=deck]").to_have_value(deck["name"])
    screen.at(".cards li").to_have_count(len(deck["cards"]))
    screen.press("[data-tile=water-leaves] [data-do=plus]")
    screen.press("[data-tile=water-leaves] [data-do=minus]")
    assert json.loads(screen.page.evaluate("localStorage['skerry.deck.islet']")) == deck
    for game, key in [("survive", "editor"), ("islet", "editor"), ("islet", "table")]:
        kept = read_code(FORMAT_1[f"worksheet.{game}.{key}"]).value
        assert kept["tiles"]
        assert screen.go(f"/box/{game}/{key}").draft() == kept
    screen.menu("clear")
    screen.go("/box/islet/table").undo()
    assert screen.draft() == kept


def test_undo_to_the_first_step_is_kept_and_a_second_tab_stays_in_step(tab):
    one = tab("/box/survive/editor")
    one.put("beach", "hex:A2")
    one.go("/box/survive/editor").menu("clear")
    one.undo()
    assert one.go("/box/survive/editor").draft()["tiles"] == {"A2": "beach"}
    other = one.another("/box/survive/editor")
    one.answered(lambda: other.key("hold:forest"))
    one.answered(lambda: other.tap("hex:C4"))
    one.tap("hex:C5")
    assert one.draft()["tiles"] == {"A2": "beach", "C4": "forest", "C5": "forest"}
    for _step in range(3):
        one.undo()
    assert one.go("/box/survive/editor").draft()["tiles"] == {}


def test_a_link_is_kept_apart_until_it_is_made_ones_own(tab):
    own, link = "/box/survive/editor", f"/box/survive/editor#{FRIENDS}"
    screen = tab(own)
    screen.put("beach", "hex:A2")
    with screen.page.expect_event("load"):
        screen.page.evaluate("code => location.hash = code", FRIENDS)  # As if pasted into the address.
    screen.rest()
    screen.put("forest", "hex:C4")
    screen.reload()
    changed = screen.draft()
    assert changed["tiles"] == {"J7": "mountain", "C4": "forest"}
    assert screen.go(own).draft()["tiles"] == {"A2": "beach"}
    assert screen.go(link).draft()["tiles"] == {"J7": "mountain"}
    screen.undo()
    screen.answered(lambda: screen.do("adopt"))
    assert screen.go(own).draft() == changed
    screen.undo()
    assert screen.draft()["tiles"] == {"A2": "beach"}


def test_work_that_could_not_be_shown_is_not_written_over(tab, problems):
    screen = tab("/decks/islet", **{"worksheet.survive.editor": FRIENDS})
    screen.page.route("**/_/page/box/**", lambda route: route.abort())
    screen.page.goto(f"{screen.server.url}/box/survive/editor")
    screen.at(".notice.refusal").to_be_visible()
    screen.page.unroute("**/_/page/box/**")
    screen.menu("clear")
    screen.undo()
    assert screen.draft()["tiles"] == {"J7": "mountain"}
    assert all("ERR_FAILED" in problems.pop() for _problem in problems[:])


def test_set_ups_and_the_score_pad_are_resumed(tab):
    screen = tab("/box/survive/deal")
    first = screen.text(".line-up"), screen.text(".question")
    assert screen.go("/box/survive/deal").text(".line-up") == first[0]
    screen.key("next")
    second = screen.text(".line-up")
    assert screen.go("/box/survive/deal").text(".line-up") == second
    screen.key("all")
    screen.leave_by("finish", "**/g/*")
    assert screen.go("/box/survive/deal").text(".question") == first[1]
    screen.go("/box/survive/copy").key("beach:b", "forest:r")
    assert "3 of 40" in screen.go("/box/survive/copy").text(".question")
    screen.go("/box/islet/winner").key("height:3")
    assert "Player 1 wins" in screen.go("/box/islet/winner").text(".finding")


def test_two_tabs_of_the_builder_make_one_deck(tab):
    one = tab("/decks/islet")
    other = one.another("/decks/islet")
    one.do("sample")
    other.at(".cards li").to_have_count(13)
    other.page.fill("[name=deck]", "Ours")
    one.at("[name=deck]").to_have_value("Ours")
    one.at(".cards li").to_have_count(13)


def test_a_tab_that_missed_a_change_does_not_write_over_it(tab):
    screen = tab("/decks/islet")
    screen.page.evaluate(
        "deck => localStorage['skerry.deck.islet'] = JSON.stringify(deck)", usual_deck_draft()
    )
    screen.press("[data-tile=water-leaves] [data-do=plus]")
    screen.at(".cards li").to_have_count(13)
    assert json.loads(screen.page.evaluate("localStorage['skerry.deck.islet']")) == usual_deck_draft()


def test_after_a_failed_check_the_sum_is_true_and_solo_asks_before_it_drops_the_deck(tab, problems):
    screen = tab("/decks/islet", **{"deck.islet": usual_deck_draft()})
    screen.page.route("**/review", lambda route: route.abort())
    screen.press("[data-tile=water-leaves] [data-do=plus]")
    screen.at(".mix-total").to_have_text("They add up to 91.")
    screen.at(".level:visible").to_have_count(0)
    screen.page.unroute("**/review")
    screen.do("check")
    screen.at(".mix-total").to_have_text("The tiles add up to 91, and the box has 90.")
    assert "ERR_FAILED" in problems.pop()
    screen.page.goto(f"{screen.server.url}/#islet")
    screen.press("[data-level=solo]")
    expect(screen.page.locator("dialog.warning")).to_contain_text("the tiles add up to 91")
    screen.do("yes")
    arrive(screen)
    assert "deck" not in screen.view()["options"]

"""The deck builder: entering cards and tiles, files, and playing with what the browser keeps."""

import tomllib

import pytest
from playwright.sync_api import expect

from skerry.games.islet.custom_deck.deck_draft import usual_deck_draft
from tests.browser.access import SETTINGS
from tests.browser.driver import GameScreen
from tests.browser.test_home import arrive
from tests.games.islet.decks import EXAMPLE, LOPSIDED, MARKUP, TIDE_POOLS


class Builder(GameScreen):
    def settle(self):
        self.page.locator("body[data-review=done]").wait_for()

    def add(self, offer, button=".tests > .group > .adders [data-do=add-test]"):
        self.press(button)
        self.press(f"[data-offer={offer}]")

    def bring(self, text, name="mine.toml"):
        self.page.set_input_files("[type=file]", {"name": name, "mimeType": "", "buffer": text.encode()})

    def downloaded(self):
        with self.page.expect_download() as download:
            self.do("export")
        return download.value.suggested_filename, tomllib.loads(download.value.path().read_text("utf-8"))

    def at(self, selector):
        return expect(self.page.locator(selector))


@pytest.fixture
def visit(server, new_page):
    def start(device="mouse", path="/decks/islet", *, draft=None, **browser):
        page = new_page(device, stored={"deck.islet": draft} if draft else {}, **browser)
        page.goto(server.url + path)
        return Builder(page, device, server)

    return start


@pytest.mark.parametrize("device", ["touch", "keyboard"])
def test_a_card_is_entered_shown_kept_and_downloaded(visit, device):
    screen = visit(device, "/#islet")
    screen.press(".own-deck a")
    screen.settle()
    screen.page.fill("[name=deck]", "Mi caja ñ")
    screen.do("add-card")
    screen.add("clay")
    screen.page.check(".choice [value=water]")
    screen.add("height")
    screen.page.select_option("[data-test=height] [name=most]", "1")
    screen.at(".sides > p").to_have_text("On water or clay, at height 1")
    screen.add("sea", "[data-do=add-group]")
    screen.add("flowers_beside", ".group .group [data-do=add-test]")
    screen.do("turn")
    for offer in ("eggs", "leaves", "patch"):
        screen.add(offer)
    screen.page.check(".segments [value=any]")
    screen.press("[data-test=nest] [data-do=close]")
    screen.page.fill("[name=card]", MARKUP)
    screen.do("next")
    screen.at(".editor h2").to_have_text("Card 2")
    screen.do("done")
    screen.at(".cards li").to_have_count(1)

    screen.page.reload()
    screen.at(".cards h3 span").to_have_text(MARKUP)
    screen.at("[data-side=night] .face-text").to_have_text(
        "Beside 1 or more eggs; or in a patch of 2 or more cells"
    )
    screen.at(".cards .face-picture > .condition").to_have_count(2)
    screen.at(".deck-problem").to_contain_text("this deck has only 1")
    day = {"terrain": ["water", "clay"], "height": 1, "any": [{"sea": "1+"}, {"flowers_beside": "1+"}]}
    card = {"name": MARKUP, "day": day, "night": {"any": [{"eggs": "1+"}, {"patch": "2+"}]}}
    assert screen.downloaded() == ("mi-caja-ñ.toml", {"name": "Mi caja ñ", "cards": [card]})


def test_the_mix_must_add_up_and_then_serves_a_game_against_a_bot(visit):
    screen = visit("touch")
    screen.press("[data-tile=water-leaves] [data-do=plus]")
    screen.at(".mix-total").to_have_text("The tiles add up to 91, and the box has 90.")
    screen.at(".level:visible").to_have_count(0)
    screen.page.fill("[data-tile=clay-flowers] input", "9")
    screen.press("[data-level=novice]")
    arrive(screen)
    mix = usual_deck_draft()["tiles"] | {"water-leaves": 11, "clay-flowers": 9}
    assert screen.view()["options"]["deck"] == {"tiles": mix}
    screen.at(".islet-mix li").to_have_text([str(count) for count in mix.values()])


def test_a_file_is_imported_and_played_with_a_hint(visit):
    screen = visit(draft=usual_deck_draft())
    screen.bring(EXAMPLE.read_text("utf-8"))
    screen.do("yes")
    screen.at("[name=deck]").to_have_value("Tide pools")
    assert screen.downloaded() == ("tide-pools.toml", TIDE_POOLS)
    screen.press("[data-level=solo]")
    arrive(screen)
    view = screen.view()
    assert view["options"]["deck"] == TIDE_POOLS
    shown = TIDE_POOLS["cards"][int(view["conditions"]["day"][0][1:]) - 1]["name"]
    screen.at(".islet-conditions").to_contain_text(shown)
    screen.tap("cell:day:0,0")
    screen.do("hint")
    screen.at(".advice").to_be_visible()


def test_a_wrong_file_gets_the_file_the_card_and_the_cause(visit, problems):
    screen, text = visit(locale="es"), EXAMPLE.read_text("utf-8")
    screen.settle()
    screen.bring(text.replace('lower = "1+"', "lower = 1+"), "roto.toml")
    screen.at(".import-report").to_contain_text("roto.toml:[[cards]] número 13, línea 71")
    assert "422" in problems.pop()
    screen.at(".cards li").to_have_count(0)
    screen.bring(text.replace('"clay", lower', '"barro", lower'))
    screen.at(".import-report li").to_contain_text('carta 13 ("Crag"), day, terrain: se esperaba water')
    screen.at(".cards li:last-child [data-side=day]").to_contain_text("Aún en blanco")
    screen.at(".deck-problem").to_have_text("Carta 13, cara de día: añade al menos un requisito.")


def test_a_card_is_removed_and_the_deck_cleared_only_after_asking(visit):
    screen = visit()
    screen.do("sample")
    screen.press(".cards li:first-child [data-side=night]")
    screen.at(".sides > p").to_have_text("On a nest of leaves, at height 2 or more")
    screen.do("bin")
    screen.do("yes")
    screen.at(".cards li").to_have_count(12)
    screen.at(".cards li:first-child [data-side=day]").to_contain_text("On sand")
    screen.do("clear")
    screen.do("no")
    screen.at(".cards li").to_have_count(12)
    screen.do("clear")
    screen.do("yes")
    screen.at(".cards li").to_have_count(0)
    assert screen.page.evaluate("localStorage['skerry.deck.islet']") == "null"


@pytest.mark.parametrize(
    ("presses", "used"),
    [
        (["[data-level=solo]"], True),
        (["[data-level=novice]"], False),
        ([".own-deck input", "[data-level=solo]"], False),
        (["[data-close]", "[data-daily=islet]"], False),
    ],
    ids=["solo", "against a bot", "switched off", "daily"],
)
def test_the_home_page_uses_the_cards_where_it_says_so(visit, presses, used):
    screen = visit(path="/#islet", draft=usual_deck_draft())
    screen.at(".with-deck:visible").to_have_count(2)
    for selector in presses:
        screen.press(selector)
    arrive(screen)
    assert ("deck" in screen.view()["options"]) == used


def test_the_form_of_seats_uses_the_mix(visit):
    screen = visit(path="/#islet", draft=usual_deck_draft() | {"tiles": LOPSIDED})
    screen.press("#start-islet .sheet-body > details > summary")
    screen.at("#start-islet form .with-deck").to_be_visible()
    screen.press("#start-islet form > button")
    arrive(screen)
    assert screen.view()["options"]["deck"] == {"tiles": LOPSIDED}


@pytest.mark.parametrize(("device", "browser"), SETTINGS.values(), ids=SETTINGS)
def test_the_builder_and_its_sheets_are_for_everyone(visit, inspect, device, browser):
    screen = visit(device, **browser)
    screen.settle()
    inspect(screen)
    screen.bring(EXAMPLE.read_text("utf-8").replace("Sandbar", "W" * 40).replace("lower =", "lowre =", 1))
    screen.at(".deck-problem").to_be_visible()
    inspect(screen)
    screen.press(".cards li:nth-child(7) [data-side=day]")
    screen.press(".group .group [data-do=add-group]")
    inspect(screen)
    screen.press("[data-offer=branches]")
    screen.settle()
    inspect(screen)
    screen.page.goto(f"{screen.server.url}/#islet")
    screen.at(".own-deck .bad").to_be_visible()
    inspect(screen)

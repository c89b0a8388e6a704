"""The home page: starting, resuming, importing and removing games, and the settings."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from skerry import games
from tests.browser.driver import GameScreen
from tests.browser.scenes import OPEN_GAME, SECRET_GAME, last_turn, play_out, record_of

FIRST_LOAD_BYTES = 300_000


def go_home(screen):
    with screen.page.expect_response("**/shelf"):
        screen.page.goto(screen.server.url)
    screen.page.locator("#running section").wait_for(state="attached")


@pytest.fixture
def visit(server, new_page):
    def start(device="mouse", **browser):
        screen = GameScreen(new_page(device, **browser), device, server)
        go_home(screen)
        return screen

    return start


def arrive(screen):
    screen.page.wait_for_url("**/g/*")
    screen.page.locator(".sprites .sprite").first.wait_for(state="attached")


def bring(screen, content):
    screen.page.set_input_files(
        "[name=record]", {"name": "game.json", "mimeType": "application/json", "buffer": content}
    )


@pytest.mark.server
@pytest.mark.parametrize("game", games.NAMES)
def test_two_taps_start_a_game_and_all_that_they_load_is_light(server, new_page, game):
    screen, finished = GameScreen(new_page("touch", first_visit=True), "touch", server), []
    screen.page.on("requestfinished", lambda request: finished.append(request.sizes()))
    go_home(screen)
    screen.press(f"button[data-start={game}]")
    screen.press(f"#start-{game} .level:first-child")
    arrive(screen)
    assert games.presenter(game).levels[0].options.items() <= screen.view()["options"].items()
    loaded = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in finished)
    assert 0 < loaded < FIRST_LOAD_BYTES


@pytest.mark.parametrize("game", games.NAMES)
def test_each_level_says_how_often_the_strong_bot_wins_it(visit, game):
    screen = visit()
    screen.press(f"button[data-start={game}]")
    for level in games.presenter(game).levels:
        expect(screen.page.locator(f"[data-level={level.key}] .par")).to_contain_text(
            f" {level.strong_wins}%"
        )


def test_the_form_sets_options_seats_names_and_seed(visit):
    screen = visit()
    screen.press(f"button[data-start={OPEN_GAME}]")
    form = screen.page.locator(f"#start-{OPEN_GAME}")
    for summary in form.locator("summary").all():
        summary.click()
    form.locator("[name='option:players']").select_option("2")
    form.locator("[name='option:hunters']").select_option('"all"')
    form.locator("[name=name]").first.fill("<b>Ñ</b>")
    form.locator("[name=kind]").nth(1).select_option("random")
    form.locator("[name=first]").select_option("0")
    form.locator("[name=seed]").fill("7")
    screen.press("form > button")
    arrive(screen)
    assert screen.view() == games.new_match(OPEN_GAME, {"players": 2, "hunters": "all"}, 7).view(0)
    go_home(screen)
    expect(screen.page.locator(".saved")).to_contain_text("<b>Ñ</b>, Bot")


def test_a_bad_seed_is_refused_inside_the_sheet(visit, problems):
    screen = visit()
    screen.press(f"button[data-start={OPEN_GAME}]")
    for summary in screen.page.locator("dialog[open] summary").all():
        summary.click()
    screen.page.fill("dialog[open] [name=seed]", "seven")
    screen.press("form > button")
    expect(screen.page.locator("dialog[open] .notice")).to_contain_text("whole number")
    assert "422" in problems.pop()


def test_the_daily_game_has_the_local_dates_seed_and_is_begun_once(visit):
    screen = visit(timezone_id="Pacific/Auckland")
    screen.page.clock.set_fixed_time(datetime.fromisoformat("2031-03-08T20:00:00+00:00"))
    screen.press(f"[data-daily={OPEN_GAME}]")
    arrive(screen)
    begun = screen.id
    assert screen.view() == games.new_match(
        OPEN_GAME, games.presenter(OPEN_GAME).daily.options, 20310309
    ).view(0)
    go_home(screen)
    screen.press(f"[data-daily={OPEN_GAME}]")
    arrive(screen)
    assert screen.id == begun


def test_a_game_is_listed_only_for_its_player_who_can_resume_or_remove_it(open_game, visit):
    screen = open_game(game=OPEN_GAME)
    room = screen.id
    expect(visit().page.locator(".saved")).to_have_count(0)
    go_home(screen)
    screen.press(".saved a")
    arrive(screen)
    assert screen.id == room
    go_home(screen)
    screen.do("forget")
    screen.do("yes")
    expect(screen.page.locator(".saved")).to_have_count(0)
    assert screen.server.reply("GET", f"/api/games/{room}").status_code == 404


def test_a_finished_game_joins_the_record_of_results(open_game):
    screen = open_game(**last_turn(OPEN_GAME))
    play_out(screen)
    result = screen.state()["result"]
    go_home(screen)
    won = str(len(result["winners"]))
    expect(screen.page.locator(".tally dd")).to_have_text(["1", won, won])
    expect(screen.page.locator("#finished .saved")).to_contain_text(
        games.presenter(OPEN_GAME).score(result), ignore_case=True
    )


def test_an_exported_game_can_be_imported_even_as_utf16(open_game):
    screen = open_game(record=record_of(OPEN_GAME, 40))
    view = screen.view()
    screen.do("menu")
    with screen.page.expect_download() as download:
        screen.do("export")
    text = download.value.path().read_text("utf-8")
    go_home(screen)
    bring(screen, text.replace("\n", "\r\n").encode("utf-16"))
    arrive(screen)
    assert screen.view() == view


def test_a_finished_file_opens_in_the_replay_and_a_bad_one_says_why(visit, problems):
    screen, record = visit(), record_of(SECRET_GAME)
    bring(screen, json.dumps(record | {"moves": ["fly away"]}).encode())
    expect(screen.page.locator(".notice")).to_contain_text("Move 1")
    assert "422" in problems.pop()
    bring(screen, json.dumps(record).encode())
    screen.page.wait_for_url("**/replay")


def test_the_browser_chooses_the_language_and_the_switch_overrides_it(visit):
    screen = visit(locale="es-MX")
    expect(screen.page.locator("h1")).to_have_text("Te espera una isla")
    screen.press("[data-language=en]")
    expect(screen.page.locator("h1")).to_have_text("An island is waiting")


def test_the_system_chooses_the_theme_and_the_switch_overrides_it(visit):
    screen = visit(color_scheme="dark")
    root = screen.page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    screen.do("menu")
    screen.press("[name=theme][value=light]")
    expect(root).to_have_attribute("data-theme", "light")
    screen.page.reload()
    expect(root).to_have_attribute("data-theme", "light")

"""Learning from a game: the hint, the replay, and the tutorial runner."""

from playwright.sync_api import expect

from skerry import games
from skerry.core.language import Voice, speaking
from skerry.core.record import write_record
from tests.browser.scenes import OPEN_GAME, SECRET_GAME, played, record_of


def open_replay(open_game, match, page="replay"):
    screen = open_game(record=write_record(match))
    screen.page.goto(f"{screen.page.url}/{page}")
    screen.rest()
    return screen


def shows(screen, match, at):
    """Wait until the board is that of the game after so many steps."""
    with speaking(Voice(notation=False)):
        scene = games.artist(match.ruleset.name).scene(match.ruleset.view(match.state_at(at), None))
    expect(screen.page.locator(".moment")).to_contain_text(f"move {at} of")
    screen.page.locator(".game-view:not([data-state=busy])").wait_for()
    expect(screen.page.locator(".sprites > .sprite")).to_have_count(len(scene.sprites))


def test_a_hint_can_be_played_without_its_steps(open_game):
    screen = open_game(record=record_of(OPEN_GAME, 60))
    screen.do("hint")
    screen.follow_the_hint()
    assert screen.state()["revision"] == 1
    expect(screen.page.locator(".advice, .plan .sprite").locator("visible=true")).to_have_count(0)


def test_the_replay_winds_by_slider_keys_and_play_and_a_game_goes_on_from_there(open_game):
    match = played(SECRET_GAME)
    screen = open_replay(open_game, match)
    shows(screen, match, 0)
    screen.page.locator("[name=step]").fill("60")
    shows(screen, match, 60)
    screen.page.locator("[name=step]").blur()
    screen.page.keyboard.press("ArrowLeft")
    shows(screen, match, 59)
    screen.do("run")
    expect(screen.page.locator(".moment")).not_to_contain_text("move 59 of")
    screen.page.locator("[name=step]").fill("0")
    screen.do("turn-next")
    at = int(screen.page.input_value("[name=step]"))
    assert [match.state_at(count).turn for count in (at - 1, at)] == [1, 2]
    with screen.page.expect_navigation():
        screen.do("play-on")
    assert screen.view() == match.ruleset.view(match.state_at(at), 1)


def test_a_tutorial_takes_only_the_marked_tap_goes_back_and_survives_a_reload(open_tutorial):
    tutorial = open_tutorial(OPEN_GAME, games.presenter(OPEN_GAME).tutorials[0].key)
    opening = tutorial.text(".lesson")
    while tutorial.rest() != "asking":
        tutorial.advance()
    lesson = tutorial.text(".lesson")
    tutorial.touch("hex:M4")
    expect(tutorial.page.locator(".notice")).to_contain_text("marked")
    tutorial.page.reload()
    expect(tutorial.page.locator(".lesson")).to_have_text(lesson)
    while tutorial.page.locator("[data-do=previous]").is_visible():
        tutorial.answered(lambda: tutorial.do("previous"))
    assert tutorial.text(".lesson") == opening

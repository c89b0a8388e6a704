"""On a phone, upright or on its side, all that is asked is in sight: words, buttons and lit targets."""

import json
from pathlib import Path

import pytest

from skerry import games
from skerry.core.language import LANGUAGES
from skerry.core.record import write_record
from skerry.games.islet.page.menus.required_choices import REQUIRED_CHOICES
from skerry.games.survive.rules import table as survive
from skerry.page.tutorials import course
from tests.browser.asked import LONG_NAMES, as_sent, beside_the_board, on_the_screen, with_a_hint
from tests.browser.driver import BoardScreen
from tests.browser.scenes import OPEN_GAME, SECRET_GAME, record_of
from tests.games.islet.positions import solo

SMALLEST = [(360, 640), (640, 360)]
SCREENS = [*SMALLEST, (390, 720), (720, 390)]
SIGHT = (Path(__file__).parent / "sight.js").read_text("utf-8")
LONGEST = {"locale": "es"}
HINTED = {
    OPEN_GAME: ["Get the pawns to", "The shark at is", "The new boat has"],
    SECRET_GAME: ["Tap a egg to", "Secure a card with"],
}
MOST_SEATS = {OPEN_GAME: 3, SECRET_GAME: 4}


def each_screen(page, screens):
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}"


def unseen(page, what):
    """What is out of sight on any screen, as the page is."""
    page.evaluate(SIGHT)
    lacks = {screen: page.evaluate("sight.lacks()") for screen in each_screen(page, SCREENS)}
    return [f"{screen} {what}: {names}" for screen, names in lacks.items() if names]


def unseen_at(page, moments, language):
    """The same for each of some moments, which the page is sent as if by its server."""
    page.evaluate(SIGHT)
    page.evaluate("moments => sight.takeOver(moments)", json.dumps(moments))
    screens = SCREENS if language == LONGEST["locale"] else SMALLEST
    surveys = {screen: page.evaluate("sight.survey()") for screen in each_screen(page, screens)}
    return [
        f"{screen} {kind}: {names}"
        for screen, lacks in surveys.items()
        for kind, names in lacks.items()
        if names
    ]


def crowded_table(open_game, game, language="es", **more):
    players = MOST_SEATS[game]
    request = {"game": game, "options": {"players": players}, "names": list(LONG_NAMES[:players]), "seed": 1}
    return open_game("touch", browser={"locale": language}, **request | more)


def test_the_examples_come_from_every_phase_that_asks():
    phases = {game: {each.match.state.phase for each in on_the_screen(game).values()} for game in games.NAMES}
    by_chance = {each.match.state.phase for each in beside_the_board(OPEN_GAME).values()}
    assert phases[SECRET_GAME] > set(REQUIRED_CHOICES)
    assert phases[OPEN_GAME] | by_chance >= set(range(survive.OVER)) - {
        survive.NAMING_BUILDERS
    }  # They are named by taps.


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", games.NAMES)
def test_every_kind_of_question(open_game, game, language):
    screen = crowded_table(open_game, game, language)
    screen.ready()
    found = on_the_screen(game)
    moments = {kind: as_sent(moment, language) for kind, moment in found.items()}
    for kind in HINTED[game]:
        moments |= {f"a {card} at {kind}": sent for card, sent in with_a_hint(found[kind], language).items()}
    assert unseen_at(screen.page, moments, language) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_order_and_question_of_the_companion(open_game, language):
    start = games.new_match(OPEN_GAME, {"players": 3}, 1)
    screen = open_game(
        "touch", position=start.ruleset.write_position(start.state), manual=True, browser={"locale": language}
    )
    moments = {kind: as_sent(moment, language) for kind, moment in beside_the_board(OPEN_GAME).items()}
    assert unseen_at(screen.page, moments, language) == []


def test_the_curtain_and_the_sheets_hold_the_longest_names(open_game):
    screen = crowded_table(open_game, SECRET_GAME)
    found = unseen(screen.page, "curtain")
    screen.do("players")
    found += unseen(screen.page, "players")
    assert found == []


def test_a_warning(open_game):
    screen = open_game("touch", game=OPEN_GAME, seed=1, browser=LONGEST)
    screen.touch("end")
    screen.rest(["warning"])
    assert unseen(screen.page, "warning") == []


def test_the_tier_of_a_solo_game_that_is_won(open_game):
    match = games.match_from_position(solo(cards={"leaves": 3}, secured={"leaves": 1}, free_eggs=0), seed=1)
    while not match.over:
        moves = match.legal_moves()
        match.play(next((move for move in moves if move.startswith(("lay", "toll"))), moves[-1]))
    page = open_game("touch", record=write_record(match), browser=LONGEST).page
    page.locator(".ending [aria-current=true]").wait_for()
    assert unseen(page, "tier") == []


@pytest.mark.parametrize(("game", "players"), [(OPEN_GAME, 1), (SECRET_GAME, 4)])
def test_an_ending(open_game, game, players):
    record = record_of(game, players=players) | {"names": list(LONG_NAMES[:players])}
    assert unseen(open_game("touch", record=record, browser=LONGEST).page, f"ending {game} {players}") == []


@pytest.mark.parametrize(
    ("game", "key"), [(game, each.key) for game in games.NAMES for each in games.presenter(game).tutorials]
)
@pytest.mark.parametrize("screen", SMALLEST, ids=["upright", "on its side"])
def test_every_stop_of_a_tutorial(open_tutorial, game, key, screen):
    viewport = dict(zip(("width", "height"), screen, strict=True))
    page = open_tutorial(game, key, "touch", browser=LONGEST | {"viewport": viewport}).page
    page.evaluate(SIGHT)
    lacks = page.evaluate("sight.learn()")
    assert len(lacks) >= len(course(game, key).stops)
    assert [f"stop {number}: {names}" for number, names in enumerate(lacks) if names] == []


@pytest.mark.parametrize(
    ("game", "key"), [(game, each.key) for game in games.NAMES for each in games.editors(game)]
)
def test_an_editor(server, new_page, game, key):
    editor = BoardScreen(new_page("touch", **LONGEST), "touch")
    editor.page.goto(f"{server.url}/box/{game}/{key}")
    editor.rest()
    assert unseen(editor.page, f"sheet {game} {key}") == []

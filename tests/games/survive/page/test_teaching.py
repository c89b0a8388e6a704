"""The guided game and the rules."""

import re

import pytest

from skerry import games
from skerry.core.language import LANGUAGES, Voice, speaking
from skerry.games.survive.rulebook import FOLDER
from skerry.games.survive.rules.pieces import BACKS_IN_THE_BOX
from skerry.page.tutorials import course
from tests.games.survive.page.tapping import PRESENTER


def test_the_tutorials_taps_play_its_moves_and_win():
    taught = course("survive", "first")
    script = [move for lesson in taught.tutorial.lessons for move in (*lesson.moves, *lesson.reply)]
    assert [step.entry for step in taught.match.steps] == script
    assert taught.match.result["winners"] == [0]


def test_each_tap_of_the_tutorial_is_on_offer_without_a_warning():
    taught = course("survive", "first")
    for stop in (stop for stop in taught.stops if stop.taps is not None):
        view = taught.match.ruleset.view(taught.match.state_at(stop.steps), 0)
        warnings = {choice.tap: choice.warning for choice in PRESENTER.prompt(view, stop.taps).choices}
        assert warnings[stop.pointed[0]] == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_draw_every_picture_with_the_artists_symbols(language):
    with speaking(Voice(language, notation=False)):
        html = PRESENTER.rulebook_html()
    symbols = set(re.findall(r' id="([^"]+)"', games.artist("survive").symbols()))
    assert set(re.findall(r'href="#([^"]+)"', html)) <= symbols
    assert html.count("<figure>") == 6
    assert "<!--" not in html
    assert "|" not in html


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_count_the_backs_as_the_engine_does(language):
    source = (FOLDER / f"{language}.md").read_text("utf-8")
    rows = re.findall(r"icon back-([\w-]+) --> [^|]+\| (\d), (\d), (\d) \|", source)
    assert {back: tuple(map(int, counts)) for back, *counts in rows} == BACKS_IN_THE_BOX

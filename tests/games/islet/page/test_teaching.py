"""The guided games and the rules."""

import re

import pytest

from skerry import games
from skerry.core.language import LANGUAGES, Voice, speaking
from skerry.games.islet.art import ARTIST
from skerry.games.islet.format.ids import ISLETS, write_condition
from skerry.games.islet.page import PRESENTER
from skerry.games.islet.text.names import condition_text
from tests.games.islet.page.tapping import at


@pytest.mark.parametrize("tutorial", PRESENTER.tutorials, ids=lambda tutorial: tutorial.key)
def test_a_guided_game_points_at_real_things_and_ends_in_a_win(tutorial):
    match = at(tutorial.start)
    for lesson in tutorial.lessons:
        if not lesson.moves:
            assert all(PRESENTER.explain(match.view(0), tap) for tap in lesson.taps)
        match.play(*lesson.moves, *lesson.reply)
    assert match.result["winners"] == [0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_are_drawn_with_the_art_and_list_the_engines_condition_cards(language):
    settings = games.new_match("islet", {"players": 1}, 1).state.settings
    with speaking(Voice(language, notation=False)):
        html = PRESENTER.rulebook_html()
        cards = map(write_condition, range(len(settings.conditions)))
        sides = [condition_text(settings, card, islet) for card in cards for islet in ISLETS]
    assert re.findall(r'<td>([^<]+) <svg class="icon condition"', html) == sides
    assert set(re.findall(r'href="#([\w-]+)', html)) <= set(re.findall(r'id="([\w-]+)', ARTIST.symbols()))
    assert "<!--" not in html
    assert "Thomas Dagenais-Lespérance" in html

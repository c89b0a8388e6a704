"""What holds for every game's art: sound SVG that the page's policy allows, drawn from any view."""

import re
from xml.etree import ElementTree

import pytest

from skerry import games
from skerry.core.kit import drawing
from skerry.core.language import Voice, speaking
from tests.games.views import TABLES, defined, played, used

MOST_SYMBOL_BYTES = 50_000
every_game = pytest.mark.parametrize("name", games.NAMES)
every_table = pytest.mark.parametrize("table", TABLES)


def assert_stands_alone(document):
    root = ElementTree.fromstring(document)
    assert root.tag == f"{{{drawing.NAMESPACE}}}svg"
    assert used(document) <= set(defined(document))
    assert not re.search("style|<script|<filter", document)


@every_game
def test_symbols_are_small_unique_and_named_after_their_game(name):
    symbols = games.artist(name).symbols()
    ids = defined(symbols)
    assert len(symbols.encode()) < MOST_SYMBOL_BYTES
    assert len(ids) == len(set(ids))
    assert [each for each in ids if not each.startswith(f"{name}-")] == []


@every_game
def test_a_cover_is_a_wide_picture(name):
    artist = games.artist(name)
    cover = artist.cover()
    assert cover.bounds.width > 1.5 * cover.bounds.height
    assert_stands_alone(drawing.document(artist, cover))


@every_table
def test_views_draw_as_documents_that_stand_alone(table):
    name, views = played(table)
    for view in views[::10]:
        assert_stands_alone(drawing.standalone(games.artist(name), view))


@every_table
def test_keys_and_taps_are_unique_and_taps_are_labelled_and_in_sight(table):
    name, views = played(table)
    for view in views:
        box, sprites = games.artist(name).scene(view)
        tapped = [sprite for sprite in sprites if sprite.tap]
        assert len({sprite.key for sprite in sprites}) == len(sprites)
        assert len({sprite.tap for sprite in tapped}) == len(tapped)
        assert all(sprite.label for sprite in tapped)
        assert all(0 < s.x - box.x < box.width and 0 < s.y - box.y < box.height for s in tapped)


@every_table
def test_labels_follow_the_language_and_never_hold_ids(table):
    name, views = played(table)
    spoken = {}
    for language in ("en", "es"):
        with speaking(Voice(language)):
            sprites = games.artist(name).scene(views[len(views) // 2]).sprites
        spoken[language] = {sprite.label for sprite in sprites if sprite.tap}
        assert not re.search(r"\b[A-Mbgry]\d|\d,-?\d", " ".join(sprite.label for sprite in sprites))
    assert not spoken["en"] & spoken["es"]


@every_table
@pytest.mark.parametrize("notation", [True, False])
def test_coordinates_show_only_with_notation(table, notation):
    name, views = played(table)
    with speaking(Voice(notation=notation)):
        assert ("<text" in drawing.inline(games.artist(name).scene(views[0]))) == notation


@every_table
def test_two_pictures_in_one_notebook_share_no_id(table):
    name, views = played(table)
    first, second = (drawing.standalone(games.artist(name), view) for view in (views[0], views[-1]))
    assert set(defined(first)).isdisjoint(defined(second))


def test_an_icon_is_named_by_its_label_or_hidden_from_screen_readers():
    label = '<b>"Ana" & co'
    assert ElementTree.fromstring(drawing.icon("any", label)).get("aria-label") == label
    assert ElementTree.fromstring(drawing.icon("any")).get("aria-hidden") == "true"


def test_a_symbol_takes_the_pen_of_its_file_and_a_part_does_not(tmp_path):
    path = tmp_path / "art.svg"
    path.write_text(
        f'<svg xmlns="{drawing.NAMESPACE}" stroke="red" stroke-width="3">'
        '<defs><path id="part" d="M0 0\n   1 1"/></defs><g id="whole" stroke-width="5"/></svg>'
    )
    part, whole = ElementTree.fromstring(f"<defs>{drawing.read_symbols([path])}</defs>")
    assert part.attrib == {"id": "part", "d": "M0 0 1 1"}
    assert whole.attrib == {"id": "whole", "stroke": "red", "stroke-width": "5"}

"""An owner's deck: what its tests mean, how its file is read, and what is refused."""

import json
import re
import time

import pytest

import skerry
from skerry import BadOptions, BadPosition
from skerry.core.language import Voice, speaking
from skerry.games.islet.format.deck.vocabulary import TESTS
from skerry.games.islet.format.view import settings_in
from skerry.games.islet.text.names import condition_text
from tests.games.islet.decks import EXAMPLE, LOPSIDED, TIDE_POOLS, deck_of
from tests.games.islet.positions import played, solo, stack

AROUND_THE_BIRD = {
    "day:0,0": stack("water-leaves", 2),
    "day:1,0": stack("water-flowers", 3, egg=0),
    "day:-1,0": stack("sand-flowers", 1),
    "night:0,0": stack("clay-leaves"),
}
MEASURED = {
    "height": 2,
    "patch": 2,
    "sea": 1,
    "eggs": 1,
    "higher": 1,
    "lower": 1,
    "water_beside": 1,
    "sand_beside": 1,
    "clay_beside": 0,
    "same_terrain": 1,
    "terrains_beside": 2,
    "leaves_beside": 0,
    "branches_beside": 0,
    "flowers_beside": 2,
    "same_nest": 0,
    "nests_beside": 1,
}
CLEAN = EXAMPLE.read_text("utf-8")
SPANISH = {
    "cards": "cartas",
    "tiles": "losetas",
    "name": "nombre",
    "day": "día",
    "night": "noche",
    "any": "alguna",
    "terrain": "terreno",
    "nest": "nido",
    "height": "altura",
    "sea": "mar",
    "water": "Agua",
    "sand": "arena",
    "clay": "ARCILLA",
    "leaves": "hojas",
    "branches": "ramas",
    "flowers": "flores",
    "higher": "más_altas",
    "water_beside": "agua_al_lado",
}
RETYPED = {
    "a mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "capitals": re.sub(r"\b[a-z_]+\b", lambda word: word[0].upper(), CLEAN)
    .replace("POOLS", "pools")
    .encode(),
    "Spanish": re.sub(r"\w+", lambda word: SPANISH.get(word[0], word[0]), CLEAN).encode("cp1252"),
    "a phone's quotes": re.sub(r'"(.*?)"', r"“\1”", CLEAN).replace(" = ", "\xa0= ").encode(),
    "amounts in words": CLEAN.replace('+"', ' or more"').replace('"2-3"', '"2 – 3"').encode(),
    "counts in quotes": re.sub(r"= (\d+)$", r'= "\1"', CLEAN, flags=re.MULTILINE).encode(),
}


def stored(deck, **options):
    return skerry.new_game("islet", deck=deck, **{"players": 1} | options).position()["options"]["deck"]


def holds(side):
    table = {"tiles": AROUND_THE_BIRD, "options": {"deck": deck_of(side)}}
    game = played(solo(table=table, cards={"leaves": 3}), "toll bag")
    return "lay leaves leaves leaves" in game.legal_moves()


def text_of(side, **more):
    view = skerry.new_game("islet", players=1, deck=deck_of(side, **more)).view(0)
    return condition_text(settings_in(view), "c1", "day")


def test_every_test_that_counts_is_tried():
    assert MEASURED.keys() == TESTS.keys() - {"terrain", "nest"}


@pytest.mark.parametrize(("test", "value"), MEASURED.items())
def test_a_test_measures_what_the_manual_says(test, value):
    assert [amount for amount in range(test in ("height", "patch"), 4) if holds({test: amount})] == [value]
    assert holds({test: f"{value}+"})
    assert not holds({test: f"{value + 1}+"})
    assert f"`{test}`" in (EXAMPLE.parents[1] / "docs/decks.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("side", "expected"),
    [
        ({"terrain": ["clay", "water"]}, True),
        ({"nest": ["branches", "flowers"]}, False),
        ({"terrain": "water", "height": "3-5"}, False),
        ({"any": [{"terrain": "clay"}, {"height": "1-2"}]}, True),
        ({"any": {"terrain": "clay", "height": 2}}, True),
        ({"any": [{"terrain": "clay", "height": 2}, {"sea": 0}]}, False),
        ({"nest": "flowers", "any": [{"sea": 1}, {"height": 2}]}, False),
        ({"all": [{"any": [{"sea": 0}, {"sea": 1}]}, {"any": [{"eggs": 3}, {"nest": "leaves"}]}]}, True),
    ],
)
def test_all_and_any_combine(side, expected):
    assert holds(side) == expected
    assert holds(stored(deck_of(side))["cards"][0]["day"]) == expected


def test_a_side_is_put_into_words():
    side = {"any": [{"sea": 0}, {"flowers_beside": "2+"}], "terrain": ["clay", "water"]}
    assert text_of(side) == (
        "On water or clay, and also (with no sea beside it; or beside 2 or more nests of flowers)"
    )
    with speaking(Voice("es")):
        assert text_of({"same_nest": 1}, name="Prado") == "Prado: junto a exactamente 1 nido como el suyo"


def test_the_example_is_stored_as_it_is_written():
    assert stored(EXAMPLE) == TIDE_POOLS


@pytest.mark.parametrize("content", RETYPED.values(), ids=RETYPED)
def test_a_file_as_people_type_it_reads_like_a_clean_one(tmp_path, content):
    (tmp_path / "mine.toml").write_bytes(content)
    assert json.dumps(stored(tmp_path / "mine.toml")) == json.dumps(stored(EXAMPLE))


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        (
            '"clay", lower',
            '"mud", lower',
            'card 13 ("Crag"), day, terrain: expected water, sand or clay, not',
        ),
        ('lower = "1+"', 'lowre = "1+"', 'card 13 ("Crag"), day: expected terrain, nest, height'),
        ('lower = "1+"', "lower = 4", 'card 13 ("Crag"), day, lower: expected an amount from 0 to 3'),
        ('lower = "1+"', 'lower = "2-1"', 'card 13 ("Crag"), day, lower: expected an amount'),
        ('lower = "1+"', "lower = true", 'card 13 ("Crag"), day, lower: expected an amount'),
        ('lower = "1+"', 'terreno = "agua"', 'card 13 ("Crag"), day: "terreno" is given twice'),
        ('lower = "1+"', "lower = 1+", "[[cards]] number 13, line 71, "),
        ('night = { height = "3+" }', "", 'card 13 ("Crag"), night: this is missing'),
        ('night = { height = "3+" }', "night = {}", 'card 13 ("Crag"), night: add at least one test'),
        ('night = { height = "3+" }', 'night = "tall"', 'card 13 ("Crag"), night: expected tests between'),
        ("[tiles]", "[[cards]]\n[tiles]", "cards: 14 entries are too many; the limit is 13"),
        ("water-leaves = 8", "water-leaves = 9", "tiles: the tiles add up to 91, and the box has 90"),
        ("water-leaves = 8", "", "tiles: say how many there are of water-leaves"),
        (CLEAN, 'name = "Bare"', "a deck needs cards, a mix of tiles, or both"),
        (CLEAN, "[cards]\nday = { sea = 1 }", "cards: each card begins with [[cards]]"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_file_gets_the_file_the_card_and_the_cause(tmp_path, right, wrong, complaint):
    path = tmp_path / "mine.toml"
    path.write_text(CLEAN.replace(right, wrong), "utf-8")
    with pytest.raises(BadOptions, match=re.escape(f"{path}: {complaint}")):
        stored(path)


def nested(levels):
    side = {"sea": 1}
    for level in range(levels):
        side = {("any", "all")[level % 2]: [side, {"eggs": level % 4}]}
    return side


@pytest.mark.parametrize(
    ("deck", "complaint"),
    [
        (deck_of(dict.fromkeys(list(MEASURED)[:9], 1)), "at most 8 tests"),
        (deck_of(nested(4)), "at most 3 levels"),
        (deck_of(nested(5000)), "at most 3 levels"),
        (deck_of({"sea": 1}, name="x" * 41), "at most 40 characters"),
        (deck_of({"sea": 1}, name="\x1b[2J"), "one line of text"),
        (deck_of({"sea": 1}, cards=9), "each of the 10 eggs needs a card, and this deck has only 9"),
        ({"tiles": LOPSIDED | {"water-leaves": 32, "sand-leaves": 30}}, "from 0 to 31"),
        (b"cards = " + b"[" * 60_000, "nested deeper"),
        (b"[tiles]\n" + b"a." * 30_000 + b"a = 1", "nested deeper"),
        (b"name = " + b"1" * 60_000, "too long"),
        (b"#" * 64_001, "64 kB"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_limit_refuses_quickly(tmp_path, deck, complaint):
    if isinstance(deck, bytes):
        (tmp_path / "big.toml").write_bytes(deck)
        deck = tmp_path / "big.toml"
    began = time.process_time()
    with pytest.raises(BadOptions, match=complaint):
        stored(deck)
    assert time.process_time() - began < 1


def test_what_is_at_the_limits_is_taken_and_read_again():
    for side in (nested(3), dict.fromkeys(list(MEASURED)[:8], 1)):
        deck = stored(deck_of(side, cards=6, name="x" * 40), easy=True)
        assert stored(deck, easy=True) == deck


def test_text_is_never_taken_for_the_name_of_a_file():
    with pytest.raises(BadPosition, match=r"options\.deck: give the content of the file"):
        skerry.from_position(solo(table={"options": {"deck": str(EXAMPLE)}}))


def test_the_mix_is_what_is_dealt_and_what_a_position_is_held_to():
    position = skerry.new_game("islet", seed=1, deck={"tiles": LOPSIDED}).position()
    tiles = [stack["tile"] for stack in position["tiles"].values()]
    tiles += [tile for seat in position["seats"] for tile in seat["reserve"]]
    assert {tile: tiles.count(tile) + position["bag"].get(tile, 0) for tile in LOPSIDED} == LOPSIDED
    position["bag"]["sand-flowers"] = 1
    with pytest.raises(BadPosition, match='1 of "sand-flowers", and the box has 0'):
        skerry.from_position(position)


def test_rivals_take_only_the_tiles():
    assert stored(TIDE_POOLS, players=3) == {"name": "Tide pools", "tiles": TIDE_POOLS["tiles"]}
    with pytest.raises(BadOptions, match="for the solo game: players=1"):
        stored(deck_of({"sea": 1}), players=2)


def test_a_position_names_only_the_cards_that_its_deck_has():
    table = {"options": {"easy": True, "deck": deck_of({"sea": 1}, cards=6)}}
    with pytest.raises(BadPosition, match='from c1 to c6, not "c10"'):
        skerry.from_position(solo(table=table))

"""The words of a deck. Files depend on them, so the Spanish ones are here and not in a catalogue."""

import re
from collections.abc import Iterable, Mapping

from skerry.core.io.toml import unaccented
from skerry.games.islet.format import ids
from skerry.games.islet.rules import conditions
from skerry.games.islet.rules.conditions import NO_LIMIT
from skerry.games.islet.rules.pieces import CARD_KINDS, TERRAINS
from skerry.games.islet.rules.spots import SIDES

ALL, ANY = "all", "any"
TESTS = {
    "terrain": conditions.TERRAIN,
    "nest": conditions.NEST,
    "height": conditions.HEIGHT,
    "patch": conditions.PATCH,
    "sea": conditions.SEA_BESIDE,
    "eggs": conditions.EGGS_BESIDE,
    "higher": conditions.HIGHER_BESIDE,
    "lower": conditions.LOWER_BESIDE,
    **{f"{name}_beside": conditions.CARD_BESIDE + card for card, name in enumerate(ids.CARDS)},
    "same_terrain": conditions.SAME_TERRAIN_BESIDE,
    "same_nest": conditions.SAME_NEST_BESIDE,
    "terrains_beside": conditions.TERRAINS_BESIDE,
    "nests_beside": conditions.NESTS_BESIDE,
}
TEST_OF = {measure: test for test, measure in TESTS.items()}
KINDS = {conditions.TERRAIN: range(TERRAINS), conditions.NEST: range(TERRAINS, CARD_KINDS)}
"""The measures that are tested with names, and the cards that have those names."""

_CARD_SYNONYMS = {
    "water": ("agua", "agua dulce"),
    "sand": ("arena",),
    "clay": ("arcilla",),
    "leaves": ("hojas",),
    "branches": ("ramas",),
    "flowers": ("flores",),
}
_SYNONYMS: dict[str, tuple[str, ...]] = {
    "name": ("nombre",),
    "cards": ("card", "cartas", "carta"),
    "tiles": ("losetas",),
    "day": ("día",),
    "night": ("noche",),
    ALL: ("all of", "todas"),
    ANY: ("any of", "alguna"),
    "terrain": ("terreno",),
    "nest": ("nido",),
    "height": ("altura",),
    "patch": ("zona",),
    "sea": ("mar",),
    "eggs": ("huevos",),
    "higher": ("más altas",),
    "lower": ("más bajas",),
    "same_terrain": ("mismo terreno",),
    "same_nest": ("mismo nido",),
    "terrains_beside": ("terrenos al lado",),
    "nests_beside": ("nidos al lado",),
    **_CARD_SYNONYMS,
    **{f"{card}_beside": (f"{names[0]} al lado",) for card, names in _CARD_SYNONYMS.items()},
}
_LONGEST_WORD = 60


def span_of(measure: int) -> range:
    """The values of a measure that is tested with numbers."""
    return range(1, NO_LIMIT + 1) if measure in (conditions.HEIGHT, conditions.PATCH) else range(SIDES + 1)


def _plain(text: str) -> str:
    return " ".join(re.split(r"[\s_–—-]+", unaccented(text[:_LONGEST_WORD]).lower())).strip()


def _spellings(word: str) -> Iterable[str]:
    return map(_plain, (word, *_SYNONYMS.get(word, ())))


def _tile_spellings(tile: str) -> Iterable[str]:
    terrain, nest = tile.split("-")
    return (f"{first} {second}" for first in _spellings(terrain) for second in _spellings(nest))


_MEANINGS: Mapping[str, str] = {
    **{spelling: word for word in _SYNONYMS for spelling in _spellings(word)},
    **{spelling: tile for tile in ids.TILES for spelling in _tile_spellings(tile)},
}


def meaning_of(typed: object) -> str | None:
    """The word that somebody meant, whatever its language, letter case, accents and hyphens."""
    return _MEANINGS.get(_plain(typed)) if isinstance(typed, str) else None

"""A whole deck: its name, its cards and its tiles, from data and back."""

import re
import unicodedata
from typing import NamedTuple

from skerry.core.io.fields import Field, Json, quoted
from skerry.core.language import _, all_of
from skerry.games.islet.format import ids
from skerry.games.islet.format.deck.sides import members, read_side, within, write_side
from skerry.games.islet.format.deck.vocabulary import meaning_of
from skerry.games.islet.rules.conditions import OUR_DECK, ConditionCard
from skerry.games.islet.rules.pieces import MOST_IN_A_BUNDLE, TILES_IN_THE_BOX, count, one, total

MOST_CARDS = len(OUR_DECK)
"""As many as the box has, and as the learning environments have room for."""
LONGEST_NAME = 40


class Deck(NamedTuple):
    name: str
    cards: list[ConditionCard]
    """With none, the game keeps Skerry's."""
    tiles: int
    """A bundle. With none, the game keeps I2's."""


def read_deck(field: Field) -> Deck:
    parts = deck_parts(field)
    cards = [_read_card(card) for card in card_parts(field, parts["cards"])]
    tiles = 0 if parts["tiles"].value is None else check_mix(read_counts(parts["tiles"]), parts["tiles"])
    if not cards and not tiles:
        field.refuse(_("a deck needs cards, a mix of tiles, or both"))
    return Deck(read_name(parts["name"]), cards, tiles)


def deck_parts(field: Field) -> dict[str, Field]:
    absent = {"name": "", "cards": (), "tiles": None}
    return {word: within(field, word, value) for word, value in absent.items()} | members(field, absent)


def card_parts(deck: Field, cards: Field) -> list[dict[str, Field]]:
    """The name and the sides of each card, still to be read."""
    if isinstance(cards.value, dict):
        cards.refuse(_("each card begins with [[cards]], in double brackets"))
    found = []
    for number, entry in enumerate(cards.items(MOST_CARDS), 1):
        card = within(deck, _title(number, entry.value), entry.value)
        absent = {"name": "", **dict.fromkeys(ids.ISLETS)}
        found.append(
            {word: within(card, word, value) for word, value in absent.items()} | members(card, absent)
        )
    return found


def _title(number: int, card: object) -> str:
    names = (
        [value for key, value in card.items() if meaning_of(key) == "name"] if isinstance(card, dict) else []
    )
    title = _("card {number}", number=number)
    return f"{title} ({quoted(names[0])})" if names and names[0] else title


def _read_card(parts: dict[str, Field]) -> ConditionCard:
    day, night = (read_side(present(parts[side])) for side in ids.ISLETS)
    return ConditionCard(day, night, read_name(parts["name"]))


def present(field: Field) -> Field:
    if field.value is None:
        field.refuse(_("this is missing"))
    return field


def read_name(field: Field) -> str:
    if isinstance(field.value, str):
        tidy = " ".join(unicodedata.normalize("NFC", field.value[: 10 * LONGEST_NAME]).split())
        field = Field(tidy, field.path, field.error)
    return field.text(LONGEST_NAME)


def read_counts(field: Field) -> int:
    """A bundle of tiles, whatever they add up to."""
    counts = members(field, ids.TILES)
    if missing := [tile for tile in ids.TILES if tile not in counts]:
        field.refuse(_("say how many there are of {tiles}, even if it is 0", tiles=all_of(missing)))
    return sum(one(tile) * _read_count(counts[name]) for tile, name in enumerate(ids.TILES))


def _read_count(field: Field) -> int:
    """In quotes or not, like the amount of a test."""
    if isinstance(field.value, str) and re.fullmatch(r"[0-9]{1,3}", field.value.strip()):
        field = Field(int(field.value), field.path, field.error)
    return field.whole(0, MOST_IN_A_BUNDLE)


def check_mix(tiles: int, field: Field) -> int:
    """I2: whatever the mix, the box has ninety."""
    if total(tiles) != TILES_IN_THE_BOX:
        reason = _("the tiles add up to {found}, and the box has {most}")
        field.refuse(reason.format(found=total(tiles), most=TILES_IN_THE_BOX))
    return tiles


def write_deck(deck: Deck) -> Json:
    """What is not used is left out."""
    cards = [
        _without_blanks({"name": card.name, "day": write_side(card.day), "night": write_side(card.night)})
        for card in deck.cards
    ]
    return _without_blanks({"name": deck.name, "cards": cards, "tiles": deck.tiles and write_mix(deck.tiles)})


def write_mix(tiles: int) -> dict[str, int]:
    return {name: count(tiles, tile) for tile, name in enumerate(ids.TILES)}


def _without_blanks(table: Json) -> Json:
    return {word: value for word, value in table.items() if value}

"""The reference cards that lie beside the board: the conversions, the mix, and solo's conditions."""

from functools import cache, lru_cache

from markupsafe import Markup

from skerry.core.kit.drawing import icon
from skerry.core.language import _, capitalised, ngettext, voice
from skerry.games.islet.art import tile_svg
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import View, settings_in
from skerry.games.islet.page import pictures, taps
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.rules.payments import unit_prices
from skerry.games.islet.rules.pieces import CARD_KINDS, one
from skerry.games.islet.text.names import (
    card_name,
    cards_name,
    condition_text,
    deck_notice,
    islet_name,
    tile_name,
)

LONGEST_TEXT_ABREAST = 60
"""An islet's two cards lie side by side, unless one says more than this."""
LIGHTS = {"day": "islet-sun", "night": "islet-moon"}


def section(heading: str, content: str) -> Markup:
    return Markup('<section><h2 class="caption">{}</h2>{}</section>').format(heading, content)


def _note(*sentences: str) -> Markup:
    """For the catalogue's own sentences, which hold nothing that a user wrote."""
    return Markup('<p class="muted">{}</p>').format(Markup(" ".join(sentences)))


def conditions(view: View) -> Markup:
    settings, cards, bird = settings_in(view), view["conditions"], view["seats"][0]["bird"] or ""
    islets = Markup().join(
        _islet(settings, islet, tuple(cards[islet]), bird.startswith(islet), voice().language)
        for islet in ids.ISLETS
    )
    star = _("A star marks each free tile that meets a card.")
    deck = ngettext("{n} more card in the deck.", "{n} more cards in the deck.", len(cards["deck"]))
    note = _note(star, deck, deck_notice(settings))
    return Markup('<section class="islet-conditions">{}{}</section>').format(islets, note)


def condition_card(settings: Settings, card: str, islet: str) -> Markup:
    """Its picture, and its line of text."""
    text = condition_text(settings, card, islet)
    return Markup("{}<span>{}</span>").format(pictures.condition(settings, card, islet), text)


@lru_cache(maxsize=512)
def _islet(settings: Settings, islet: str, cards: tuple[str, ...], has_bird: bool, language: str) -> Markup:
    """`language` is that of the current voice, for the cache."""
    bird = icon("islet-bird-0", _("The bird is here")) if has_bird else ""
    item = Markup('<div class="islet-condition" data-tap="{}:{}">{}</div>')
    items = Markup().join(
        item.format(taps.CONDITION, card, condition_card(settings, card, islet)) for card in cards
    )
    empty = _note(_("No card here: lay on the other islet to bring more."))
    heading = icon(LIGHTS[islet]) + capitalised(islet_name(islet)) + bird
    wordy = any(len(condition_text(settings, card, islet)) > LONGEST_TEXT_ABREAST for card in cards)
    html = Markup('<h2 class="caption">{}</h2><div class="islet-pair{}">{}</div>')
    return html.format(heading, " islet-wordy" * wordy, items or empty)


def mix(view: View) -> Markup:
    """What the box holds, if a deck has changed that. A guest has no other way to know."""
    counts = view["options"].get("deck", {}).get("tiles")
    if not counts:
        return Markup()
    tiles = Markup().join(
        Markup("<li>{}{}</li>").format(tile_svg(tile, tile_name(tile)), number)
        for tile, number in counts.items()
    )
    return section(_("The tiles in this box"), Markup('<ul class="islet-mix">{}</ul>').format(tiles))


def conversions(chaining: bool) -> Markup:
    return _conversions(chaining, voice().language)


@cache
def _conversions(chaining: bool, language: str) -> Markup:
    rule = _("A step onto a terrain costs 1 card of it, and an egg costs 3 of its nest.")
    chains = _("A card made this way can be converted again.") if chaining else ""
    return section(_("Paying with other cards"), _conversion_table() + _note(rule, chains))


def _conversion_table() -> Markup:
    """Each card, and the cards that stand in for it without chaining."""
    rows = Markup()
    for card in range(CARD_KINDS):
        name = ids.CARDS[card]
        ways = [tuple(ids.write_cards(price)) for price in unit_prices(card, False) if price != one(card)]
        stand_ins = Markup("<i>/</i>").join(pictures.fan(way, cards_name(way)) for way in ways)
        rows += Markup("<li>{}<i>=</i>{}</li>").format(pictures.fan((name,), card_name(name)), stand_ins)
    return Markup('<ul class="islet-conversions">{}</ul>').format(rows)

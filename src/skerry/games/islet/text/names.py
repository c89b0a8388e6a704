"""What people call Islet's pieces, in the current voice. Each function takes the ids of positions."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from skerry.core.language import N_, _, all_of, capitalised, ngettext, one_of, pgettext, voice
from skerry.core.native.bits import listed
from skerry.games.islet.format import ids
from skerry.games.islet.rules import conditions
from skerry.games.islet.rules.conditions import (
    CARD_BESIDE,
    NO_LIMIT,
    OUR_DECK,
    AllOf,
    Among,
    AnyOf,
    Between,
    Condition,
    counts_a_card,
)
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.rules.pieces import is_terrain


def card_name(card: str) -> str:
    """A terrain or a nest, or the card that shows it: "water"."""
    return _card_names(voice().language)[card]


@cache
def _card_names(_language: str) -> dict[str, str]:
    return {
        "water": pgettext("resource", "water"),
        "sand": pgettext("resource", "sand"),
        "clay": pgettext("resource", "clay"),
        "leaves": pgettext("resource", "leaves"),
        "branches": pgettext("resource", "branches"),
        "flowers": pgettext("resource", "flowers"),
    }


def cards_name(cards: Iterable[str] | Mapping[str, int]) -> str:
    """A list of cards, or their counts: "2 water cards and 1 leaves card"."""
    counts = Counter(cards)
    return all_of(
        [
            ngettext("{n} {card} card", "{n} {card} cards", counts[card], card=card_name(card))
            for card in ids.CARDS
            if counts[card]
        ]
    )


def tile_name(tile: str) -> str:
    """It fits "a {tile} tile", and "una loseta de {tile}"."""
    terrain, nest = map(card_name, tile.split("-"))
    return pgettext("tile", "{terrain}-{nest}", terrain=terrain, nest=nest)


def islet_name(islet: str) -> str:
    return _("the day islet") if islet == "day" else _("the night islet")


def deck_notice(settings: Settings) -> str:
    """To be shown wherever a player meets the condition cards."""
    if settings.conditions is not OUR_DECK:
        return _("These cards come from a custom deck, so tiers compare only between games played with it.")
    return _(
        "These condition cards are Skerry's own, so tiers earned with them "
        "don't compare with those of the boxed game."
    )


def condition_side(settings: Settings, card: str, islet: str) -> Condition:
    return settings.conditions[ids.condition_number(card)].side(ids.ISLETS.index(islet))


def condition_text(settings: Settings, card: str, islet: str) -> str:
    """What one side of a card asks of the bird's cell, after the card's name, which is a user's text."""
    name, text = (
        settings.conditions[ids.condition_number(card)].name,
        _describe(condition_side(settings, card, islet)),
    )
    return f"{name}: {text}" if name else capitalised(text)


def side_text(condition: Condition) -> str:
    return capitalised(_describe(condition))


def _describe(condition: Condition) -> str:
    if isinstance(condition, AnyOf):
        return _("; or ").join(map(_describe, condition.parts))
    if isinstance(condition, AllOf):
        text = ", ".join(_describe(part) for part in condition.parts if not isinstance(part, AnyOf))
        for choice in (f"({_describe(part)})" for part in condition.parts if isinstance(part, AnyOf)):
            text = _("{tests}, and also {choice}", tests=text, choice=choice) if text else choice
        return text
    if isinstance(condition, Among):
        kinds = one_of([card_name(ids.CARDS[card]) for card in listed(condition.kinds)])
        on_terrain = condition.measure == conditions.TERRAIN
        return _("on {terrain}", terrain=kinds) if on_terrain else _("on a nest of {nest}", nest=kinds)
    assert isinstance(condition, Between)
    measure, least, most = condition.measure, condition.least, condition.most
    amount = _amount(least, most)
    if measure == conditions.HEIGHT:
        return _("at height {amount}", amount=least if least == most else amount)
    if measure == conditions.PATCH:
        return ngettext("in a patch of {amount} cell", "in a patch of {amount} cells", most, amount=amount)
    if counts_a_card(measure):
        return _card_beside(measure - CARD_BESIDE, amount, most)
    return _beside(measure, amount, most) if most else _(_NONE_BESIDE[measure])


_NONE_BESIDE = {
    conditions.SEA_BESIDE: N_("with no sea beside it"),
    conditions.EGGS_BESIDE: N_("with no egg beside it"),
    conditions.HIGHER_BESIDE: N_("with no higher stack beside it"),
    conditions.LOWER_BESIDE: N_("with no lower stack beside it"),
    conditions.SAME_TERRAIN_BESIDE: N_("with no tile of its own terrain beside it"),
    conditions.SAME_NEST_BESIDE: N_("with no nest like its own beside it"),
    conditions.TERRAINS_BESIDE: N_("with no terrain beside it"),
    conditions.NESTS_BESIDE: N_("with no nest beside it"),
}


def _beside(measure: int, amount: str, most: int) -> str:
    match measure:
        case conditions.SEA_BESIDE:
            return ngettext("with sea on {amount} side", "with sea on {amount} sides", most, amount=amount)
        case conditions.EGGS_BESIDE:
            return ngettext("beside {amount} egg", "beside {amount} eggs", most, amount=amount)
        case conditions.HIGHER_BESIDE:
            return ngettext(
                "beside {amount} higher stack", "beside {amount} higher stacks", most, amount=amount
            )
        case conditions.LOWER_BESIDE:
            return ngettext(
                "beside {amount} lower stack", "beside {amount} lower stacks", most, amount=amount
            )
        case conditions.SAME_TERRAIN_BESIDE:
            return ngettext(
                "beside {amount} tile of its own terrain",
                "beside {amount} tiles of its own terrain",
                most,
                amount=amount,
            )
        case conditions.SAME_NEST_BESIDE:
            return ngettext(
                "beside {amount} nest like its own", "beside {amount} nests like its own", most, amount=amount
            )
        case conditions.TERRAINS_BESIDE:
            return ngettext(
                "beside {amount} kind of terrain", "beside {amount} kinds of terrain", most, amount=amount
            )
    return ngettext("beside {amount} kind of nest", "beside {amount} kinds of nest", most, amount=amount)


def _card_beside(card: int, amount: str, most: int) -> str:
    name = card_name(ids.CARDS[card])
    if is_terrain(card) and most:
        return ngettext(
            "beside {amount} {terrain} tile",
            "beside {amount} {terrain} tiles",
            most,
            amount=amount,
            terrain=name,
        )
    if is_terrain(card):
        return _("with no {terrain} beside it", terrain=name)
    if most:
        return ngettext(
            "beside {amount} nest of {nest}",
            "beside {amount} nests of {nest}",
            most,
            amount=amount,
            nest=name,
        )
    return _("with no nest of {nest} beside it", nest=name)


def _amount(least: int, most: int) -> str:
    if least == most:
        return _("exactly {number}", number=least)
    if most >= NO_LIMIT:
        return _("{number} or more", number=least)
    if most == least + 1:
        return one_of([str(least), str(most)])
    return _("{least} to {most}", least=least, most=most)

"""What people call Islet's pieces, in the current voice. Each function takes the ids of positions."""

from collections import Counter
from collections.abc import Iterable, Mapping

from skerry.core.language import N_, _, all_of, capitalised, ngettext, pgettext
from skerry.games.islet import ids
from skerry.games.islet.rules import conditions
from skerry.games.islet.rules.conditions import NO_LIMIT, AllOf, Between, Condition
from skerry.games.islet.rules.variant import Variant


def card_name(card: str) -> str:
    """A terrain or a nest, or the card that shows it: "water"."""
    names = {
        "water": pgettext("resource", "water"),
        "sand": pgettext("resource", "sand"),
        "clay": pgettext("resource", "clay"),
        "leaves": pgettext("resource", "leaves"),
        "branches": pgettext("resource", "branches"),
        "flowers": pgettext("resource", "flowers"),
    }
    return names[card]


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


def deck_notice() -> str:
    """To be shown wherever a player meets the condition cards."""
    return _(
        "These condition cards are Skerry's own, so tiers earned with them "
        "don't compare with those of the boxed game."
    )


def condition_side(variant: Variant, card: str, islet: str) -> Condition:
    return variant.conditions[ids.condition_number(card)].side(ids.ISLETS.index(islet))


def condition_text(variant: Variant, card: str, islet: str) -> str:
    """What one side of a condition card asks of the bird's cell, in one line."""
    return capitalised(_describe(condition_side(variant, card, islet)))


def _describe(condition: Condition) -> str:
    if isinstance(condition, AllOf):
        return ", ".join(_describe(part) for part in condition.parts)
    assert isinstance(condition, Between)
    measure, least, most = condition.measure, condition.least, condition.most
    if measure == conditions.TERRAIN:
        return _("on {terrain}", terrain=card_name(ids.CARDS[least]))
    if measure == conditions.NEST:
        return _("on a nest of {nest}", nest=card_name(ids.CARDS[least]))
    amount = _amount(least, most)
    if measure == conditions.HEIGHT:
        return _("at height {amount}", amount=least if least == most else amount)
    if measure == conditions.PATCH:
        return ngettext("in a patch of {amount} cell", "in a patch of {amount} cells", most, amount=amount)
    return _beside(measure, amount, most) if most else _(_NONE_BESIDE[measure])


_NONE_BESIDE = {
    conditions.SEA_BESIDE: N_("with no sea beside it"),
    conditions.EGGS_BESIDE: N_("with no egg beside it"),
    conditions.HIGHER_BESIDE: N_("with no higher stack beside it"),
    conditions.LOWER_BESIDE: N_("with no lower stack beside it"),
}


def _beside(measure: int, amount: str, most: int) -> str:
    if measure == conditions.SEA_BESIDE:
        return ngettext("with sea on {amount} side", "with sea on {amount} sides", most, amount=amount)
    if measure == conditions.EGGS_BESIDE:
        return ngettext("beside {amount} egg", "beside {amount} eggs", most, amount=amount)
    if measure == conditions.HIGHER_BESIDE:
        return ngettext("beside {amount} higher stack", "beside {amount} higher stacks", most, amount=amount)
    return ngettext("beside {amount} lower stack", "beside {amount} lower stacks", most, amount=amount)


def _amount(least: int, most: int) -> str:
    if least == most:
        return _("exactly {number}", number=least)
    if most >= NO_LIMIT:
        return _("{number} or more", number=least)
    return _("{least} to {most}", least=least, most=most)

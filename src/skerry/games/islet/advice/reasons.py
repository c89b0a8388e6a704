"""Why a plan is good, in one sentence: what it does, and what that makes possible."""

from collections.abc import Sequence
from typing import Any

from skerry.core.facts import Fact
from skerry.core.language import _, all_of, ngettext
from skerry.games.islet.format import ids
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import AT_SEA
from skerry.games.islet.strategy.features import FeatureExtractor
from skerry.games.islet.text.names import card_name, cards_name, islet_name, tile_name


def reason(before: Islet, after: Islet, facts: Sequence[Fact]) -> str:
    kinds = {fact.kind for fact in facts}
    if "win" in kinds:
        return _winning(facts)
    if "lose" in kinds:
        return _("Ends the game: the bag has too few tiles to go on.")
    if "lay" in kinds:
        return _laying(before, after, facts)
    if "place" in kinds:
        return _exploring(before, after, facts)
    if facts[0].kind == "discard":
        return _("Keeps the cards that are most needed.")
    if "start" in kinds:
        tile = tile_name(_told(facts, "start", "tile")[0])
        return _("Starts on {islet}, on a {tile} tile.", islet=_bird_islet(after), tile=tile)
    return _after_an_egg(facts) or _walking(before, after)


def _told(facts: Sequence[Fact], kind: str, key: str) -> list[Any]:
    return [fact.data[key] for fact in facts if fact.kind == kind]


def _bird_islet(table: Islet) -> str:
    return islet_name(ids.ISLETS[table.bird_islet()])


def _eggs_in_reach(table: Islet, seat: int) -> int:
    """How many eggs a seat could lay in its next Move."""
    extractor = FeatureExtractor(table.players)
    extractor.look_at(table)
    return extractor.reaches[seat].affordable()


def _winning(facts: Sequence[Fact]) -> str:
    eggs, (tier,) = len(_told(facts, "lay", "cell")), _told(facts, "win", "tier")
    if not eggs:
        return _("Wins in tier {tier}.", tier=tier)
    return ngettext(
        "Lays the last egg, and wins in tier {tier}.",
        "Lays the last {n} eggs, and wins in tier {tier}.",
        eggs,
        tier=tier,
    )


def _laying(before: Islet, after: Islet, facts: Sequence[Fact]) -> str:
    eggs, secured = len(_told(facts, "lay", "cell")), _told(facts, "secure", "card")
    if after.seats[before.mover].eggs_left() == 0:
        return ngettext(
            "Lays the last egg, so the game ends with this round.",
            "Lays the last {n} eggs, so the game ends with this round.",
            eggs,
        )
    if secured:
        cards = all_of([card_name(card) for card in dict.fromkeys(secured)])
        return ngettext(
            "Lays an egg and secures {cards}.", "Lays {n} eggs and secures {cards}.", eggs, cards=cards
        )
    left = after.seats[before.mover].eggs_left()
    return ngettext(
        "Lays an egg, leaving {left} to lay.", "Lays {n} eggs, leaving {left} to lay.", eggs, left=left
    )


def _exploring(before: Islet, after: Islet, facts: Sequence[Fact]) -> str:
    seat, cards = before.mover, cards_name(_told(facts, "reward", "card"))
    if not cards:
        return _("Reshapes the islet, though the deck has no card to give for it.")
    eggs = _eggs_in_reach(after, seat)
    if eggs > _eggs_in_reach(before, seat):
        return ngettext(
            "Collects {cards}, which puts an egg within reach.",
            "Collects {cards}, which puts {n} eggs within reach.",
            eggs,
            cards=cards,
        )
    rivals = [rival for rival in range(before.players) if rival != seat]
    if any(_eggs_in_reach(after, rival) < _eggs_in_reach(before, rival) for rival in rivals):
        return _("Collects {cards}, and puts a nest out of a rival's reach.", cards=cards)
    return _("Collects {cards} for the eggs to come.", cards=cards)


def _after_an_egg(facts: Sequence[Fact]) -> str | None:
    """For a plan that starts between an egg and the choices that follow it."""
    if secured := _told(facts, "secure", "card"):
        return _("Secures {card}, which can then pay in every turn.", card=card_name(secured[0]))
    if _told(facts, "release", "card"):
        return _("Releases the card that the remaining eggs need least.")
    if _told(facts, "meet", "condition"):
        return _("Meets the condition card that is least worth keeping.")
    return None


def _walking(before: Islet, after: Islet) -> str:
    start, end = before.seat.bird, after.seats[before.mover].bird
    if start == end:
        return _("Ends the turn: nothing more is worth doing in it.")
    if start != AT_SEA and before.grid.islet(start) != after.grid.islet(end):
        return _("Jumps to {islet}, to work on its condition cards.", islet=_bird_islet(after))
    tile = tile_name(ids.TILES[after.grid.tile(end)])
    return _("Walks to a {tile} tile, a better place for the next turn.", tile=tile)

"""What a plan costs, told from what it does."""

from collections import Counter
from collections.abc import Iterator, Sequence

from skerry.core.contracts.adviser import sentence_of
from skerry.core.facts import Fact
from skerry.core.language import _, ngettext
from skerry.core.native.bits import has
from skerry.games.islet.rules.explore import tiles_owed
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import DRAWING, OVER
from skerry.games.islet.text.names import cards_name


def price(before: Islet, after: Islet, facts: Sequence[Fact]) -> str:
    """A plan that does nothing but end the turn has said so in its reason."""
    kinds = Counter(fact.kind for fact in facts)
    if kinds.keys() <= {"end", "pass"} and after.phase not in (DRAWING, OVER):
        return ""
    clauses = [*_tiles(kinds), *_cards(facts), *_eggs(kinds), *_ending(before, after, kinds)]
    return " ".join(filter(None, (sentence_of(clauses), *_after_the_draw(after))))


def _tiles(kinds: Counter[str]) -> Iterator[str]:
    if kinds["toll"]:
        yield _("boxes 3 tiles from the reserve")
    if kinds["toll_bag"]:
        yield _("boxes 3 tiles from the bag")
    if kinds["place"]:
        yield ngettext("uses {n} tile", "uses {n} tiles", kinds["place"])


def _cards(facts: Sequence[Fact]) -> Iterator[str]:
    """A secured card that pays is not lost, so it is told apart from those that go back to their decks."""
    tipped = Counter(card for fact in facts if fact.kind == "tip" for card in fact.data["cards"])
    paid = Counter(card for fact in facts for card in fact.data.get("paid", ())) - tipped
    if paid:
        yield _("pays {cards}", cards=cards_name(paid))
    if tipped:
        yield ngettext("tips {n} secured card", "tips {n} secured cards", tipped.total())
    if released := [fact.data["card"] for fact in facts if fact.kind == "release"]:
        yield ngettext(
            "gives up {cards} that was secured",
            "gives up {cards} that were secured",
            len(released),
            cards=cards_name(released),
        )
    if discarded := [fact.data["card"] for fact in facts if fact.kind == "discard"]:
        yield _("discards {cards}", cards=cards_name(discarded))
    if met := sum(fact.kind == "meet" for fact in facts):
        yield ngettext("uses up {n} condition card", "uses up {n} condition cards", met)


def _eggs(kinds: Counter[str]) -> Iterator[str]:
    if secured := kinds["secure"]:
        yield ngettext("puts {n} egg on a secured card", "puts {n} eggs on secured cards", secured)


def _ending(before: Islet, after: Islet, kinds: Counter[str]) -> Iterator[str]:
    if after.phase == OVER:
        yield _("ends the game") if has(after.winners(), before.mover) else _("loses the game")
    elif kinds["end"] or kinds["pass"] or after.turn != before.turn:
        yield _("ends the turn")


def _after_the_draw(after: Islet) -> Iterator[str]:
    """A plan stops at the draw that refills the reserve, but this much of what follows is certain."""
    if after.phase != DRAWING:
        return
    left = max(after.bag_size() - tiles_owed(after), 0)
    if after.settings.solo:
        yield ngettext("The bag will have {n} tile left.", "The bag will have {n} tiles left.", left)
    elif not left:
        yield _("That empties the bag.")
    if (over := total(after.seat.cards) - after.settings.hand_limit) > 0:
        yield ngettext("Then {n} card must be discarded.", "Then {n} cards must be discarded.", over)

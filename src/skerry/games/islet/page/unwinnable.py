"""Games that the rules allow, but that nobody could win."""

from skerry.core.language import _
from skerry.games.islet.format.deck.deck import MOST_CARDS
from skerry.games.islet.format.view import View


def why_unwinnable(view: View) -> str:
    """I22: in solo, each egg takes a condition card."""
    if "conditions" not in view:
        return ""
    (seat,) = view["seats"]
    eggs, cards = (
        seat["free_eggs"] + sum(seat["secured"].values()),
        sum(map(len, view["conditions"].values())),
    )
    if eggs <= MOST_CARDS:
        return ""
    message = _(
        "a solo game with {eggs} eggs cannot be won: each egg needs a card, and there are only {cards}"
    )
    return message.format(eggs=eggs, cards=cards)

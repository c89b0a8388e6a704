"""See `format.deck`."""

from skerry.games.islet.format.deck.deck import MOST_CARDS

__all__ = ["MOST_CARDS"]

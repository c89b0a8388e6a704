"""Which game of Islet is being played: everything that its options fix."""

from typing import Final, final

from mypy_extensions import i64

from skerry.games.islet.rules.conditions import ConditionCard
from skerry.games.islet.rules.pieces import Bundle

RESERVE: Final = 4
HAND_LIMIT: Final = 8
EGGS_OF_A_COLOUR: Final = 10
EASY_EGGS: Final = 6


def usual_eggs(players: i64, easy: bool) -> i64:
    """I4, I18: ten eggs a seat alone or with two players, eight with three, six with four."""
    return EASY_EGGS if easy else EGGS_OF_A_COLOUR - 2 * max(0, players - 2)


@final
class Settings:
    """They never change, so all the copies of a table share them."""

    def __init__(
        self,
        *,
        players: i64,
        chaining: bool,
        easy: bool,
        eggs: i64,
        hand_limit: i64,
        reserve: i64,
        tiles: Bundle,
        conditions: list[ConditionCard],
        deck: str,
    ) -> None:
        self.players = players
        self.solo = players == 1
        self.chaining = chaining
        self.easy = easy
        self.eggs = eggs
        self.hand_limit = hand_limit
        self.reserve = reserve
        self.tiles = tiles  # The bundle of all that are in the box.
        self.conditions = conditions
        self.custom_deck = deck  # The option that gave those two, as JSON; or empty.

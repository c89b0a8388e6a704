"""Bots, and the coach. Private: programs get a bot from `skerry.bot`."""

from collections.abc import Iterable

from skerry import games
from skerry.bots.allowance import read_allowance
from skerry.bots.players import Bot, GreedyBot, NoviceBot, RandomBot, StrongBot
from skerry.core.errors import BadOptions
from skerry.core.game import Game
from skerry.core.io.fields import Field
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.native.rng import Rng
from skerry.core.options import read_seed

__all__ = ["NAMES", "Bot", "check_can_play", "make_bot", "stand_in"]

_BOTS = {"random": RandomBot, "novice": NoviceBot, "greedy": GreedyBot, "strong": StrongBot}
NAMES = tuple(_BOTS)

DEFAULT_THINK = 1.5
"""A turn seldom has more than one hard decision, so this makes it about two seconds."""


def make_bot(name: object, seed: object = None, think: object = None, effort: object = None) -> Bot:
    kind = _BOTS[NAMES[Field(name, "bot", BadOptions).choice(NAMES)]]
    if think is not None and effort is not None:
        raise BadOptions(_("give a bot either think or effort, not both"))
    return kind(
        read_seed(Field(seed, "seed", BadOptions)),
        *read_allowance(DEFAULT_THINK if think is None else think, effort),
    )


def check_can_play(game: str, players: Iterable[str]) -> None:
    """Refuses if any of these players is a bot that needs the game's advice, and the game has none."""
    if any(_BOTS.get(name.partition(":")[0], RandomBot) is not RandomBot for name in players):
        games.require(game, "advice")


def stand_in(match: Match, rng: Rng) -> Game:
    """What a user's bot is given: a game made from the deciding seat's view, with a dealer of its own."""
    state = match.ruleset.sample_state(match.view(match.to_move), rng)
    return Game(Match(match.ruleset, state, str(rng.word() << 32 | rng.word())))

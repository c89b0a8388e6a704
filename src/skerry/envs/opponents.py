"""The bots in the other seats of a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

from skerry import bots
from skerry.bots.player_specs import Player, UserBot, read_player
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.native.episode import Episode
from skerry.core.native.rng import Rng, seeded

DEFAULT_EFFORT = 1000
"""The other seats never go by the clock unless told to, so that a seed always gives the same episode."""
_MOST_LISTED = 100


class Opponents:
    def __init__(self, given: object, seats: Sequence[int], effort: int | None) -> None:
        """`given` is one bot for all of these seats, or a list with one for each."""
        field = Field(given, "opponents", BadOptions)
        if isinstance(field.value, list | tuple):
            players = [read_player(item) for item in field.items(_MOST_LISTED)]
        else:
            players = [read_player(field)] * len(seats)
        if len(players) != len(seats):
            message = _("give one bot, or a list with one for each other seat ({seats}), not with {given}")
            field.refuse(message.format(seats=len(seats), given=len(players)))
        self._effort = DEFAULT_EFFORT if effort is None else effort
        bots.make_bot(bots.NAMES[0], effort=self._effort)  # It checks the effort.
        self._given = dict(zip(seats, players, strict=True))
        self._seated = self._given

    def sit_down(self, seed: str) -> None:
        """A user's class is made anew for each episode."""
        self._seated = {
            seat: player.made(seeded(seed, f"opponent {seat}"), None)
            if isinstance(player, UserBot)
            else player
            for seat, player in self._given.items()
        }

    def play(self, ruleset: Ruleset[Any], episode: Episode, rng: Rng) -> None:
        """One move or more, for the seat that decides."""
        seat = episode.actor()
        player = self._seated[seat]
        if player == Player("random"):
            episode.play_at_random(rng)
            return
        if isinstance(player, UserBot):
            moves = player.chooser(rng, None, None, None)(Match(ruleset, episode.state, "", manual=True))
        else:
            moves = player.bot(rng.word(), None, self._effort).plan(ruleset.view(episode.state, seat))
        for move in moves:
            episode.play(ruleset.read_move(episode.state, move.lower().split()))

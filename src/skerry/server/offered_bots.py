"""The bots that `skerry serve --bot` offers as seats. Their code runs only in workers."""

import sys
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from skerry import bots, games
from skerry.bots.player_specs import Chooser, Player, UserBotFile
from skerry.core.errors import BadOptions, SkerryError
from skerry.core.io.fields import Json, folded
from skerry.core.language import Voice, _, speaking, voice
from skerry.core.match import Match
from skerry.core.native.rng import Rng, seeded
from skerry.core.processes import ProcessPool
from skerry.rooms.bot_seats import OfferedBots
from skerry.rooms.tokens import new_token

_SEATS_KEPT = 16
"""A worker keeps the bots of this many seats between their moves."""


def offered_bots(players: Iterable[Player], seconds: float) -> OfferedBots:
    """Each by its kind of seat. One that cannot be made within `seconds` is refused."""
    kinds: dict[str, Player] = {}
    for player in players:
        if player.name not in bots.NAMES:
            named = _without_folder(player)
            if kinds.setdefault(folded(named.name), named) != named:
                message = _("two bots would both be called {name}; rename one of their files")
                raise BadOptions(message.format(name=named.name))
    for player in kinds.values():
        if isinstance(player, UserBotFile):
            _check(player, seconds)
    return {player.name: partial(_plan, player) for player in kinds.values()}


def _without_folder(player: Player) -> Player:
    """Guests see its name, and games keep it, wherever the server is started from next."""
    if not isinstance(player, UserBotFile):
        return player
    settings = "".join(f":{key}={value}" for key, value in player.settings)
    return replace(player, name=f"{Path(player.path).name}:{player.class_name}{settings}")


def _check(player: Player, seconds: float) -> None:
    pool = ProcessPool(1)
    try:
        pool.submit(_make, player, voice()).result(seconds)
    except (BrokenExecutor, TimeoutError):
        message = _("the bot {name} ended its process, or took over {seconds} s to start")
        raise BadOptions(message.format(name=player.name, seconds=seconds)) from None
    finally:
        pool.kill()


def _make(player: Player, spoken: Voice) -> None:
    with speaking(spoken):
        _chooser(player, "")


def _plan(player: Player, seat: str, view: Json) -> list[str]:
    ruleset, seed = games.ruleset(view["game"]), new_token()
    match = Match(ruleset, ruleset.sample_state(view, _fresh_rng()), seed, manual=True)
    try:
        return _chooser(player, seat)(match)
    except SkerryError as failure:
        print(
            failure, file=sys.stderr, flush=True
        )  # For the bot's author. The page says only that it failed.
        raise


@lru_cache(_SEATS_KEPT)
def _chooser(player: Player, seat: str) -> Chooser:
    player.load(None)  # The server's own limit on a job stops a bot that hangs.
    return player.chooser(_fresh_rng(), None, None, None)


def _fresh_rng() -> Rng:
    return seeded(new_token(), "offered bot")

"""What every start of Python would otherwise do again. static/snapshot.js keeps the memory that it leaves."""

import gc
from importlib import import_module

from skerry import games
from skerry.core.kit.drawing import definitions
from skerry.core.language import LANGUAGES, catalogue, script_messages
from skerry.page.frames import frames

_PARTS: tuple[games.Part, ...] = ("editor", "companion", "puzzles", "advice")


def warm_up() -> None:
    """It must leave nothing that is one visit's own: no game, time or luck, and no JavaScript object."""
    import_module("skerry.browser.app")
    for language in LANGUAGES:
        catalogue(language)
        script_messages(language)
    for game in games.having("page"):
        definitions(games.artist(game))
        match = games.new_match(game, {}, seed=0)
        match.deal()
        frames(match, match.to_move, None)
    for part in _PARTS:
        for game in games.having(part):
            import_module(f"{games.__name__}.{game}.{part}")
    gc.collect()
    gc.freeze()  # So that no later collection walks through all this.

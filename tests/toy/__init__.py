"""Pebbles, a game that has a ruleset and no other part, and the way to make Skerry know it."""

from contextlib import contextmanager
from gettext import NullTranslations
from unittest.mock import patch

from skerry import games
from skerry.core.language import catalogue

NAME = "pebbles"
NAMES = (*games.NAMES, NAME)


class Spanish(NullTranslations):
    """In place of the catalogue that a game under `games/` has."""

    def gettext(self, message):
        return {
            "{name} reaches into the heap.": "{name} mete la mano en el montón.",
            "{name} passes.": "{name} pasa.",
            "{name} gets a handful.": "{name} saca un puñado.",
            "{name} gets a handful of {count}.": "{name} saca un puñado de {count}.",
            "{name} may take or pass.": "{name} puede coger o pasar.",
            "How big is the handful?": "¿De cuántas piedras es el puñado?",
            "The pouches hold {counts}.": "Las bolsas tienen {counts}.",
        }.get(message, message)


@contextmanager
def installed():
    """As if its folder were under `games/`, and its name in `games.NAMES`."""
    with (
        patch.multiple(games, NAMES=NAMES, __path__=[*games.__path__, *__path__]),
        patch.object(catalogue("es"), "_fallback", Spanish()),
    ):
        yield

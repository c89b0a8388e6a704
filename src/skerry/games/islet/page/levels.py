"""The ways to start a game in one tap."""

from skerry.core.contracts.presenter import Level
from skerry.core.language import N_

_ALONE = ("human",)

LEVELS = (
    Level(
        "novice",
        N_("Fledgling"),
        N_("A gentle rival, for your first games."),
        {},
        ("human", "novice"),
        strong_wins=99,
    ),
    Level(
        "greedy",
        N_("Forager"),
        N_("A rival that makes the most of every turn."),
        {},
        ("human", "greedy"),
        strong_wins=96,
    ),
    Level(
        "strong",
        N_("Old bird"),
        N_("A rival that plans ahead."),
        {},
        ("human", "strong"),
        strong_wins=50,
    ),
    Level(
        "solo-easy",
        N_("Easy solo"),
        N_("Six eggs to lay, on two islets."),
        {"players": 1, "easy": True},
        _ALONE,
        strong_wins=99,
    ),
    Level(
        "solo",
        N_("Solo"),
        N_("Ten eggs to lay before the bag runs out."),
        {"players": 1},
        _ALONE,
        strong_wins=93,
    ),
)
DAILY = Level(
    "daily",
    N_("Today's islets"),
    N_("An easy solo game, with the same tiles for everybody. How many can you leave in the bag?"),
    {"players": 1, "easy": True},
    _ALONE,
)

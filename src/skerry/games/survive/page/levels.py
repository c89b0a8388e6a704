"""The games that start in one tap."""

from skerry.core.contracts.presenter import Level
from skerry.core.language import N_

ALONE = ("human",)
LEVELS = (
    Level(
        "calm",
        N_("Calm waters"),
        N_("Eight boats wait by the shore, and the volcano sleeps. Best for a first game."),
        {"boats": 8, "volcano": "whirlpool"},
        ALONE,
        strong_wins=100,
        strong_points=84,
    ),
    Level(
        "classic",
        N_("Rising tide"),
        N_("The standard game, with Skerry's rulings: no boats but those you find or build."),
        {},
        ALONE,
        strong_wins=95,
        strong_points=78,
    ),
    Level(
        "storm",
        N_("Tempest"),
        N_("Chance picks the tiles that sink, and every creature hunts."),
        {"sinking": "random", "hunters": "all"},
        ALONE,
        strong_wins=84,
        strong_points=68,
    ),
)
DAILY = Level(
    "daily",
    N_("Today's island"),
    N_("The same island for everybody today, with four boats."),
    {"boats": 4},
    ALONE,
)

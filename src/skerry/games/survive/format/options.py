"""Survive's options, and the settings that the engine makes of them."""

from skerry.core import options
from skerry.core.io.fields import Field
from skerry.core.language import N_
from skerry.core.options import Option, Options
from skerry.games.survive.rules.board import SERPENT_HOMES
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.pieces import MOST_PLAYERS

HOUSE_RULES = (
    Option("actions", 3, range(1, 10), N_("Actions"), N_("Ordinary actions in a turn. The variant has 3.")),
    Option(
        "extra_actions",
        6,
        range(13),
        N_("Extra actions"),
        N_("The most extra actions in a turn. The variant has 6."),
    ),
    Option(
        "serpents",
        5,
        range(len(SERPENT_HOMES) + 1),
        N_("Sea serpents"),
        N_("Serpents on the board at the start. The variant has 5."),
    ),
)
OPTIONS = (
    Option(
        "players",
        1,
        range(1, MOST_PLAYERS + 1),
        N_("Players"),
        N_("Seats take turns, and everybody may use every pawn."),
    ),
    Option("boats", 0, range(9), N_("Starting boats"), N_("Boats to place before the first turn.")),
    Option(
        "sinking",
        "players",
        ("players", "random"),
        N_("Sinking"),
        N_("Who picks the tile that sinks."),
        (N_("The players pick"), N_("Chance picks")),
    ),
    Option(
        "hunters",
        "nearest",
        ("nearest", "all"),
        N_("Hunters"),
        N_("Whether a die moves one creature of its kind or all of them."),
        (N_("The nearest"), N_("All of them")),
    ),
    Option(
        "volcano",
        "ends",
        ("ends", "whirlpool"),
        N_("Volcano"),
        N_("What happens when the volcano is turned over."),
        (N_("It ends the game"), N_("It is a whirlpool")),
    ),
    *HOUSE_RULES,
)


def read_options(field: Field) -> Options:
    return options.read_options(OPTIONS, field)


def settings_of(chosen: Options) -> Settings:
    return Settings(
        players=chosen["players"],
        boats=chosen["boats"],
        random_sinking=chosen["sinking"] == "random",
        all_hunt=chosen["hunters"] == "all",
        volcano_ends=chosen["volcano"] == "ends",
        actions=chosen["actions"],
        extra_actions=chosen["extra_actions"],
        serpents=chosen["serpents"],
    )


def write_options(settings: Settings) -> Options:
    """A house rule is written only if it is used."""
    house_rules = {option.name: getattr(settings, option.name) for option in HOUSE_RULES}
    return {
        "players": settings.players,
        "boats": settings.boats,
        "sinking": "random" if settings.random_sinking else "players",
        "hunters": "all" if settings.all_hunt else "nearest",
        "volcano": "ends" if settings.volcano_ends else "whirlpool",
    } | {rule.name: house_rules[rule.name] for rule in HOUSE_RULES if house_rules[rule.name] != rule.default}

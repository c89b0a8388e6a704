"""Survive's options, and the settings that the engine makes of them."""

from skerry.core import options
from skerry.core.io.fields import Field
from skerry.core.language import N_
from skerry.core.options import Option, Options
from skerry.games.survive.rules.board import SERPENT_HOMES
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.pieces import BLUES, GREENS, MOST_PLAYERS, REDS, YELLOWS

_POWERS = {
    "bgry": N_("All four colours"),
    "bgr": N_("All but yellow"),
    "bgy": N_("All but red"),
    "bry": N_("All but green"),
    "gry": N_("All but blue"),
    "bg": N_("Blue and green"),
    "br": N_("Blue and red"),
    "by": N_("Blue and yellow"),
    "gr": N_("Green and red"),
    "gy": N_("Green and yellow"),
    "ry": N_("Red and yellow"),
    "b": N_("Only blue"),
    "g": N_("Only green"),
    "r": N_("Only red"),
    "y": N_("Only yellow"),
    "none": N_("No colour"),
}
_COLOURS = {"b": BLUES, "g": GREENS, "r": REDS, "y": YELLOWS}
_EMPOWERED = {powers: sum(_COLOURS.get(letter, 0) for letter in powers) for powers in _POWERS}
_POWERS_OF = {pawns: powers for powers, pawns in _EMPOWERED.items()}

_READINGS = (
    Option(
        "flips",
        "anywhere",
        ("anywhere", "tiles"),
        N_("Chains of flips"),
        N_("Whether a free flip reaches pawns at sea too, or only those on tiles."),
        (N_("Anywhere"), N_("Only on tiles")),
    ),
    Option(
        "squid",
        "players",
        ("players", "blind"),
        N_("The squid's victim"),
        N_("Who picks the pawn that a squid takes, where it finds a boat with a crew."),
        (N_("The players pick"), N_("Chance picks")),
    ),
)
_NUMBERS = (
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
_PAWN_RULES = (
    Option(
        "powers",
        "bgry",
        tuple(_POWERS),
        N_("Powers"),
        N_("The colours that have their power. In the variant, all do."),
        tuple(_POWERS.values()),
        spelling=N_("letters in the order bgry, or none"),
    ),
    Option(
        "build_cost",
        6,
        range(2, 13),
        N_("Cost of a boat"),
        N_("What a boat's builders must add up to. The variant has 6."),
    ),
)
_ALWAYS_WRITTEN = (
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
)
OPTIONS = (*_ALWAYS_WRITTEN, *_READINGS, *_NUMBERS, *_PAWN_RULES)
_DEFAULTS = {option.name: option.default for option in OPTIONS}


def read_options(field: Field) -> Options:
    """Those of S35 and S36 are left out unless used, since results files hold a digest of what this gives."""
    return _without_unused(options.read_options(OPTIONS, field), (*_READINGS, *_PAWN_RULES))


def settings_of(given: Options) -> Settings:
    chosen: Options = _DEFAULTS | given
    return Settings(
        players=chosen["players"],
        boats=chosen["boats"],
        random_sinking=chosen["sinking"] == "random",
        all_hunt=chosen["hunters"] == "all",
        volcano_ends=chosen["volcano"] == "ends",
        actions=chosen["actions"],
        extra_actions=chosen["extra_actions"],
        serpents=chosen["serpents"],
        flips_by_tile=chosen["flips"] == "tiles",
        blind_squid=chosen["squid"] == "blind",
        empowered=_EMPOWERED[chosen["powers"]],
        build_cost=chosen["build_cost"],
    )


def write_options(settings: Settings) -> Options:
    """A stricter reading or a house rule is written only if it is used."""
    chosen = {
        "players": settings.players,
        "boats": settings.boats,
        "sinking": "random" if settings.random_sinking else "players",
        "hunters": "all" if settings.all_hunt else "nearest",
        "volcano": "ends" if settings.volcano_ends else "whirlpool",
        "flips": "tiles" if settings.flips_by_tile else "anywhere",
        "squid": "blind" if settings.blind_squid else "players",
        "actions": settings.actions,
        "extra_actions": settings.extra_actions,
        "serpents": settings.serpents,
        "powers": _POWERS_OF[settings.empowered],
        "build_cost": settings.build_cost,
    }
    return _without_unused(chosen, (*_READINGS, *_NUMBERS, *_PAWN_RULES))


def _without_unused(chosen: Options, among: tuple[Option, ...]) -> Options:
    unused = {option.name for option in among if chosen[option.name] == option.default}
    return {name: value for name, value in chosen.items() if name not in unused}

"""What an experiment plays: its variants, and how each of their games is dealt and seated."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple

from skerry import bots, games
from skerry.bots.player_specs import Player, read_player
from skerry.core.contracts.measures import Breakdown, Measure, Measures, Quantity
from skerry.core.errors import BadOptions, BadPosition
from skerry.core.io.fields import Field, Json, folded
from skerry.core.language import _, ngettext
from skerry.core.native.rng import seeded
from skerry.core.native.state import NOBODY, State
from skerry.core.options import NO_DOCUMENT, Options
from skerry.lab.study.user_functions import HOOK, MEASURE, UserFunction, read_function

DEFAULT_SEED = 1
"""Fixed, so that the same command gives the same answer, and can resume."""
FIRST_RELEASE = "0.1.0"
PLAYS_AS = {"survive": "0.2.0"}
"""The version in which a game's strong bot last changed. A results file of an earlier one is not resumed."""
UNCHANGED_BOTS = ("random", "novice", "greedy")
"""They play as in the first release. A user's bot may not: it can ask for the strong bot's estimates."""
MOST_GAMES = 1_000_000_000
MOST_VARIANTS = 200
MOST_BOTS = 12
MOST_MEASURES = 20
PLAYERS = "players"
"""The option that every game has."""
_DIGESTED = ("label", "game", "options", "seed", "think", "effort")


class StartFile(NamedTuple):
    """A position that was read from a file."""

    name: str
    position: object


@dataclass(frozen=True, kw_only=True)
class Variant:
    """One way to play: checked, and plain enough to send to a worker."""

    label: str
    game: str
    options: Options
    start: Json | None
    players: tuple[Player, ...]
    """One for each seat, or one for them all."""
    seed: str
    think: float | None
    effort: int | None
    start_file: str = ""
    hook: UserFunction | None = None
    own_measures: tuple[tuple[str, UserFunction], ...] = ()

    @property
    def seats(self) -> int:
        return int(self.options[PLAYERS])

    def first_seed(self) -> int:
        """Game N is dealt from this plus N. It is hashed, so that runs with nearby seeds share no games."""
        rng = seeded(self.seed, "lab deals")
        return rng.word() << 30 | rng.word() >> 2

    def seating(self, number: int) -> list[int]:
        """Which player has each seat. They all move one seat on with each game."""
        return [(seat - number) % len(self.players) for seat in range(self.seats)]

    def opening(self) -> Callable[[str], State]:
        """Gives a new opening table for a game's seed, as it is before the hook has had it."""
        ruleset = games.ruleset(self.game)
        if self.start is None:
            return lambda seed: ruleset.set_up(self.options, seed)
        table: State = ruleset.read_position(Field(self.start, "", BadPosition))
        return lambda seed: ruleset.deal_unknown(iter([table]), seed) or table.copy()

    def start_of(self, opening: State) -> Json | None:
        """The position that a game began from, unless its options and seed say it all."""
        return games.ruleset(self.game).write_position(opening) if self.start or self.hook else None

    def measures(self) -> Measures:
        """The game's, then its actions, and then the user's own."""
        found = games.measures(self.game, self.opening()(self.seed))
        more: list[Measure] = [Quantity(f"own_{name}", name) for name, _function in self.own_measures]
        if found.actions:
            more.insert(0, Breakdown("actions", _("Actions in a game"), found.actions.labels))
        return replace(found, measures=(*found.measures, *more))

    def functions(self) -> list[UserFunction]:
        return [*filter(None, [self.hook]), *(function for _name, function in self.own_measures)]

    def bot_names(self) -> list[str]:
        return numbered([player.name for player in self.players])


@dataclass(frozen=True)
class Study:
    """Variants that each play games 0, 1, 2 and so on."""

    variants: tuple[Variant, ...]
    pairs: tuple[tuple[int, int], ...] = ()
    """Variants with the same seed, whose differences are tallied game by game: the second less the first."""

    def players(self) -> list[Player]:
        return list(dict.fromkeys(player for variant in self.variants for player in variant.players))

    def functions(self) -> list[UserFunction]:
        return list(dict.fromkeys(function for variant in self.variants for function in variant.functions()))

    def inputs(self) -> dict[str, str]:
        """The text of each position's file and of each function, by name."""
        starts = {
            each.start_file: json.dumps(each.start, indent=1) for each in self.variants if each.start_file
        }
        sources = list(dict.fromkeys((each.home, each.source) for each in self.functions() if each.source))
        names = numbered([home for home, _source in sources])
        return starts | {name: source for name, (_home, source) in zip(names, sources, strict=True)}

    @cached_property
    def fingerprint(self) -> str:
        """Equal for studies that are the same, however many games they play and wherever they run.

        Results files hold it, so the keys that it digests never change.
        """
        return self._fingerprint_in(self._plays_as())

    def has_other_bots_than(self, fingerprint: str) -> bool:
        """Whether a fingerprint is that of this very study, in a release whose bots play differently."""
        release = fingerprint.partition("+")[0]
        return release != self._plays_as() and fingerprint == self._fingerprint_in(release)

    def _fingerprint_in(self, release: str) -> str:
        variants = [
            {name: getattr(variant, name) for name in _DIGESTED}
            | _digested_functions(variant)
            | {
                "entrants": [(each.name, each.identity()) for each in variant.players],
                "start": variant.start_of(variant.opening()(variant.seed)),
            }
            for variant in self.variants
        ]
        digest = blake2b(json.dumps([release, variants], sort_keys=True).encode(), digest_size=8)
        return f"{release}+{digest.hexdigest()}"

    def _plays_as(self) -> str:
        unchanged = all(player.name.partition(":")[0] in UNCHANGED_BOTS for player in self.players())
        return FIRST_RELEASE if unchanged else PLAYS_AS.get(self.variants[0].game, FIRST_RELEASE)


def _digested_functions(variant: Variant) -> Json:
    """Nothing at all for a variant that has none."""
    functions = [(each.role == HOOK, each.name, each.source) for each in variant.functions()]
    return {"functions": functions, "measures": list(dict(variant.own_measures))} if functions else {}


@dataclass(frozen=True, kw_only=True)
class VariantSpec:
    """A variant as somebody asked for it, still to be checked."""

    game: object
    bots: object
    options: object
    start: object
    seed: str
    think: float | None
    effort: int | None
    setup: object = None
    measures: object = None

    def players(self) -> list[Player]:
        given = (
            [self.bots] if isinstance(self.bots, str | type) or hasattr(self.bots, "choose") else self.bots
        )
        field = Field(given, "bots", BadOptions)
        if not field.items(MOST_BOTS):
            field.refuse(_("name at least one bot"))
        return [read_player(item) for item in field.items(MOST_BOTS)]

    def given_options(self) -> Options:
        field = Field({} if self.options is None else self.options, "options", BadOptions)
        return {folded(key.value): value.value for key, value in field.entries()}

    def variant(self, label: str = "") -> Variant:
        ruleset, players = games.ruleset(self.game), self.players()
        games.require(ruleset.name, "measures")
        bots.make_bot(bots.NAMES[0], self.seed, self.think, self.effort)  # It checks both limits.
        start = None if self.start is None else self._checked_start()
        if start is None:
            given = ({PLAYERS: len(players)} if len(players) > 1 else {}) | self.given_options()
        else:
            given = {
                option.name: start["options"].get(option.name, option.default) for option in ruleset.options
            }
        options = ruleset.read_options(Field(given, "options", BadOptions))
        _check_seats(players, options[PLAYERS])
        return Variant(
            label=label,
            game=ruleset.name,
            options=options,
            start=start,
            players=tuple(players),
            seed=self.seed,
            think=self.think,
            effort=self.effort,
            start_file=self.start.name if isinstance(self.start, StartFile) else "",
            hook=None if self.setup is None else read_function(Field(self.setup, "setup", BadOptions), HOOK),
            own_measures=self._own_measures(),
        )

    def _own_measures(self) -> tuple[tuple[str, UserFunction], ...]:
        field = Field({} if self.measures is None else self.measures, "measures", BadOptions)
        entries = list(field.entries())
        if len(entries) > MOST_MEASURES:
            field.refuse(_("there may be at most {most}", most=MOST_MEASURES))
        for key, _function in entries:
            if not (isinstance(key.value, str) and key.value.isidentifier()):
                key.expected(_("a name made of letters, digits and underscores"))
        return tuple((key.value, read_function(function, MEASURE)) for key, function in entries)

    def _checked_start(self) -> Json:
        """The position, with the given options in place of its own."""
        ruleset = games.ruleset(self.game)
        name, given = self.start if isinstance(self.start, StartFile) else ("start", self.start)
        field = Field(given, name, BadPosition)
        field.member("game").choice([ruleset.name])
        position = ruleset.write_position(ruleset.read_position(field))
        position["options"] |= self.given_options()
        table = ruleset.read_position(Field(position, name, BadPosition))
        if table.actor() == NOBODY:
            field.refuse(_("the game is over"))
        return dict(ruleset.write_position(table))


def _check_seats(players: Sequence[Player], seats: int) -> None:
    if len(players) not in (1, seats):
        message = ngettext(
            "this game has {n} player, so name one bot, not {given}",
            "this game has {n} players, so name a bot for each, or one for them all, not {given}",
            seats,
            given=len(players),
        )
        raise BadOptions(message)


def numbered(names: Sequence[str]) -> list[str]:
    """With a number after each that has a namesake."""
    return [
        f"{name} ({names[: index + 1].count(name)})" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


def setting(name: str, value: Any) -> str:
    """`NAME=VALUE`, as it is typed. A document goes by its name, or else by a digest of it."""
    if isinstance(value, Mapping):
        value = value.get("name") or blake2b(json.dumps(value).encode(), digest_size=3).hexdigest()
    elif value is None:
        value = NO_DOCUMENT
    return f"{name}={str(value).lower() if isinstance(value, bool) else value}"


def changed_options(variant: Variant) -> Mapping[str, Any]:
    defaults = {option.name: option.default for option in games.ruleset(variant.game).options}
    return {name: value for name, value in variant.options.items() if value != defaults[name]}

"""The games that Skerry knows, and starting one. No other package names a game."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, cast

from skerry.core.contracts.adviser import Adviser
from skerry.core.contracts.artist import Artist
from skerry.core.contracts.companion import Companion
from skerry.core.contracts.editor import Editing, Editor
from skerry.core.contracts.measures import Measures
from skerry.core.contracts.presenter import Presenter
from skerry.core.contracts.puzzle import Puzzle
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.contracts.spaces import Spaces
from skerry.core.errors import BadOptions, BadPosition, BadRecord
from skerry.core.io.fields import Field, Json
from skerry.core.io.file_kinds import GAME_TITLES, FileKind, expecting
from skerry.core.io.files import parse_json, read_bytes
from skerry.core.language import N_, _
from skerry.core.match import Match
from skerry.core.native.state import State
from skerry.core.options import read_seed
from skerry.core.record import read_record

if TYPE_CHECKING:
    from skerry.core.contracts.terminal import Terminal

NAMES = ("survive", "islet")
GAME_TITLES.update({name: name.capitalize() for name in NAMES})


Part = Literal[
    "ruleset", "art", "page", "editor", "companion", "puzzles", "terminal", "advice", "encoding", "measures"
]
"""A module in a game's folder. Any but the ruleset may be missing: docs/adding-a-game.md."""

_WITHOUT: dict[Part, str] = {
    "art": N_("{game} has no pictures"),
    "page": N_("{game} cannot be played in the page"),
    "editor": N_("{game} has no position editor"),
    "companion": N_("{game} has no help for its real box"),
    "puzzles": N_("{game} has no puzzles"),
    "terminal": N_("{game} cannot be shown in the terminal"),
    "advice": N_("{game} has no hints, no reviews and no bot but random"),
    "encoding": N_("{game} has no learning environment"),
    "measures": N_("{game} has nothing for the lab to measure"),
}


def has(game: str, part: Part) -> bool:
    """False too for a name that is no game's."""
    return game in NAMES and _exists(game, part)


def having(part: Part) -> list[str]:
    return [game for game in NAMES if has(game, part)]


def require(game: str, part: Part) -> None:
    """Refuses a game that lacks this part, and says what it therefore cannot do."""
    if not has(game, part):
        raise BadOptions(_(_WITHOUT[part], game=ruleset(game).title))


@cache
def _exists(game: str, part: Part) -> bool:
    return find_spec(f"{__name__}.{game}.{part}") is not None


def _part(game: str, part: Part, name: str) -> object:
    """A game's parts load when first used: a simulation never pays for the art."""
    require(game, part)
    return getattr(_module(game, part), name)


@cache
def _module(game: str, part: Part) -> ModuleType:
    return import_module(f"{__name__}.{game}.{part}")


def find_ruleset(field: Field) -> Ruleset[Any]:
    return cast(Ruleset[Any], _part(NAMES[field.choice(NAMES)], "ruleset", "RULESET"))


def ruleset(game: object) -> Ruleset[Any]:
    return find_ruleset(Field(game, "game", BadOptions))


def artist(game: str) -> Artist:
    return cast(Artist, _part(game, "art", "ARTIST"))


def picture(game: str, view: Json) -> str:
    """A view as an SVG document that stands alone."""
    from skerry.core.kit.drawing import standalone  # A simulation never pays for the art.

    return standalone(artist(game), view)


def adviser(game: str) -> Adviser[Any]:
    return cast(Adviser[Any], _part(game, "advice", "ADVISER"))


def presenter(game: str) -> Presenter:
    return cast(Presenter, _part(game, "page", "PRESENTER"))


def editing(game: str) -> Editing:
    return cast(Editing, _part(game, "editor", "EDITING"))


def companion(game: str) -> Companion:
    return cast(Companion, _part(game, "companion", "COMPANION"))


def editors(game: str) -> tuple[Editor, ...]:
    """The companion's, and then the position editor: as many of them as the game has."""
    beside = companion(game).editors if has(game, "companion") else ()
    return (*beside, editing(game).position_editor) if has(game, "editor") else ()


def puzzles(game: str) -> tuple[Puzzle, ...]:
    return cast(tuple[Puzzle, ...], _part(game, "puzzles", "PUZZLES"))


def terminal(game: str) -> "Terminal":
    return cast("Terminal", _part(game, "terminal", "TERMINAL"))


def encoding(game: str) -> Spaces:
    return cast(Spaces, _part(game, "encoding", "SPACES"))


def measures(game: str, state: State) -> Measures:
    """What the lab measures in games of this state's mode."""
    return cast(Callable[[State], Measures], _part(game, "measures", "measures"))(state)


def new_match(game: object, options: object, seed: object = None, *, manual: bool = False) -> Match:
    found = ruleset(game)
    checked = found.read_options(Field(options, "options", BadOptions))
    text = read_seed(Field(seed, "seed", BadOptions))
    return Match(found, found.set_up(checked, text), text, manual=manual)


def match_from_position(position: object, seed: object = None, *, manual: bool = False) -> Match:
    field = Field(position, "", BadPosition)
    found = find_ruleset(field.member("game"))
    match = Match(
        found, found.read_position(field), read_seed(Field(seed, "seed", BadOptions)), manual=manual
    )
    match.resume()
    return match


def match_from_record(record: object, *, manual: bool = False) -> Match:
    """The game exactly as far as its record goes. Call `resume` to play on."""
    return read_record(record, find_ruleset, manual=manual)


def match_from_bytes(content: bytes, *, manual: bool = False) -> Match:
    """Like `match_from_record`, for a file that somebody has brought, which may be of any kind."""
    with expecting(content, BadRecord, FileKind.SAVED_GAME):
        return match_from_record(parse_json(content, BadRecord), manual=manual)


def match_from_file(path: Path, *, manual: bool = False) -> Match:
    """Like `match_from_bytes`, with the file's name in any refusal."""
    try:
        return match_from_bytes(read_bytes(path, BadRecord), manual=manual)
    except BadRecord as refusal:
        raise BadRecord(f"{path}: {refusal}") from None

"""Tells apart the files that people bring, so that a wrong one is refused in plain words."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import NamedTuple

from skerry.core.errors import SkerryError
from skerry.core.io import toml
from skerry.core.io.fields import Json, folded
from skerry.core.io.files import MAX_BYTES, decode
from skerry.core.language import N_, _, voice

PLAYER_DATA_MARK = "skerry-player-data"
"""The `kind` in a file of all that a browser keeps."""
GAME_TITLES: dict[str, str] = {}
"""By name. The registry of games fills it in, since `core` names none."""

_GLANCE = 64_000
"""How many characters are looked at, in a file that cannot be parsed."""
_RECORD_KEYS = ("format", "start", "moves")
_OBJECT = re.compile(r"(\s|(//|#|```).*+)*+\{")
"""The start of one, after any comments that were pasted with it."""
_KEY = re.compile(r'"(\w+)"\s*:\s*(?:"([\w -]*)")?')
_DECK_LINE = re.compile(
    r"^[ \t]*+(\[+ *(cards?|cartas?|tiles|losetas) *\]"
    r"|(cards|cartas|tiles|losetas|day|dia|night|noche)[ \t]*=)"
    r"|\A(\s|#.*+)*+(name|nombre)\s*=",
    re.MULTILINE,
)


class FileKind(Enum):
    SAVED_GAME = auto()
    POSITION = auto()
    DECK = auto()
    PLAYER_DATA = auto()
    DATABASE = auto()


_IS_NOT = {
    FileKind.SAVED_GAME: N_("this is not a saved game"),
    FileKind.POSITION: N_("this is not a position"),
    FileKind.DECK: N_("this is not a deck"),
    FileKind.PLAYER_DATA: N_("this is not a copy of a player's data"),
}


class _Found(NamedTuple):
    kind: FileKind | None = None
    game: str = ""
    keys: Collection[str] = ()
    damage: json.JSONDecodeError | None = None


@contextmanager
def expecting(content: bytes, error: type[SkerryError], *wanted: FileKind, game: str = "") -> Iterator[None]:
    """Around the reading of a file. If that fails, and the file is of another kind or game, say so instead.

    The file is looked at only once it has been refused, so a guess can never turn a sound one away.
    """
    try:
        yield
    except SkerryError as refusal:
        found = _identify(content)
        largest = toml.MAX_BYTES if FileKind.DECK in wanted else MAX_BYTES
        if not found.kind and (not content.strip() or len(content) > largest):
            raise  # Its size is the plainer cause.
        if reason := _mismatch(found, wanted, game) or _damage(found, refusal):
            raise error(reason) from None
        raise


def _identify(content: bytes) -> _Found:
    if content.startswith(b"SQLite format 3") and content[68:72] == b"SKRY":
        return _Found(FileKind.DATABASE)
    try:
        text = decode(content, SkerryError)
    except SkerryError:
        return _Found()
    if not _OBJECT.match(text, endpos=_GLANCE):
        is_deck = _DECK_LINE.search(toml.unaccented(text[:_GLANCE]).lower().replace("\r", "\n"))
        return _Found(FileKind.DECK if is_deck else None)
    damage = None
    with suppress(ValueError, RecursionError):
        try:
            return _by_keys({folded(key): value for key, value in json.loads(text).items()})
        except json.JSONDecodeError as cause:
            damage = cause
    keys = {folded(key): value for key, value in reversed(_KEY.findall(text[:_GLANCE]))}
    if keys and text.lstrip("{ \t\r\n").startswith('"format"'):  # The rest may have been cut off.
        keys.setdefault("start", "")
    return _by_keys(keys)._replace(keys=_RECORD_KEYS, damage=damage)


def _by_keys(data: Json) -> _Found:
    if data.get("kind") == PLAYER_DATA_MARK:
        return _Found(FileKind.PLAYER_DATA)
    newer = type(data.get("format")) is int and data["format"] > 1
    if newer or sum(key in data for key in _RECORD_KEYS) > 1:
        start = data.get("start")
        return _Found(FileKind.SAVED_GAME, _game_in(start if isinstance(start, dict) else data), data.keys())
    if "game" in data and "games" not in data:  # The lab's findings name a game too, and count its games.
        return _Found(FileKind.POSITION, _game_in(data), data.keys())
    return _Found()


def _game_in(position: Json) -> str:
    return next((folded(str(value)) for key, value in position.items() if folded(key) == "game"), "")


def _mismatch(found: _Found, wanted: tuple[FileKind, ...], game: str) -> str:
    """What the file is, and where it opens; or nothing, if it belongs here."""
    title = GAME_TITLES.get(found.game, "")
    if found.kind in wanted and not (game and title and found.game != game):
        return ""
    if found.kind is None or (found.kind is FileKind.POSITION and not title):
        return _(_IS_NOT[wanted[0]])
    return f"{_name(found.kind, title)}: {_where_it_opens(found.kind, title)}"


def _name(kind: FileKind, title: str) -> str:
    if kind is FileKind.POSITION:
        vowel = title[0] in "AEIOU"
        return (_("this is an {game} position") if vowel else _("this is a {game} position")).format(
            game=title
        )
    if kind is FileKind.SAVED_GAME:
        return _("this is a saved game of {game}", game=title) if title else _("this is a saved game")
    if kind is FileKind.DECK:
        return _("this is a deck")
    if kind is FileKind.PLAYER_DATA:
        return _("this is a copy of a player's data")
    return _("this is a backup of a whole server")


def _where_it_opens(kind: FileKind, title: str) -> str:
    typing = voice().notation  # At a terminal or in a program, rather than in the page.
    if kind is FileKind.POSITION:
        if typing:
            return _(
                "open it in the page's position editor, or start from it with skerry.from_position or --start"
            )
        return _("open it in the position editor for {game}", game=title)
    if kind is FileKind.SAVED_GAME:
        if typing:
            return _("open it with skerry replay, or on the home page")
        return _("open it on the home page, with “Open a saved game”")
    if kind is FileKind.DECK:
        return _("play with it by giving -o deck=FILE") if typing else _("import it in the deck builder")
    if kind is FileKind.PLAYER_DATA:
        return _("restore it on the home page, under “Your data”")
    return _("restore it with skerry backup --restore")


def _damage(found: _Found, refusal: SkerryError) -> str:
    """For a file of the right kind, where the reader's own words would be no help."""
    if found.damage:
        place = {"line": found.damage.lineno, "column": found.damage.colno}
        return _("the file is damaged or cut short, at line {line}, column {column}", **place)
    if found.kind is FileKind.SAVED_GAME and any(key not in found.keys for key in _RECORD_KEYS):
        return _("this saved game cannot be opened ({cause})", cause=refusal)
    return ""

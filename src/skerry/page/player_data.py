"""Reads the file that holds all that a browser keeps. static/js/home/player-data.js writes and merges it."""

from skerry.core.errors import BadRecord
from skerry.core.io.fields import Field, Json
from skerry.core.io.file_kinds import PLAYER_DATA_MARK, FileKind, expecting
from skerry.core.io.files import parse_json
from skerry.core.language import N_, _
from skerry.core.record import MAX_NAME_LENGTH
from skerry.rooms.limits import MAX_TOKENS
from skerry.rooms.tokens import MAX_TOKEN_LENGTH
from skerry.rooms.wire import optional

FORMAT = 1
_TOO_NEW = N_(
    "a newer Skerry saved this file, in format {found}; this one reads format {known}, so upgrade it"
)


def read_player_data(content: bytes) -> Json:
    """`data` is what the browser stored, by key; one that is not known here is passed on as it is.

    `stored`, which a file may lack, has the games. `stored_games` checks each as it is restored.
    """
    with expecting(content, BadRecord, FileKind.PLAYER_DATA):
        file = Field(parse_json(content, BadRecord), "", BadRecord)
        file.member("kind").choice([PLAYER_DATA_MARK])
        file.member("format").version(FORMAT, _(_TOO_NEW))
        data = {key.value: value for key, value in file.member("data").entries() if value.value is not None}
        for key, field in data.items():
            _check_entry(key, field)
        found: Json = {"data": {key: field.value for key, field in data.items()}}
        if (stored := optional(file, "stored")).value is not None:
            games, results = (stored.member(key).items(MAX_TOKENS) for key in ("games", "results"))
            found["stored"] = {
                "games": [
                    {key: game.member(key).value for key in ("id", "tokens", "code")} for game in games
                ],
                "results": [result.value for result in results],
            }
        return found


def _check_entry(key: str, field: Field) -> None:
    """Those that are merged, or that the home page reads as it loads."""
    if key == "rooms":
        for _room, tokens in field.entries():
            _check_texts(tokens)
    elif key in ("tallied", "puzzles", "tutorials", "notices-read"):
        _check_texts(field)
    elif key.endswith(".others"):
        for draft in field.items(MAX_TOKENS):
            draft.member("id")
    elif key == "name" and not isinstance(field.value, str):
        field.text(MAX_NAME_LENGTH)


def _check_texts(field: Field) -> None:
    for text in field.items(MAX_TOKENS):
        text.text(MAX_TOKEN_LENGTH)

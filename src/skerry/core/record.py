"""The saved game: a start position and the moves since. docs/records.md describes the format."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import BadRecord, IllegalMove
from skerry.core.io.fields import Field, Json, folded, quoted
from skerry.core.io.positions import is_mid_turn
from skerry.core.language import N_, _
from skerry.core.match import MAX_MOVES, Match
from skerry.core.options import read_seed

FORMAT = 1
MAX_NAME_LENGTH = 40
_TOO_NEW = N_(
    "a newer Skerry saved this game, in format {found}; this one reads format {known}, so upgrade it"
)

FindRuleset = Callable[[Field], Ruleset[Any]]


def write_record(match: Match, *, with_seed: bool = True) -> Json:
    record: Json = {"format": FORMAT}
    if match.manual:
        record["manual"] = True
    if with_seed:
        record["seed"] = match.seed
    if any(match.names):
        record["names"] = list(match.names)
    record["start"] = match.ruleset.write_position(match.start)
    if is_mid_turn(record["start"]):
        raise BadRecord(_("a bot's stand-in begins in the middle of a turn, so it cannot be saved"))
    record["moves"] = [step.entry for step in match.steps]
    return record


def encode_record(record: Json) -> bytes:
    """JSON for people to read: a line for each key of the start, and for each move."""

    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def block(brackets: str, lines: list[str], indent: str) -> str:
        body = ",\n".join(f"{indent}  {text}" for text in lines)
        return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}" if lines else brackets

    texts = {key: line(value) for key, value in record.items()}
    texts["start"] = block("{}", [f"{line(k)}: {line(v)}" for k, v in record["start"].items()], "  ")
    texts["moves"] = block("[]", [line(entry) for entry in record["moves"]], "  ")
    return (block("{}", [f"{line(key)}: {text}" for key, text in texts.items()], "") + "\n").encode()


def read_record(data: object, find_ruleset: FindRuleset, *, manual: bool = False) -> Match:
    """Replay a record, checking every move. Nothing further is dealt: call `resume` to play on."""
    record = Field(data, "", BadRecord)
    given = {folded(key.value): field for key, field in record.entries() if field.value is not None}
    record.member("format").version(FORMAT, _(_TOO_NEW))
    start, entries = record.member("start"), record.member("moves").items(MAX_MOVES)
    ruleset = find_ruleset(start.member("game"))
    seed = read_seed(given.get("seed", record.child("seed", None)))
    manual = ("manual" in given and given["manual"].flag()) or manual
    match = Match(ruleset, ruleset.read_position(start), seed, manual=manual)
    if "names" in given:
        names = given["names"].items(match.state.players)
        match.names = tuple("" if name.value is None else name.text(MAX_NAME_LENGTH) for name in names)
    replay_entries(match, (entry.value for entry in entries))
    return match


def replay_entries(match: Match, entries: Iterable[object]) -> None:
    for number, entry in enumerate(entries, 1):
        _replay(match, number, entry)


def _replay(match: Match, number: int, entry: object) -> None:
    if isinstance(entry, dict):
        field = Field(entry, _("move {number}", number=number), BadRecord)
        match.put_right(field.fields(["set"], {})["set"])
        return
    try:
        match.replay(entry)
    except IllegalMove as refusal:
        where = _("move {number}, {move}", number=number, move=quoted(entry))
        raise BadRecord(f"{where}: {refusal}") from None

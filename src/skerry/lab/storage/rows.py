"""A game as one row of a results file, and back. docs/lab.md lists the columns, which are a stored format."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from skerry import games
from skerry.core.contracts.measures import (
    Amount,
    Breakdown,
    BySeat,
    Challenges,
    Choice,
    Measure,
    Places,
    Quantity,
)
from skerry.core.errors import BadRecord, SkerryError
from skerry.core.io.fields import Field, quoted
from skerry.core.io.files import parse_json
from skerry.core.language import _
from skerry.core.match import Match
from skerry.lab.study.runner import Outcome, Recording
from skerry.lab.study.variants import Study, Variant

Row = dict[str, Any]
"""A cell is a number or text. None is an empty one."""
Columns = dict[str, type[int] | type[float] | type[str]]

_BETWEEN_MOVES = "; "
_ROUNDED = re.compile(r"[eE]\+|^[0-9]{15}0+$")
_FORMULA_SIGNS = ("=", "+", "-", "@")
_REPLAY: Columns = dict.fromkeys(("game", "options", "start", "seed", "decisions"), str)
REPLAY_COLUMNS = tuple(_REPLAY)
EXACT_SEED, SEED_MARK = "exact_seed", "#"
"""A spreadsheet keeps 15 digits of a number, so this column has the seed as text. Older files lack it."""


def columns_of(study: Study) -> Columns:
    seats = range(max(variant.seats for variant in study.variants))
    columns: Columns = {"row": int, "number": int, "variant": str}
    columns |= {f"bot_{seat}": str for seat in seats} | {f"won_{seat}": int for seat in seats}
    columns |= {"stopped": int, "turns": int, "moves": int}
    for variant in study.variants:
        for measure in variant.measures().measures:
            kind = int if isinstance(measure, Amount | BySeat | Breakdown) else str
            columns |= dict.fromkeys(
                _names(measure, variant), float if isinstance(measure, Quantity) else kind
            )
    return columns | {"experiment": str} | _REPLAY | {EXACT_SEED: str}


def columns_that_may_be_absent(study: Study) -> set[str]:
    """Older files lack the exact seed and some breakdowns. Their games are left out of those figures."""
    return {EXACT_SEED} | {
        name
        for variant in study.variants
        for measure in variant.measures().measures
        if isinstance(measure, Breakdown)
        for name in _names(measure, variant)
    }


def as_csv(rows: Iterable[Row], columns: Columns) -> bytes:
    """A line for each row, with no header."""
    text = io.StringIO()
    csv.DictWriter(text, list(columns), lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


class RowFormat:
    """The rows of one variant."""

    def __init__(self, study: Study, index: int) -> None:
        variant = study.variants[index]
        self._variant, self._index, self._variants = variant, index, len(study.variants)
        self._measures = [(measure, _names(measure, variant)) for measure in variant.measures().measures]
        self._first_seed = variant.first_seed()
        self._bots = [_as_text(name) for name in variant.bot_names()]
        self._shared = {
            "variant": _as_text(variant.label) or None,
            "experiment": study.fingerprint,
            "game": variant.game,
            "options": json.dumps(variant.options),
        }

    def seed_cells(self, number: int) -> Row:
        seed = str(self._first_seed + number)
        return {"seed": seed, EXACT_SEED: SEED_MARK + seed}

    def write(self, number: int, outcome: Outcome, recording: Recording) -> Row:
        moves, turns, winners, values = outcome
        row: Row = self._shared | {
            "row": number * self._variants + self._index,
            "number": number,
            "stopped": int(values is None),
            "turns": turns,
            "moves": moves,
            "start": recording.start and json.dumps(recording.start),
            "decisions": _BETWEEN_MOVES.join(recording.decisions),
            **self.seed_cells(number),
        }
        for seat, entry in enumerate(self._variant.seating(number)):
            row |= {f"bot_{seat}": self._bots[entry], f"won_{seat}": winners >> seat & 1}
        for (measure, names), value in zip(self._measures, values or (), strict=False):
            if value is not None:
                row.update(zip(names, _cells(measure, value), strict=True))
        return row

    def read(self, row: Row) -> Outcome:
        winners = sum(int(row[f"won_{seat}"]) << seat for seat in range(self._variant.seats))
        values = None
        if not int(row["stopped"]):
            values = tuple(
                _value(measure, [row.get(name) for name in names]) for measure, names in self._measures
            )
        return int(row["moves"]), int(row["turns"]), winners, values


def match_of_row(row: Mapping[str, Any]) -> Match:
    """Play a row's decisions again. The seed deals the rest."""
    cells = {name: Field(row.get(name), name, BadRecord) for name in (*REPLAY_COLUMNS, EXACT_SEED)}
    exact = _text(cells[EXACT_SEED]).removeprefix(SEED_MARK)
    seed = exact or row["seed"]
    try:
        if _text(cells["start"]):  # As a record, so that tiles which an older row left unknown stay so.
            match = games.match_from_record(
                {"format": 1, "start": _json(cells["start"]), "seed": seed, "moves": []}
            )
            match.deal()
        else:
            match = games.new_match(row["game"], _json(cells["options"]), seed)
        match.play(*filter(None, _text(cells["decisions"]).split(_BETWEEN_MOVES)))
    except SkerryError as refusal:
        reason = str(refusal)
        if not exact and _ROUNDED.search(str(seed)):
            message = _(
                "its seed was rounded to {seed}; run the same command with this file as --out to mend it"
            )
            reason = message.format(seed=quoted(seed))
        raise BadRecord(_("the row cannot be replayed: {reason}", reason=reason)) from None
    return match


def _text(cell: Field) -> str:
    return cell.value if isinstance(cell.value, str) else ""


def _json(cell: Field) -> Any:
    return parse_json(_text(cell).encode(), BadRecord)


def _as_text(name: str) -> str:
    """So that a spreadsheet does not take a bot's file name for a formula."""
    return f"'{name}" if name.startswith(_FORMULA_SIGNS) else name


def _names(measure: Measure, variant: Variant) -> list[str]:
    match measure:
        case BySeat():
            return [f"{measure.name}_{seat}" for seat in range(variant.seats)]
        case Breakdown():
            return [f"{measure.name}_{key}" for key in measure.labels]
        case Challenges():
            return [f"{measure.name}_met", f"{measure.name}_unmet"]
    return [measure.name]


def _cells(measure: Measure, value: Any) -> Iterator[Any]:
    match measure:
        case Amount() | Quantity() | Choice():
            yield value
        case Challenges():
            for wanted in (True, False):
                yield " ".join(key for key, met in value.items() if met == wanted)
        case Places():
            yield " ".join(measure.spots[spot].name for spot in value)
        case _:
            yield from value


def _value(measure: Measure, cells: list[Any]) -> Any:
    match measure:
        case Amount():
            return int(cells[0])
        case Quantity() | Breakdown() if cells[0] in (None, ""):
            return None
        case Quantity():
            return float(cells[0])
        case Breakdown():
            return tuple(int(float(cell)) for cell in cells)  # pandas writes 3.0 in a column that has gaps.
        case Choice():
            return cells[0]
        case Challenges():
            met, unmet = ((cell or "").split() for cell in cells)
            return dict.fromkeys(met, True) | dict.fromkeys(unmet, False)
        case Places():
            names = [spot.name for spot in measure.spots]
            return [names.index(name) for name in (cells[0] or "").split()]
    return tuple(map(int, cells))

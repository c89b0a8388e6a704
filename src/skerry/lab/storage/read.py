"""Reads results files, as we write them and as spreadsheets save them."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skerry.core.errors import BadOptions, BadRecord, SkerryError
from skerry.core.extras import require
from skerry.core.io.files import reason_of
from skerry.core.language import _
from skerry.lab.storage.rows import REPLAY_COLUMNS, Row

LONGEST_CELL = 10_000_000


def read_rows(path: Path) -> Iterator[Row]:
    """Every row of a results file, one at a time."""
    if is_parquet(path):
        from skerry.lab.storage import parquet

        return parquet.read_rows(path)
    return read_csv(path)


def find_row(path: Path, number: int) -> Row:
    """The row that says so in its column `row`. The file may have been sorted or filtered since."""
    with explaining(path, BadRecord):
        for row in read_rows(path):
            if not row.keys() >= {"row", *REPLAY_COLUMNS}:
                raise BadRecord(_("{path} is not a file of results", path=path))
            if str(row["row"]) == str(number):
                return row
    raise BadRecord(_("{path} has no row {number}", path=path, number=number))


def is_parquet(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".parquet"):
        raise BadOptions(_("{path}: the name of a results file ends in .parquet or .csv", path=path))
    if suffix == ".parquet":
        require("lab", "pyarrow")
    return suffix == ".parquet"


def read_csv(path: Path) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))
    with path.open("rb") as file:
        encoding = "utf-16" if file.read(2) in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    with path.open(encoding=encoding, errors="replace", newline="") as text:
        delimiter = max(",;\t", key=text.readline(LONGEST_CELL).count)  # Spreadsheets save all three.
        text.seek(0)
        yield from (row for row in csv.DictReader(text, delimiter=delimiter) if any(row.values()))


@contextmanager
def explaining(path: Path, error: type[SkerryError]) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        raise error(f"{path}: {reason_of(cause)}") from None
    except (ValueError, KeyError, TypeError, csv.Error):
        raise error(_("{path} is not a file of results, or it is damaged", path=path)) from None

"""Results files. Rows are added to a CSV file as they come; a Parquet file takes them in when a run stops."""

import csv
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from skerry.core.errors import BadOptions, BadRecord, SkerryError
from skerry.core.extras import require
from skerry.core.files import reason_of
from skerry.core.language import _
from skerry.lab.design import Study
from skerry.lab.rows import REPLAY_COLUMNS, Row, RowFormat, columns_of
from skerry.lab.tally import Tally, empty_tally, tally_of

_GAMES_AT_ONCE = 1000
_LONGEST_CELL = 10_000_000


class ResultsFile:
    """It is its own checkpoint: what it holds is tallied again, and not played again."""

    def __init__(self, path: Path, study: Study) -> None:
        self._path, self._study = path, study
        self._columns = columns_of(study)
        self._header = (",".join(self._columns) + "\n").encode()
        self._parquet = _is_parquet(path)
        self._journal = path.with_name(f"{path.name}.partial") if self._parquet else path
        self._file: BinaryIO | None = None

    def open(self, most_games: int) -> Tally:
        """Get ready for more rows, and give the tally of the first games of those that are there."""
        with _explaining(self._path, BadOptions):
            self._file = self._journal.open("a+b", buffering=0)
            try:
                self._lock(self._file)
                tally = self._tally(most_games)
            except BaseException:
                self._let_go()
                raise
            return tally

    def add(self, rows: bytes) -> None:
        assert self._file
        with _explaining(self._path, SkerryError):
            _write_all(self._file, rows if self._file.seek(0, os.SEEK_END) else self._header + rows)

    def close(self) -> None:
        try:
            with _explaining(self._path, SkerryError):
                self._trim()
                if self._parquet and self._journal.stat().st_size:
                    from skerry.lab import parquet

                    parquet.extend(self._path, self._journal, self._columns)
                    os.truncate(self._journal, 0)
        finally:
            self._let_go()

    def _let_go(self) -> None:
        if self._file:
            empty = self._file.seek(0, os.SEEK_END) == 0
            self._file.close()
            if empty:
                self._journal.unlink(missing_ok=True)

    def _lock(self, file: BinaryIO) -> None:
        if os.name == "posix":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                file.close()
                self._file = None
                raise BadOptions(_("another run is writing to {path}", path=self._path)) from None

    def _tally(self, most_games: int) -> Tally:
        study, tally = self._study, empty_tally(self._study)
        formats = [RowFormat(study, index) for index in range(len(study.variants))]
        for games in self._games_stored(most_games):
            outcomes = [[form.read(rows[index]) for rows in games] for index, form in enumerate(formats)]
            tally = tally.plus(tally_of(study, range(tally.games, tally.games + len(games)), outcomes))
        return tally

    def _games_stored(self, most_games: int) -> Iterator[list[list[Row]]]:
        """Some games at a time, each as its row in every variant."""
        games: list[list[Row]] = []
        for number, rows in enumerate(zip(*[self._rows_stored()] * len(self._study.variants), strict=False)):
            if number == most_games:
                break
            games.append(list(rows))
            if len(games) == _GAMES_AT_ONCE:
                yield games
                games = []
        if games:
            yield games

    def _rows_stored(self) -> Iterator[Row]:
        sources = []
        if self._parquet and self._path.exists() and self._path.stat().st_size:
            sources.append(self._checked(read_rows(self._path)))
        self._trim()
        sources.append(self._checked(_read_csv(self._journal)))
        count = 0
        for source in sources:
            for row in source:
                if int(row["row"]) > count:
                    raise self._foreign()
                if int(row["row"]) == count:  # A crash while they were taken in may have left rows in both.
                    count += 1
                    yield row

    def _checked(self, rows: Iterator[Row]) -> Iterator[Row]:
        for row in rows:
            if row.get("experiment") != self._study.fingerprint:
                raise self._foreign()
            yield row

    def _foreign(self) -> BadOptions:
        message = _(
            "{path} holds something other than this experiment's games; remove it, or choose another name",
            path=self._path,
        )
        return BadOptions(message)

    def _trim(self) -> None:
        """Drop a last game whose rows were cut short. A file that is not ours is refused untouched."""
        with self._journal.open("r+b") as file:
            header, first = file.readline(len(self._header)), file.readline(_LONGEST_CELL)
            ours = f",{self._study.fingerprint},".encode() in first or not first.endswith(b"\n")
            if header not in (b"", self._header) or not ours:
                raise self._foreign()
            first_row = int(first.partition(b",")[0] or 0)
            file.seek(len(header))
            whole = position = len(header)
            for count, line in enumerate(file, 1):
                position += len(line)
                if line.endswith(b"\n") and not line.startswith(b"%d," % (first_row + count - 1)):
                    raise self._foreign()  # It has been sorted or filtered.
                if line.endswith(b"\n") and count % len(self._study.variants) == 0:
                    whole = position
            file.truncate(whole)


def read_rows(path: Path) -> Iterator[Row]:
    """Every row of a results file, one at a time."""
    if _is_parquet(path):
        from skerry.lab import parquet

        return parquet.read_rows(path)
    return _read_csv(path)


def find_row(path: Path, number: int) -> Row:
    """The row that says so in its column `row`. The file may have been sorted or filtered since."""
    with _explaining(path, BadRecord):
        for row in read_rows(path):
            if not row.keys() >= {"row", *REPLAY_COLUMNS}:
                raise BadRecord(_("{path} is not a file of results", path=path))
            if str(row["row"]) == str(number):
                return row
    raise BadRecord(_("{path} has no row {number}", path=path, number=number))


def _is_parquet(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".parquet"):
        raise BadOptions(_("{path}: the name of a results file ends in .parquet or .csv", path=path))
    if suffix == ".parquet":
        require("lab", "pyarrow")
    return suffix == ".parquet"


def _read_csv(path: Path) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    with path.open("rb") as file:
        encoding = "utf-16" if file.read(2) in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    with path.open(encoding=encoding, errors="replace", newline="") as text:
        delimiter = max(",;\t", key=text.readline(_LONGEST_CELL).count)  # Spreadsheets save all three.
        text.seek(0)
        yield from csv.DictReader(text, delimiter=delimiter)


def _write_all(file: BinaryIO, content: bytes) -> None:
    while content:
        content = content[file.write(content) :]


@contextmanager
def _explaining(path: Path, error: type[SkerryError]) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        raise error(f"{path}: {reason_of(cause)}") from None
    except (ValueError, KeyError, TypeError, csv.Error):
        raise error(_("{path} is not a file of results, or it is damaged", path=path)) from None

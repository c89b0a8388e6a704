"""Results files. Rows are added to a CSV file as they come; a Parquet file takes them in when a run stops."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import chain, pairwise
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from skerry.core.errors import BadOptions, BadRecord, SkerryError
from skerry.core.io.files import replacing
from skerry.core.language import _
from skerry.lab.storage.read import LONGEST_CELL, explaining, is_parquet, read_csv, read_rows
from skerry.lab.storage.rows import (
    Row,
    RowFormat,
    as_csv,
    columns_of,
    columns_that_may_be_absent,
    match_of_row,
)
from skerry.lab.study.tally import Tally, empty_tally, tally_of
from skerry.lab.study.variants import Study

_GAMES_AT_ONCE = 1000


class ResultsFile:
    """It is its own checkpoint: what it holds is tallied again, and not played again."""

    def __init__(self, path: Path, study: Study) -> None:
        self._path, self._study = path, study
        self._columns = columns_of(study)
        self._header = (",".join(self._columns) + "\n").encode()
        self._parquet = is_parquet(path)
        self._journal = path.with_name(f"{path.name}.partial") if self._parquet else path
        self._formats = [RowFormat(study, index) for index in range(len(study.variants))]
        self._file: BinaryIO | None = None
        self._held = ExitStack()

    def open(self, most_games: int) -> Tally:
        """Get ready for more rows, and give the tally of the first games of those that are there."""
        with explaining(self._path, BadOptions), ExitStack() as held:
            self._lock(held)
            self._journal.open("ab").close()
            held.callback(self._remove_if_empty)
            if not self._trim():
                self._rewrite()
                self._trim()
            tally = self._tally(most_games)
            self._file = held.enter_context(self._journal.open("ab", buffering=0))
            self._held = held.pop_all()
            return tally

    def add(self, rows: bytes) -> None:
        assert self._file
        with explaining(self._path, SkerryError):
            _write_all(self._file, rows if self._file.seek(0, os.SEEK_END) else self._header + rows)

    def close(self) -> None:
        with explaining(self._path, SkerryError), self._held:
            self._trim()
            if self._parquet and self._journal.stat().st_size:
                from skerry.lab.storage import parquet

                parquet.extend(self._path, self._journal, self._columns)
                os.truncate(self._journal, 0)

    def _remove_if_empty(self) -> None:
        if not self._journal.stat().st_size:
            self._journal.unlink()

    def _lock(self, held: ExitStack) -> None:
        target = self._path.resolve()
        beside = target.with_name(f".{target.name}.lock")
        target.parent.stat()  # The lock would make a folder that is missing.
        try:
            held.enter_context(FileLock(beside, timeout=0))
        except Timeout:
            raise BadOptions(_("another run is writing to {path}", path=self._path)) from None
        held.callback(_remove_if_allowed, beside)

    def _tally(self, most_games: int) -> Tally:
        study, tally = self._study, empty_tally(self._study)
        for games in self._games_stored(most_games):
            outcomes = [
                [form.read(rows[index]) for rows in games] for index, form in enumerate(self._formats)
            ]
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
        sources.append(self._checked(read_csv(self._journal)))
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
                raise self._foreign(row.get("experiment"))
            yield row

    def _foreign(self, experiment: object = None) -> BadOptions:
        if isinstance(experiment, str) and self._study.has_other_bots_than(experiment):
            message = _("{path} was played by the bots of another release; choose another name")
            return BadOptions(message.format(path=self._path))
        message = _("{path} holds something other than this experiment's games in order; choose another name")
        return BadOptions(message.format(path=self._path))

    def _trim(self) -> bool:
        """Drop a last game whose rows were cut short. False, changing nothing, if it is not in our form."""
        with self._journal.open("r+b") as file:
            header, first = file.readline(len(self._header)), file.readline(LONGEST_CELL)
            ours = f",{self._study.fingerprint},".encode() in first or not first.endswith(b"\n")
            if header not in (b"", self._header) or not ours:
                return False
            first_row = int(first.partition(b",")[0] or 0)
            file.seek(len(header))
            whole = position = len(header)
            for count, line in enumerate(file, 1):
                position += len(line)
                if line.endswith(b"\n") and not line.startswith(b"%d," % (first_row + count - 1)):
                    return False
                if line.endswith(b"\n") and count % len(self._study.variants) == 0:
                    whole = position
            file.truncate(whole)
            return True

    def _rewrite(self) -> None:
        """Put back into our own form what a spreadsheet saved, or a release with fewer columns wrote.

        A file whose rows or columns are not just this experiment's is refused untouched.
        """
        due = None if self._parquet else 0  # A journal begins where its Parquet file ends.
        optional = columns_that_may_be_absent(self._study)
        with replacing(self._journal) as file:
            file.write(self._header)
            rows = pairwise(chain(read_csv(self._journal), [{}]))
            count = 0
            for count, (row, following) in enumerate(rows, 1):
                if row.keys() | optional != self._columns.keys():
                    raise self._foreign()
                if count > 1 and not following and row["decisions"] is None:
                    break  # A crash cut it short.
                number = int(row["row"])
                if row["experiment"] != self._study.fingerprint or due not in (None, number):
                    raise self._foreign(row["experiment"])
                game, variant = divmod(number, len(self._formats))
                whole, due = row | self._formats[variant].seed_cells(game), number + 1
                if following or _is_complete(whole):
                    file.write(as_csv([whole], self._columns))
            if not count:
                raise self._foreign()


def _is_complete(row: Row) -> bool:
    try:
        return len(match_of_row(row).steps) == int(row["moves"])
    except BadRecord:
        return False


def _remove_if_allowed(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _write_all(file: BinaryIO, content: bytes) -> None:
    while content:
        content = content[file.write(content) :]

"""Keeps a game on disk, and never writes over anything but that same game."""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from skerry.core.errors import BadRecord
from skerry.core.io.files import read_bytes, write_atomically
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.record import encode_record, write_record


class SaveFile:
    """Once it has a file, that file is kept up with the game."""

    def __init__(self, match: Match, seats: Sequence[str]) -> None:
        self.match = match
        self.seats = list(seats)
        self.path: Path | None = None
        self._ours: dict[Path, bytes] = {}  # What each file held when we last read or wrote it.
        self._kept = self._record()

    @property
    def behind(self) -> bool:
        """Whether the game has changed since it was opened or last saved."""
        return self._record() != self._kept

    def adopt(self, path: Path, content: bytes) -> None:
        """Go on saving to the file from which the game was read."""
        self.path = path
        self._ours[path.absolute()] = content

    def save_to(self, path: Path) -> None:
        there = read_bytes(path, BadRecord) if os.path.isfile(path) else b""  # noqa: PTH113 (it never raises)
        record = self._record()
        if there not in (b"", record, self._ours.get(path.absolute())):
            raise BadRecord(_("{path} already holds something else, so choose another name", path=path))
        write_atomically(path, record, BadRecord)
        self.adopt(path, record)
        self._kept = record

    def save_somewhere(self) -> None:
        """In the game's own file; failing that, under a new name, in the first folder that takes it."""
        *preferred, last_resort = self._places()
        for path in preferred:
            with suppress(BadRecord):
                return self.save_to(path)
        self.save_to(last_resort)

    def _places(self) -> Iterator[Path]:
        if self.path:
            yield self.path
        stem = f"skerry-{self.match.ruleset.name}"
        home = os.path.expanduser("~")  # noqa: PTH111 (it never raises)
        for folder in (os.curdir, home, tempfile.gettempdir()):
            paths = (Path(folder, f"{stem}-{number}.json") for number in count(1))
            yield next(path for path in paths if not os.path.lexists(path))

    def _record(self) -> bytes:
        record = write_record(self.match)
        return encode_record({"format": record["format"], "seats": self.seats} | record)


def command_for(verb: str, path: Path, *rest: str) -> str:
    """A `skerry` command on that file, ready to paste."""
    name = str(path)
    if name.startswith("-") or name.isalpha():  # It must not read as an option, or as a game's name.
        name = f"./{name}"
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["skerry", verb, name, *rest])

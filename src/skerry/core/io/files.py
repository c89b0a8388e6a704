"""Reads JSON as people really save it, within limits, and writes files whole or not at all."""

import errno
import json
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from skerry.core.errors import SkerryError
from skerry.core.io.fields import quoted
from skerry.core.language import N_, _

MAX_BYTES = 5_000_000
MAX_DEPTH = 20

_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_REASONS = {  # The system words these in English only.
    errno.ENOENT: N_("there is no such file or folder"),
    errno.EACCES: N_("permission was denied"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENOSPC: N_("the disk is full"),
}


def read_bytes(path: Path, error: type[SkerryError]) -> bytes:
    """The file's content, or just enough of it to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as cause:
        raise error(_("the file cannot be read: {cause}", cause=reason_of(cause))) from None


def decode(content: bytes, error: type[SkerryError]) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a BOM, or else from Windows-1252."""
    if len(content) > MAX_BYTES:
        raise error(_("the file is larger than the limit of {size} MB", size=MAX_BYTES // 1_000_000))
    for encoding in (json.detect_encoding(content), "cp1252"):
        try:
            return content.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise error(_("the file is not text"))


def parse_json(content: bytes, error: type[SkerryError]) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members: dict[str, Any] = {}
        for key, value in pairs:
            if key in members:
                raise error(_("{key} is given twice", key=quoted(key)))
            members[key] = value
        return members

    text = decode(content, error)
    if not text.strip():
        raise error(_("the file is empty"))
    if _too_deep(text):
        raise error(_("the JSON is nested deeper than the limit of {depth} levels", depth=MAX_DEPTH))
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as cause:
        place = {"line": cause.lineno, "column": cause.colno, "cause": cause.msg}
        raise error(_("this is not valid JSON at line {line}, column {column} ({cause})", **place)) from None
    except ValueError:
        raise error(_("the JSON holds a number that is too long")) from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file. If the block ends well it takes the place of `path`, and is then safe on the disk."""
    target = Path(os.path.realpath(path))
    temp = target.with_name(f".skerry-{secrets.token_hex(8)}.tmp")
    try:
        with temp.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, temp)
        temp.replace(target)
    finally:
        temp.unlink(missing_ok=True)
    with suppress(OSError), ExitStack() as stack:  # Windows, and some network disks, cannot sync a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        stack.callback(os.close, folder)
        os.fsync(folder)


def write_atomically(path: Path, content: bytes, error: type[SkerryError]) -> None:
    """After a failure or a crash, the file is either as it was or complete."""
    try:
        target = Path(os.path.realpath(path))
        if os.path.lexists(target) and not target.is_file():
            raise error(_("{path} cannot be written: it is not a file", path=path))
        if target.exists() and not os.access(target, os.W_OK):  # Renaming over it would not ask.
            raise error(_("{path} cannot be written: it is read-only", path=path))
        with replacing(target) as file:
            file.write(content)
    except (OSError, ValueError) as cause:
        raise error(_("{path} cannot be written: {cause}", path=path, cause=reason_of(cause))) from None


def _too_deep(text: str) -> bool:
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", _STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            return True
        if depth <= 0:  # The value has ended; the parser refuses whatever follows it.
            break
    return False


def reason_of(cause: Exception) -> str:
    if isinstance(cause, OSError) and cause.errno in _REASONS:
        return _(_REASONS[cause.errno])
    return getattr(cause, "strerror", None) or str(cause)

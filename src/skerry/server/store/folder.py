"""The data folder: where it is, and who has it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from skerry.core.language import _
from skerry.rooms.refusals import CannotServe
from skerry.server.store.schema import using

LOCK = "skerry.lock"


def default_folder() -> Path:
    return platformdirs.user_data_path("skerry", appauthor=False)


@contextmanager
def occupying(folder: Path) -> Iterator[None]:
    """Keep other servers out. The lock ends with the process."""
    lock = filelock.FileLock(folder / LOCK)
    with using(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            held = lock.acquire(blocking=False)
        except filelock.Timeout:
            raise CannotServe(_("a running Skerry is using {path}; stop it first", path=folder)) from None
    with held:
        yield

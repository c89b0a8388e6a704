"""Worker processes, for the lab and the server. loky starts, watches and kills them."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing import resource_tracker
from typing import TypeVar

import psutil

T = TypeVar("T")

_STDOUT, _STDERR = 1, 2
_WATCH_SECONDS = 1


class ProcessPool:
    """Its workers start with the first call, and die with this process.

    Ctrl-C and standard output are this process's alone. Once a worker has died, every call raises
    `BrokenExecutor`, and it takes a new pool to go on.
    """

    def __init__(self, size: int, prepare: Callable[[], None] | None = None, *, niceness: int = 0) -> None:
        from loky import ProcessPoolExecutor

        self._executor = ProcessPoolExecutor(
            size, initializer=_set_up, initargs=(os.getpid(), niceness, prepare)
        )

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """Workers start here. They inherit the blocked signal, and so are deaf to Ctrl-C from the first."""
        if sys.platform == "win32":
            return self._executor.submit(function, *arguments)
        resource_tracker.ensure_running()  # Starting it would unblock the signal.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            future: Future[T] = self._executor.submit(function, *arguments)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        return future

    def kill(self) -> None:
        """Stop at once, whatever is under way. It returns when the workers have ended."""
        self._executor.shutdown(kill_workers=True)


def _set_up(parent: int, niceness: int, prepare: Callable[[], None] | None) -> None:
    """Runs first in each worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(_STDERR, _STDOUT)
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_die_with, args=(parent,), daemon=True).start()
    if prepare:
        prepare()


def _die_with(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_WATCH_SECONDS)
    os._exit(1)

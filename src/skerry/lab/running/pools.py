"""Where tasks are run: in this process, or in one process for each core."""

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from skerry.core.errors import SkerryError
from skerry.core.processes import ProcessPool

T = TypeVar("T")

Receipt = Callable[[], T]
"""Waits for a task's result, and gives it."""

MOST_RESTARTS = 3
"""For one task. A bot that kills every worker that it meets would otherwise be tried for ever."""
_ROLL_SECONDS = 0.01


@dataclass(frozen=True, eq=False)
class Task(Generic[T]):
    run: Callable[[], T]
    """It is pickled for a worker, and may be called again if that one dies."""
    keeps_dying: Callable[[], SkerryError]
    """What to raise if every worker does."""


class Pool:
    """This one runs each task itself, when its result is asked for."""

    def wait_until_ready(self) -> None:
        """Starting up is not playing, so the clock waits for this."""

    def size(self) -> int:
        return 1

    def submit(self, task: Task[T]) -> Receipt[T]:
        def run() -> T:
            with redirect_stdout(sys.stderr):  # What a user's bot prints is not a result.
                return task.run()

        return run

    def close(self) -> None:
        """Stop at once, whatever is under way."""


class Processes(Pool):
    """When a process dies they all start again, and what was lost is run again."""

    def __init__(self, size: int, prepare: Callable[[], None] | None = None) -> None:
        self._size = size
        self._prepare = prepare
        self._pending: dict[Task[Any], Future[Any]] = {}
        self._pool = self._start()

    def wait_until_ready(self) -> None:
        with suppress(BrokenExecutor):  # The first task will find that out too, and deal with it.
            ready: set[int] = set()
            while len(ready) < self._size:
                ready |= {
                    call.result()
                    for call in [self._pool.submit(_answer_roll) for _count in range(self._size)]
                }

    def size(self) -> int:
        return self._size

    def submit(self, task: Task[T]) -> Receipt[T]:
        self._send(task)
        return lambda: self._result(task)

    def close(self) -> None:
        self._pool.kill()

    def _start(self) -> ProcessPool:
        return ProcessPool(self._size, self._prepare)

    def _send(self, task: Task[T]) -> None:
        try:
            future = self._pool.submit(task.run)
        except BrokenExecutor as cause:
            future = Future()
            future.set_exception(cause)
        self._pending[task] = future

    def _result(self, task: Task[T]) -> T:
        for _attempt in range(MOST_RESTARTS + 1):
            try:
                result: T = self._pending[task].result()
            except BrokenExecutor:
                self._restart()
            else:
                del self._pending[task]
                return result
        raise task.keeps_dying()

    def _restart(self) -> None:
        self.close()
        self._pool = self._start()
        for task in list(self._pending):
            self._send(task)


def cores() -> int:
    """Those that this process may use."""
    from loky import cpu_count

    return int(cpu_count())


def _answer_roll() -> int:
    time.sleep(_ROLL_SECONDS)  # So that one worker does not answer for them all.
    return os.getpid()

"""Where batches are played: in this process, or in one process for each core."""

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import redirect_stdout, suppress
from functools import partial

from skerry.bots.entrants import UserBot
from skerry.core.errors import SkerryError
from skerry.core.language import _, one_of
from skerry.core.processes import ProcessPool
from skerry.lab.running.batches import Batch, Job, play_batch
from skerry.lab.study.variants import Study

Receipt = Callable[[], Batch]
"""Waits for a batch, and gives it."""

MOST_RESTARTS = 3
"""For one batch. A bot that kills every worker that it meets would otherwise be tried for ever."""
_ROLL_SECONDS = 0.01


class Pool:
    """This one plays each batch itself, when its result is asked for."""

    def wait_until_ready(self) -> None:
        """Starting up is not playing, so the clock waits for this."""

    def size(self) -> int:
        return 1

    def submit(self, job: Job) -> Receipt:
        def play() -> Batch:
            with redirect_stdout(sys.stderr):  # What a user's bot prints is not a result.
                return play_batch(job)

        return play

    def close(self) -> None:
        """Stop at once, whatever is under way."""


class Processes(Pool):
    """When a process dies they all start again, and what was lost is played again."""

    def __init__(self, size: int, study: Study) -> None:
        self._size = size
        self._study = study
        self._pending: dict[int, tuple[Job, Future[Batch]]] = {}
        self._pool = self._start()

    def wait_until_ready(self) -> None:
        with suppress(BrokenExecutor):  # The first batch will find that out too, and deal with it.
            ready: set[int] = set()
            while len(ready) < self._size:
                ready |= {
                    call.result()
                    for call in [self._pool.submit(_answer_roll) for _count in range(self._size)]
                }

    def size(self) -> int:
        return self._size

    def submit(self, job: Job) -> Receipt:
        self._send(job)
        return lambda: self._result(job.numbers.start)

    def close(self) -> None:
        self._pool.kill()

    def _start(self) -> ProcessPool:
        return ProcessPool(self._size, partial(_load_games, self._study))

    def _send(self, job: Job) -> None:
        try:
            future = self._pool.submit(play_batch, job)
        except BrokenExecutor as cause:
            future = Future()
            future.set_exception(cause)
        self._pending[job.numbers.start] = job, future

    def _result(self, first: int) -> Batch:
        for _attempt in range(MOST_RESTARTS + 1):
            try:
                batch = self._pending[first][1].result()
            except BrokenExecutor:
                self._restart()
            else:
                del self._pending[first]
                return batch
        raise keeps_dying(self._study, first)

    def _restart(self) -> None:
        self.close()
        self._pool = self._start()
        for job, _lost in list(self._pending.values()):
            self._send(job)


def keeps_dying(study: Study, first: int) -> SkerryError:
    bots = [_("the bot {name}", name=each.name) for each in study.players() if isinstance(each, UserBot)]
    if suspects := [*bots, *(each.title for each in study.functions())]:
        message = _(
            "workers keep dying near game {number}: {who} may be ending its process, crashing it, "
            "or using too much memory"
        )
        return SkerryError(message.format(number=first, who=one_of(suspects)))
    return SkerryError(_("workers keep dying near game {number}: memory may be short", number=first))


def cores() -> int:
    """Those that this process may use."""
    from loky import cpu_count

    return int(cpu_count())


def _load_games(study: Study) -> None:
    for variant in study.variants:
        variant.measures()


def _answer_roll() -> int:
    time.sleep(_ROLL_SECONDS)  # So that one worker does not answer for them all.
    return os.getpid()

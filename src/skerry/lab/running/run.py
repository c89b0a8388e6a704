"""Runs a study: shares its games out in batches, and takes the results in, in order."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from skerry.bots.player_specs import UserBotFile
from skerry.core.errors import BadOptions
from skerry.core.extras import require
from skerry.core.io.fields import Field
from skerry.core.language import _, voice
from skerry.lab.running.batches import Batch, Job, load_games, task_of
from skerry.lab.running.pools import Pool, Processes, Receipt, cores
from skerry.lab.storage.results_file import ResultsFile
from skerry.lab.study.tally import MOVES, Tally, empty_tally, total
from skerry.lab.study.variants import MOST_GAMES, Study

MOST_WORKERS = 512
TIMEOUT = 60
"""The seconds that a user's bot may take to answer, unless the run says otherwise."""
_LONGEST_TIMEOUT = 1_000_000
BATCH_SECONDS = 0.25
MOST_IN_A_BATCH = 2000
"""Games, counting every variant."""
_LONGEST_ADDRESS = 300
_GROWTH = 8
_BATCHES_A_WORKER = 4  # Enough on order that none waits for a slow game of another's.


@dataclass(frozen=True)
class RunSettings:
    """How many games to play, and where. None of it changes what happens in a game."""

    games: int
    workers: int | None = None
    scheduler: str | None = None
    out: Path | None = None
    timeout: int | None = None

    def __post_init__(self) -> None:
        Field(self.games, "games", BadOptions).whole(1, MOST_GAMES)
        if self.timeout is not None:
            Field(self.timeout, "timeout", BadOptions).whole(1, _LONGEST_TIMEOUT)
        if self.scheduler is not None:
            Field(self.scheduler, "scheduler", BadOptions).text(_LONGEST_ADDRESS)
        if self.workers is not None:
            Field(self.workers, "workers", BadOptions).whole(1, MOST_WORKERS)
            if self.scheduler is not None:
                raise BadOptions(_("give either workers or a scheduler, not both"))


class Run(NamedTuple):
    study: Study
    tally: Tally
    resumed: int
    """The games of each variant that the results file already held."""
    seconds: float
    """Spent on the others."""
    moves: int
    """Made in those seconds."""
    interrupted: bool


def run_study(
    study: Study, run_settings: RunSettings, progress: Callable[[int], None] = lambda games: None
) -> Run:
    """Ctrl-C ends the run early, with what is done kept."""
    with ExitStack() as stack:
        file = run_settings.out and ResultsFile(run_settings.out, study)
        before = tally = file.open(run_settings.games) if file else empty_tally(study)
        if file:
            stack.callback(file.close)
        seconds, interrupted = 0.0, False
        try:
            progress(tally.games)
            job = Job(
                study,
                range(tally.games, run_settings.games),
                file is not None,
                voice(),
                run_settings.timeout or TIMEOUT,
            )
            pool = _open_pool(job, run_settings, stack)
            began = time.perf_counter()
            for batch in _batches(pool, job):
                if file:
                    file.add(batch.rows)
                tally, seconds = tally.plus(batch.tally), time.perf_counter() - began
                progress(tally.games)
        except KeyboardInterrupt:
            interrupted = True
    return Run(study, tally, before.games, seconds, moves_in(tally) - moves_in(before), interrupted)


def moves_in(tally: Tally) -> int:
    return sum(total(counts[MOVES]) for counts in tally.variants if counts)


def _open_pool(job: Job, run_settings: RunSettings, stack: ExitStack) -> Pool:
    pool = Pool()
    if job.numbers and run_settings.scheduler is not None:
        require("cluster", "distributed")
        from skerry.lab.running.cluster import Cluster

        pool = Cluster(run_settings.scheduler)
    elif size := min(run_settings.workers or cores(), len(job.numbers)):
        from_files = any(isinstance(player, UserBotFile) for player in job.study.players())
        from_files |= any(function.path for function in job.study.functions())
        if (
            size > 1 or from_files
        ):  # Nothing that a user's file does may reach the command's output or status.
            pool = Processes(size, partial(load_games, job.study))
    stack.enter_context(closing(pool))
    pool.wait_until_ready()
    return pool


def _batches(pool: Pool, job: Job) -> Iterator[Batch]:
    """Batches start at one game, grow until each takes a moment, and shrink again towards the end."""
    left, size = job.numbers, 1
    most = max(1, MOST_IN_A_BATCH // len(job.study.variants))
    receipts: deque[Receipt[Batch]] = deque()
    while left or receipts:
        while left and len(receipts) < _BATCHES_A_WORKER * pool.size():
            count = min(size, max(1, len(left) // pool.size()))
            receipts.append(pool.submit(task_of(job._replace(numbers=left[:count]))))
            left = left[count:]
        batch = receipts.popleft()()
        yield batch
        games = batch.tally.games
        size = max(1, min(most, _GROWTH * games, int(games * BATCH_SECONDS / max(batch.seconds, 1e-6))))

"""Processes in which bots and the coach think, and large files are read, so that the server stays quick."""

import asyncio
import os
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from typing import TypeVar, cast

from skerry.core.errors import SkerryError
from skerry.core.language import _, voice
from skerry.core.processes import ProcessPool
from skerry.rooms.jobs import Job, Lane
from skerry.rooms.refusals import BUSY_SECONDS, Refusal
from skerry.server.addresses import is_loopback
from skerry.server.limits import ServerLimits
from skerry.server.requests import client_address

T = TypeVar("T")

_FEWEST_CORES = 2
_MOST_CORES = 8
_NICENESS = 10


class _Queue:
    """The queue for one kind of job, so that no kind waits for another. Clients take turns in it."""

    def __init__(self, width: int, most: int, most_for_an_address: int) -> None:
        self.width, self._most, self._most_for_an_address = width, most, most_for_an_address
        self._running = asyncio.Semaphore(width)
        self._shares: dict[str, asyncio.Semaphore] = {}
        self._jobs: Counter[str] = Counter()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        client = client_address.get()
        greedy = self._jobs[client] >= self._most_for_an_address and not is_loopback(client)
        if greedy or self._jobs.total() >= self._most:
            message = _("the server has too much to think about; try again in a moment")
            raise Refusal(503, "busy", message, BUSY_SECONDS)
        self._jobs[client] += 1
        try:
            async with self._shares.setdefault(client, asyncio.Semaphore(self.width)), self._running:
                yield
        finally:
            self._jobs[client] -= 1
            if not self._jobs[client]:
                del self._jobs[client], self._shares[client]


class Workers:
    """The rooms' `Jobs`, in other processes. A thread would not do: a search or a parser keeps the GIL.

    A process starts when it is first needed, and again if it dies or has to be stopped.
    """

    def __init__(self, limits: ServerLimits) -> None:
        cores = min(max(os.cpu_count() or 1, _FEWEST_CORES), _MOST_CORES)
        self._limits = limits
        self._all: set[_Worker] = set()
        self._idle: dict[int, list[_Worker]] = {0: [], _NICENESS: []}  # The last one used is warm.
        self._bots, self._unattended = asyncio.Semaphore(cores), asyncio.Lock()
        waiting = limits.waiting_jobs, limits.waiting_jobs_per_address
        self._queues = {
            Lane.HINT: _Queue(cores // 2, *waiting),
            Lane.REVIEW: _Queue(max(cores // 4, 1), *waiting),
            Lane.FILE: _Queue(1, limits.connections, limits.connections_per_address),
        }
        most = cores + sum(queue.width for queue in self._queues.values())
        self._threads = ThreadPoolExecutor(most, "skerry-worker")

    async def run(self, lane: Lane, function: Callable[..., T], /, *arguments: object) -> T:
        async with self._turn(lane):
            # Unlike a thought, a file must get done on a busy machine too.
            return await self._run(function, arguments, 0 if lane is Lane.FILE else _NICENESS)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.retire()
        self._threads.shutdown()

    @asynccontextmanager
    async def _turn(self, lane: Lane) -> AsyncIterator[None]:
        """However many games there are in which no person sits, they share one worker."""
        if lane in self._queues:
            async with self._queues[lane].turn():
                yield
        else:
            async with self._unattended if lane is Lane.UNATTENDED_BOT else nullcontext(), self._bots:
                yield

    async def _run(self, function: Callable[..., T], arguments: tuple[object, ...], niceness: int) -> T:
        job, seconds = Job(voice(), function, arguments), self._limits.job_seconds
        try:
            with self._worker(niceness) as worker:
                value = await asyncio.get_running_loop().run_in_executor(
                    self._threads, worker.do, job, seconds
                )
        except TimeoutError:
            message = _("the thinking was stopped after {seconds} seconds", seconds=seconds)
            raise Refusal(503, "too_slow", message) from None
        except (BrokenExecutor, OSError):
            raise Refusal(503, "worker_died", _("the thinking was cut short; try again"), 1) from None
        if isinstance(value, SkerryError):
            raise value
        return cast(T, value)

    @contextmanager
    def _worker(self, niceness: int) -> Iterator["_Worker"]:
        idle = self._idle[niceness]
        worker = idle.pop() if idle else _Worker(niceness)
        self._all.add(worker)
        try:
            yield worker
        except BaseException:
            self._all.remove(worker)
            threading.Thread(target=worker.retire).start()  # It waits for the process to end.
            raise
        idle.append(worker)


class _Worker:
    """A pool of one process, so that stopping its job stops no other. Its methods block."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPool | None = None
        self._retired = False
        self._lock = threading.Lock()

    def do(self, job: Job, seconds: float) -> object:
        if self._pool:
            with suppress(BrokenExecutor):  # Its process may have died while idle, and a job changes nothing.
                return self._submit(job, afresh=False).result(seconds)
        return self._submit(job, afresh=True).result(seconds)

    def retire(self) -> None:
        with self._lock:
            self._retired = True
            if self._pool:
                self._pool.kill()

    def _submit(self, job: Job, *, afresh: bool) -> Future[object]:
        with self._lock:
            if self._retired:
                raise BrokenExecutor
            if afresh or not self._pool:
                self._pool = ProcessPool(1, niceness=self._niceness)
            return self._pool.submit(job.outcome)

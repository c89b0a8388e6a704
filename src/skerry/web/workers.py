"""Processes in which bots and the coach think, so that the server stays quick."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import LifoQueue
from typing import Any, NamedTuple, TypeVar, cast

from skerry.core.errors import SkerryError
from skerry.core.language import Voice, _, speaking, voice
from skerry.web.limits import Limits
from skerry.web.refusals import Refusal, as_refusal

T = TypeVar("T")

_FEWEST_WORKERS = 2
_MOST_WORKERS = 8
_NICENESS = 10


class _Job(NamedTuple):
    voice: Voice
    function: Callable[..., Any]
    arguments: tuple[object, ...]


class Workers:
    """A process starts when it is first needed, and again if it dies or has to be stopped."""

    def __init__(self, limits: Limits) -> None:
        size = min(max(os.cpu_count() or 1, _FEWEST_WORKERS), _MOST_WORKERS)
        self._limits = limits
        self._all = [_Worker() for _count in range(size)]
        self._idle: LifoQueue[_Worker] = LifoQueue()  # The last one used is the one that is warm.
        for worker in self._all:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(size, "skerry-worker")
        self._spare = asyncio.Semaphore(size - 1)  # Hints and reviews always leave a worker to the bots.
        self._unattended = asyncio.Lock()
        self._jobs = 0

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Call a module-level function in a worker, in the current voice."""
        if self._jobs >= self._limits.waiting_jobs:
            raise Refusal(503, "busy", _("the server has too much to think about; try again in a moment"))
        self._jobs += 1
        try:
            async with self._spare:
                return await self.run_for_bot(function, *arguments)
        finally:
            self._jobs -= 1

    async def run_for_bot(self, function: Callable[..., T], *arguments: object) -> T:
        """Like `run`, but it waits however many others do: a game cannot go on without it."""
        job = _Job(voice(), function, arguments)
        try:
            value = await asyncio.get_running_loop().run_in_executor(self._threads, self._do, job)
        except TimeoutError:
            message = _("the thinking was stopped after {seconds} seconds", seconds=self._limits.job_seconds)
            raise Refusal(503, "too_slow", message) from None
        except (EOFError, OSError):
            raise Refusal(503, "worker_died", _("the thinking was cut short; try again")) from None
        if isinstance(value, SkerryError):
            raise value
        return cast(T, value)

    async def run_unattended(self, function: Callable[..., T], *arguments: object) -> T:
        """For games in which no person sits. However many there are, they share one spare worker."""
        async with self._unattended, self._spare:
            return await self.run_for_bot(function, *arguments)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.retire()
        self._threads.shutdown()

    def _do(self, job: _Job) -> object:
        worker = self._idle.get()
        try:
            return worker.do(job, self._limits.job_seconds)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._retired = False
        self._lock = threading.Lock()

    def do(self, job: _Job, seconds: float) -> object:
        pipe = self._pipe()
        try:
            pipe.send(job)
            if not pipe.poll(seconds):
                raise TimeoutError
            return pipe.recv()
        except (EOFError, OSError):
            self._kill()
            raise

    def retire(self) -> None:
        self._retired = True
        self._kill()

    def _pipe(self) -> Connection:
        with self._lock:
            if self._retired:
                raise EOFError
            if not self._running or not self._running[0].is_alive():
                ours, theirs = multiprocessing.Pipe()
                process = multiprocessing.get_context("spawn").Process(
                    target=_work, args=(theirs,), daemon=True
                )
                process.start()
                theirs.close()
                self._running = process, ours
            return self._running[1]

    def _kill(self) -> None:
        with self._lock:
            if self._running:
                self._running[0].kill()
                self._running[0].join()
                self._running = None


def _work(pipe: Connection) -> None:
    """The life of a worker process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    threading.Thread(target=_die_with_the_server, daemon=True).start()
    try:
        while True:
            pipe.send(_outcome(pipe.recv()))
    except (EOFError, ConnectionError):
        return


def _outcome(job: _Job) -> object:
    with speaking(job.voice):
        try:
            return job.function(*job.arguments)
        except SkerryError as refusal:
            return refusal
        except Exception as error:
            return as_refusal(error)


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

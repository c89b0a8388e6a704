"""Runs tasks on a Dask cluster."""

import logging
import platform
import sys
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

import cloudpickle
import distributed

from skerry.core.errors import BadOptions, SkerryError
from skerry.core.io.fields import quoted
from skerry.core.language import _
from skerry.core.version import VERSION
from skerry.lab.running.pools import Pool, Receipt, T, Task

CONNECT_SECONDS = 4
WORKER_SECONDS = 20
"""How long a cluster may take to get its first worker, or another after its last has left."""
_WATCH_SECONDS = 1


class Cluster(Pool):
    """Dask itself runs a task again if its worker dies."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._threads = 1
        self._checked: set[str] = set()
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # Each failure gets one message of ours.
        try:
            distributed.comm.get_address_host_port(address, strict=False)  # Client hangs on a malformed one.
            self._client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError):
            message = _("no Dask scheduler answers at {address}", address=quoted(address))
            raise BadOptions(message) from None

    def wait_until_ready(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            message = _(
                "the scheduler has no workers; start one with: dask worker {address}", address=self._address
            )
            raise BadOptions(message) from None
        self._check_workers()

    def size(self) -> int:
        return max(1, self._threads)

    def submit(self, task: Task[T]) -> Receipt[T]:
        future = self._guarded(
            task, self._client.submit, _errand(), VERSION, cloudpickle.dumps(task.run), pure=False
        )

        def result() -> T:
            reply = self._guarded(task, self._wait_for, future)
            if not isinstance(reply, bytes):  # From a worker that joined since the start.
                _check_version(self._address, reply)
            answer: T | SkerryError = cloudpickle.loads(reply)
            if isinstance(answer, SkerryError):
                raise answer
            return answer

        return result

    def close(self) -> None:
        self._client.close(timeout=CONNECT_SECONDS)

    def _wait_for(self, future: Any) -> Any:
        while True:
            with suppress(TimeoutError):
                return future.result(timeout=_WATCH_SECONDS)
            if not self._check_workers():
                message = _(
                    "The last worker has left. Waiting {seconds} s for another.", seconds=WORKER_SECONDS
                )
                print(message, file=sys.stderr, flush=True)
                self.wait_until_ready()

    def _check_workers(self) -> bool:
        """Whether there are any. Bytecode crashes another Python, so Dask is asked about that first."""
        threads = self._client.nthreads()
        self._threads = sum(threads.values())
        if threads.keys() - self._checked:
            new = self._client.get_versions()["workers"]
            for worker, versions in new.items():
                _check_python(worker, versions["host"]["python"])
            found = self._client.run(_errand(), VERSION, None, workers=list(new), on_error="ignore")
            for worker, version in found.items():
                _check_version(worker, version)
            self._checked |= found.keys()
        return bool(threads)

    def _guarded(
        self, task: Task[T], call: Callable[..., Any], *arguments: object, **keywords: object
    ) -> Any:
        try:
            return call(*arguments, **keywords)
        except distributed.KilledWorker:
            raise task.keeps_dying() from None
        except (CancelledError, OSError):
            raise SkerryError(_("the scheduler at {address} has gone away", address=self._address)) from None


def _errand() -> Callable[[str, bytes | None], bytes | str | None]:
    """A nested function travels by value, so it runs under any version of Skerry, or none.

    It gives the worker's version if that is the wrong one, or if there is nothing to run.
    """

    def errand(version: str, run: bytes | None) -> bytes | str | None:
        import pickle

        try:
            import skerry
        except ImportError:
            return None
        if run is None or skerry.__version__ != version:
            return skerry.__version__
        try:
            return pickle.dumps(pickle.loads(run)())
        except skerry.SkerryError as refusal:
            return pickle.dumps(refusal)

    return errand


def _check_python(address: str, version: str) -> None:
    theirs, ours = (".".join(each.split(".")[:2]) for each in (version, platform.python_version()))
    if theirs != ours:
        message = _("{address}: a worker has Python {theirs}, and this is {ours}; they must be the same")
        raise BadOptions(message.format(address=address, theirs=theirs, ours=ours))


def _check_version(address: str, version: str | None) -> None:
    if version is None:
        raise BadOptions(
            _("{address}: a worker has no Skerry; install {ours}", address=address, ours=VERSION)
        )
    if version != VERSION:
        message = _("{address}: a worker has Skerry {theirs}, and this is {ours}; they must be the same")
        raise BadOptions(message.format(address=address, theirs=version, ours=VERSION))

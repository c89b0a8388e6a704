"""Bots and the coach think in a second worker, so that taps never wait."""

import pickle
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

from skerry.core.errors import SkerryError
from skerry.core.language import _, voice
from skerry.page.rendering import render_for_site
from skerry.rooms.jobs import Job, Lane
from skerry.rooms.refusals import Refusal

T = TypeVar("T")

Send = Callable[[bytes], Awaitable[Any]]
"""Has the other worker call `do_job`, and gives its bytes. They are empty if that worker died."""


class WorkerJobs:
    """One job at a time. A worker cannot be interrupted, so one that is cancelled runs on unheard."""

    def __init__(self, send: Send) -> None:
        self._send = send

    async def run(self, lane: Lane, function: Callable[..., T], /, *arguments: object) -> T:
        if lane is Lane.FILE:  # Its own player is the only one that it can hold up.
            return function(*arguments)
        reply = (await self._send(pickle.dumps(Job(voice(), function, arguments)))).to_bytes()
        if not reply:
            raise Refusal(503, "worker_died", _("the thinking was cut short; try again"))
        outcome = pickle.loads(reply)
        if isinstance(outcome, SkerryError):
            raise outcome
        return cast(T, outcome)


def do_job(job: Any) -> bytes:
    render_for_site()
    return pickle.dumps(pickle.loads(job.to_bytes()).outcome())

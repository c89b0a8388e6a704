"""Calls a user's bot or function, so that whatever goes wrong in it is reported by its name."""

import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from functools import cache
from pathlib import Path
from types import FrameType
from typing import TypeVar

from skerry.core.errors import SkerryError
from skerry.core.language import N_, _

T = TypeVar("T")

NOTICE_SECONDS = 10
"""A bot that takes this long is named, while it is waited for."""
_BOT = N_("the bot {name}")
_MOST_FRAMES = 20
_OURS = Path(__file__).parents[1]


class _Overdue(BaseException):
    """Not an Exception, so that a bot's own handlers let it pass."""

    def __init__(self, frame: FrameType | None) -> None:
        self.stack = traceback.extract_stack(frame)


def answer_of(name: str, call: Callable[[], T], timeout: float | None, role: str = _BOT) -> T:
    """With no `timeout`, it waits for as long as it takes. `role` words what has that name."""
    who = _(role, name=name)
    alarms = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
    try:
        if timeout is None:
            return _enter(call)
        return (_with_an_alarm if alarms else _in_a_thread)(who, call, timeout)
    except _Overdue as overdue:
        message = _("{who} gave no answer in {seconds} s, the limit that --timeout sets")
        raise SkerryError(message.format(who=who, seconds=f"{timeout:g}") + _listed(overdue.stack)) from None
    except (Exception, SystemExit) as cause:
        frames = traceback.extract_tb(cause.__traceback__)
        error = f"{type(cause).__name__}: {cause}".removesuffix(": ")
        if own := _own(frames):
            error += f" ({Path(own[-1].filename).name}:{own[-1].lineno})"
        raise SkerryError(_("{who} raised {error}", who=who, error=error) + _listed(frames)) from cause


def _with_an_alarm(who: str, call: Callable[[], T], timeout: float) -> T:
    """The bot stays in this thread, and is interrupted there."""
    assert sys.platform != "win32"
    left = timeout - NOTICE_SECONDS

    def ring(_number: int, frame: FrameType | None) -> None:
        nonlocal left
        if left <= 0:
            raise _Overdue(frame)
        _say_it_is_slow(who, timeout)
        signal.setitimer(signal.ITIMER_REAL, left)
        left = 0

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, min(timeout, NOTICE_SECONDS))
    try:
        return _enter(call)
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _in_a_thread(who: str, call: Callable[[], T], timeout: float) -> T:
    """No alarm reaches a Dask worker's threads, and Windows has none. A bot that hangs is left behind."""
    answer: Future[T] = Future()

    def run() -> None:
        try:
            answer.set_result(_enter(call))
        except BaseException as cause:
            answer.set_exception(cause)

    thread = threading.Thread(target=copy_context().run, args=(run,), daemon=True)
    thread.start()
    if timeout > NOTICE_SECONDS and wait([answer], NOTICE_SECONDS).not_done:
        _say_it_is_slow(who, timeout)
        timeout -= NOTICE_SECONDS
    if wait([answer], timeout).not_done:
        raise _Overdue(sys._current_frames().get(thread.ident or 0))
    return answer.result()


def _enter(call: Callable[[], T]) -> T:
    """Marks where a stack becomes the bot's."""
    return call()


@cache
def _say_it_is_slow(who: str, timeout: float) -> None:
    message = _("Still waiting for {who}. The run stops if an answer takes {seconds} s.")
    print(message.format(who=who, seconds=f"{timeout:g}"), file=sys.stderr, flush=True)


def _own(frames: traceback.StackSummary) -> list[traceback.FrameSummary]:
    entered = [at for at, frame in enumerate(frames) if (frame.filename, frame.name) == (__file__, "_enter")]
    inside = frames[entered[-1] :] if entered else []
    return [frame for frame in inside if not Path(frame.filename).is_relative_to(_OURS)]


def _listed(frames: traceback.StackSummary) -> str:
    lines = "".join(traceback.format_list(_own(frames)[-_MOST_FRAMES:])).rstrip()
    return lines and "\n" + _("In its code, with the latest call last:") + "\n" + lines

"""Work that would hold up the event loop, such as a bot's thinking, and where it is sent."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, TypeVar

from skerry.core.errors import SkerryError
from skerry.core.language import Voice, speaking
from skerry.rooms.limits import SMALL_FILE_BYTES
from skerry.rooms.refusals import as_refusal

T = TypeVar("T")


class Lane(Enum):
    """A kind of job. Each may have a queue of its own, so that no kind waits for another."""

    HINT = auto()
    REVIEW = auto()
    FILE = auto()
    """Reading or writing much data."""
    BOT = auto()
    """A game cannot go on without it, so it waits however many others do."""
    UNATTENDED_BOT = auto()
    """In a game in which no person sits."""


class Jobs(Protocol):
    async def run(self, lane: Lane, function: Callable[..., T], /, *arguments: object) -> T:
        """Call a module-level function elsewhere, in the current voice. Cancelling the call stops the job.

        The arguments and the result must pickle, so pass a view or a record, never a `Match`.
        Whatever goes wrong is raised as a `SkerryError`.
        """


class Job(NamedTuple):
    """A call, as it is sent to another process or worker."""

    voice: Voice
    function: Callable[..., Any]
    arguments: tuple[object, ...]

    def outcome(self) -> object:
        """What to send back: the result, or else a `SkerryError` for the caller to raise."""
        with speaking(self.voice):
            try:
                return self.function(*self.arguments)
            except SkerryError as refusal:
                return refusal
            except Exception as error:
                return as_refusal(error)


async def run_if_large(jobs: Jobs, large: bool, function: Callable[..., T], *arguments: object) -> T:
    """For reading or writing data. If there is little of it, that is done here and at once."""
    return await jobs.run(Lane.FILE, function, *arguments) if large else function(*arguments)


async def read_file(jobs: Jobs, function: Callable[..., T], content: bytes, *arguments: object) -> T:
    """What `function` makes of the content."""
    return await run_if_large(jobs, len(content) > SMALL_FILE_BYTES, function, content, *arguments)

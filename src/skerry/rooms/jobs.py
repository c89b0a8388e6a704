"""Work that would hold up the event loop, such as a bot's thinking, and where it is sent."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar

from skerry.rooms.limits import SMALL_FILE_BYTES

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


async def run_if_large(jobs: Jobs, large: bool, function: Callable[..., T], *arguments: object) -> T:
    """For reading or writing data. If there is little of it, that is done here and at once."""
    return await jobs.run(Lane.FILE, function, *arguments) if large else function(*arguments)


async def read_file(jobs: Jobs, function: Callable[..., T], content: bytes, *arguments: object) -> T:
    """What `function` makes of the content."""
    return await run_if_large(jobs, len(content) > SMALL_FILE_BYTES, function, content, *arguments)

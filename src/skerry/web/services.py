"""What the server's routes, and the page's, work with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from skerry.core.io.fields import Field, Json
from skerry.web.devices import Devices
from skerry.web.limits import Limits, Throttle
from skerry.web.links import Links
from skerry.web.rooms import Rooms
from skerry.web.workers import Workers

if TYPE_CHECKING:
    from skerry.web.connection import Connection

Command = Callable[["Connection", Field], Awaitable[Json]]
"""Answers one type of WebSocket message."""


@dataclass(frozen=True, slots=True)
class Services:
    rooms: Rooms
    devices: Devices
    workers: Workers
    links: Links
    limits: Limits
    throttle: Throttle
    commands: dict[str, Command]

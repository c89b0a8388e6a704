"""What the server's routes, and the page's, work with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from skerry.core.io.fields import Field, Json
from skerry.rooms.limits import Limits, Throttle
from skerry.rooms.registry import Rooms
from skerry.server.devices import Devices
from skerry.server.links import Links
from skerry.server.workers import Workers

if TYPE_CHECKING:
    from skerry.rooms.connection import Connection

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

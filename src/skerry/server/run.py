"""Runs the server on a port, until it is interrupted."""

import errno
import gc
import http.client
import json
import logging
import os
import socket
import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from skerry.core.language import _
from skerry.rooms.bot_seats import OfferedBots
from skerry.rooms.refusals import CannotServe
from skerry.server.api import HEALTHY
from skerry.server.app import create_app
from skerry.server.limits import ServerLimits
from skerry.server.links import EVERY_ADDRESS
from skerry.server.protocols import protocol_settings

_BACKLOG = 2048
_PROBE_SECONDS = 3
_GRACE_SECONDS = 3
_OPEN_FILES = 10_240
_GC_THRESHOLDS = (10_000, 10, 100)


def listen(host: str, port: int) -> socket.socket | None:
    """None if a Skerry is listening there already."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (OSError, ValueError, TypeError) as cause:
        code = getattr(cause, "errno", 0)
        if code == errno.EADDRINUSE:
            if _skerry_answers(local_name(host), port):
                return None
            raise CannotServe(
                _("another program uses port {port}; choose one with --port", port=port)
            ) from None
        reason = os.strerror(code) if code in errno.errorcode else cause
        raise CannotServe(
            _("Skerry cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=reason)
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Without uvloop, nothing else sets it.
    return listener


def local_name(host: str) -> str:
    """How this machine reaches a server that listens on `host`."""
    return "127.0.0.1" if host in EVERY_ADDRESS else host


def configure(
    folder: Path, host: str, allowed_hosts: Iterable[str], limits: ServerLimits, offered: OfferedBots
) -> uvicorn.Server:
    """A server that is ready to `run` on a listening socket."""
    app = create_app(folder, host, allowed_hosts, limits, offered)
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_config=None,
        access_log=False,  # A game's address lets anybody watch it.
        server_header=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=_GRACE_SECONDS,
        **protocol_settings(limits),
    )
    return uvicorn.Server(config)


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    """Give the process over to the server."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # After a `kill -9`, loky's tracker removes the workers' semaphores. It has no need to say so in the log.
    os.environ["PYTHONWARNINGS"] = f"ignore:resource_tracker,{os.environ.get('PYTHONWARNINGS', '')}"
    allow_many_connections()
    gc.freeze()  # A search for garbage pauses every room, so it skips what was imported, and is rare.
    gc.set_threshold(*_GC_THRESHOLDS)
    with suppress(KeyboardInterrupt):
        server.run([listener])


def allow_many_connections() -> None:
    """Each takes a file, and the usual soft limit is about a thousand."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _skerry_answers(host: str, port: int) -> bool:
    with (
        suppress(OSError, ValueError, http.client.HTTPException),
        closing(http.client.HTTPConnection(host, port, timeout=_PROBE_SECONDS)) as probe,
    ):
        probe.request("GET", "/healthz")
        health = json.loads(probe.getresponse().read(1_000))
        return isinstance(health, dict) and health.get("app") == HEALTHY["app"]
    return False

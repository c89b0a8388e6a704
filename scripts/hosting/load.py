"""Measures the server under rooms of two connected players, who receive all that the page does.

python -m scripts.hosting.load [--rooms 500] [--seconds 60] [--pause 2] [--stored 10000]

Memory and processor time are read from /proc, so it runs on Linux.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import tempfile
import time
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import connect

from scripts.hosting.harness import LOOPBACK, PATIENCE, ServerProcess
from skerry import games
from skerry.core.language import LANGUAGES
from skerry.core.record import write_record
from skerry.core.version import COMPILED
from skerry.rooms.create import read_opening
from skerry.rooms.plays import play_for_page
from skerry.rooms.saved import Saved
from skerry.rooms.store import Change
from skerry.server.run import allow_many_connections
from skerry.server.store import rows
from skerry.server.store.schema import DATABASE, open_database

OPTIONS = {"players": 2}
SCRIPTS = 50
"""Different games. They are worked out beforehand, so that the clients take little of the machine."""
LISTED = 50
PROBE_PAUSE = 0.05


@dataclass
class Figures:
    moves: list[float] = field(default_factory=list)
    empty: list[float] = field(default_factory=list)
    received: int = 0


def script(number):
    """A game of random moves: for each, who plays, what, and after how many steps; and the whole match."""
    match = games.new_match(games.NAMES[number % len(games.NAMES)], OPTIONS, number)
    rng, moves = random.Random(number), []
    match.deal()
    while not match.over:
        moves.append((match.to_move, rng.choice(match.legal_moves()), len(match.steps)))
        play_for_page(match, [moves[-1][1]])
    return moves, match


def store_games(folder, count, scripts):
    """Fill a database with whole games. Returns their hosts' tokens."""
    tokens = []
    with closing(open_database(folder / DATABASE)) as database, database:
        database.execute("BEGIN")
        for number in range(count):
            _, match = scripts[number % len(scripts)]
            _, seating, opened = read_opening({"game": match.ruleset.name, "options": OPTIONS})
            tokens.append(opened.host)
            for statement in rows.statements(Change(None, Saved.new(opened.id, seating, match))):
                database.execute(*statement)
    return tokens


async def exchange(port, method, path, body=None):
    """One HTTP request, with far less work than a client library does."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    content = b"" if body is None else json.dumps(body).encode()
    head = (
        f"{method} {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nConnection: close\r\nContent-Length: {len(content)}"
    )
    writer.write(f"{head}\r\n\r\n".encode() + content)
    head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert head.startswith(b"HTTP/1.1 20"), (head, reply)
    return reply


class Table:
    """Two players who follow a script, from a random point of it, and begin it again when it ends."""

    def __init__(self, port, script, language, figures):
        self.port, (self.moves, self.whole), self.figures = port, script, figures
        self.language, self.sockets = language, AsyncExitStack()

    async def sit(self, at):
        await self.sockets.aclose()
        request = {"record": write_record(self.whole), "at": self.moves[at][2], "asking": False}
        room = from_json(await exchange(self.port, "POST", "/_/rooms", request))
        self.players, self.at, self.revision = [], at, 0
        for token in room["tokens"]:
            address = f"ws://{LOOPBACK}:{self.port}/_/rooms/{room['id']}/socket"
            player = await self.sockets.enter_async_context(
                connect(address, proxy=None, open_timeout=PATIENCE)
            )
            await player.send(json.dumps({"type": "hello", "tokens": [token], "language": self.language}))
            await self.receive(player, "game")
            self.players.append(player)

    async def receive(self, player, kind):
        while True:
            text = await player.recv(decode=False)
            self.figures.received += len(text)
            message = from_json(text)
            assert message["type"] != "error", message
            if message["type"] == kind:
                return message

    async def arrival(self, player, due):
        """The time runs from when the move was due, so a server that falls behind cannot hide it."""
        assert (await self.receive(player, "game"))["revision"] == self.revision
        self.figures.moves.append(time.perf_counter() - due)

    async def move(self, due):
        seat, move, _ = self.moves[self.at]
        await self.players[seat].send(
            json.dumps({"type": "play", "moves": [move], "revision": self.revision})
        )
        self.revision += 1
        await asyncio.gather(
            self.arrival(self.players[1 - seat], due), self.receive(self.players[seat], "reply")
        )
        self.at += 1
        if self.at == len(self.moves):
            await self.sit(0)

    async def play(self, first, pause, until):
        due = first
        while due < until:
            await asyncio.sleep(due - time.perf_counter())
            await self.move(min(due, time.perf_counter()))
            due += pause


async def timed(work):
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def probe(port, figures, until):
    while time.perf_counter() < until:
        figures.empty.append(await timed(exchange(port, "GET", "/healthz")))
        await asyncio.sleep(PROBE_PAUSE)


async def load(server, scripts, options):
    figures, rng = Figures(), random.Random(0)
    tables = [
        Table(server.port, scripts[number % len(scripts)], rng.choice(list(LANGUAGES)), figures)
        for number in range(options.rooms)
    ]
    for table in tables:
        await table.sit(rng.randrange(len(table.moves)))
    gc.freeze()
    figures.received, began, worked = 0, time.perf_counter(), processor_seconds(server)
    until = began + options.seconds
    playing = (table.play(began + rng.uniform(0, options.pause), options.pause, until) for table in tables)
    await asyncio.wait_for(
        asyncio.gather(probe(server.port, figures, until), *playing), options.seconds + PATIENCE
    )
    worked, count = processor_seconds(server) - worked, len(figures.moves)
    await asyncio.gather(*(table.sockets.aclose() for table in tables))
    return {
        "Rooms, connections and moves": f"{options.rooms}, {2 * options.rooms} and {count}",
        "A move reaches the other player: median, 95%, 99%": spread(figures.moves),
        "An empty route's round trip meanwhile: median, 95%, 99%": spread(figures.empty),
        "Server's processor time for a move": f"{1000 * worked / count:.1f} ms",
        "Sent for a move, to both players, before compression": f"{figures.received / count / 1000:.1f} kB",
        "Server's peak memory": f"{peak_megabytes(server)} MB",
    }


async def home_page(server, tokens):
    async def visit():
        await exchange(server.port, "GET", "/")
        assert len(
            from_json(await exchange(server.port, "POST", "/_/games", {"tokens": tokens}))["games"]
        ) == len(tokens)

    return percentile([await timed(visit()) for _ in range(21)], 50)


def start_and_home(folder, count, scripts):
    folder.mkdir()
    tokens = store_games(folder, count, scripts)[:LISTED]
    began = time.perf_counter()
    with ServerProcess(folder) as server:
        started = time.perf_counter() - began
        return f"{started:.1f} s; {1000 * uvloop.run(home_page(server, tokens)):.1f} ms"


def percentile(values, rank):
    return sorted(values)[len(values) * rank // 100]


def spread(seconds):
    return ", ".join(f"{1000 * percentile(seconds, rank):.1f}" for rank in (50, 95, 99)) + " ms"


def processor_seconds(server):
    user, system = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(server):
    return (
        int(Path(f"/proc/{server.process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) // 1024
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in (("rooms", 500), ("seconds", 60), ("pause", 2.0), ("stored", 10_000)):
        parser.add_argument(f"--{name}", type=type(default), default=default)
    options = parser.parse_args()
    allow_many_connections()
    scripts = [script(number) for number in range(min(SCRIPTS, options.rooms))]
    engine = "compiled" if COMPILED else "interpreted"
    report = {"Cores, shared with the clients; engine": f"{len(os.sched_getaffinity(0))}; {engine}"}
    with tempfile.TemporaryDirectory() as temporary:
        few, many = Path(temporary, "few"), Path(temporary, "many")
        for folder, count in ((few, LISTED), (many, options.stored)):
            report[f"Start; home page and its list, with {count} stored games"] = start_and_home(
                folder, count, scripts
            )
        with ServerProcess(many) as server:
            report |= uvloop.run(load(server, scripts, options))
            print(server.log.read_text(), end="")
    print(
        "| Measure | Figure |\n|---|---|",
        *(f"| {name} | {figure} |" for name, figure in report.items()),
        sep="\n",
    )


if __name__ == "__main__":
    main()

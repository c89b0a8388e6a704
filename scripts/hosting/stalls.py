"""Measures how long one request can hold the event loop: at the usual size, ten times that, and the limit.

python -m scripts.hosting.stalls [--only WORD]

A figure is the loop's longest stretch without a pause while a request was served, in moves: first by its
thread's processor time, then by the clock, which also counts waiting for the GIL and for a busy machine.
It is the median of three requests. The unit is the server's processor time for a move in the same run, as
`load` counts it, so it runs on Linux. The status is 1 if any processor figure is over ten.
"""

import argparse
import json
import random
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from functools import cache, partial
from itertools import chain, count
from pathlib import Path
from statistics import median

import httpx
import uvloop
from websockets.sync.client import connect

from scripts.hosting import load
from scripts.hosting.harness import LOOPBACK, PATIENCE, ServerProcess, bearer
from scripts.hosting.proxy import receive
from skerry import games
from skerry.core import attempt
from skerry.core.match import MAX_MOVES
from skerry.core.record import write_record
from skerry.page.frames import MOST_STAGED
from skerry.rooms.limits import (
    MAX_BODY_BYTES,
    MAX_FILE_BYTES,
    MAX_PLAY_MOVES,
    MAX_TOKEN_LIST_BYTES,
    MAX_TOKENS,
)

MOST_MOVES = 10
REPEATS = 3
TIMED_MOVES = 600
STEPS = (400, 4_000, MAX_MOVES - 1_000)
LISTED = (50, 500, MAX_TOKENS)
BYTES = (1_000, 10_000, MAX_BODY_BYTES - 1_000)
MOVES_OF_A_TURN = (6, 60, attempt.MOST_MOVES)
LONG_PLAY = 120
"""Random moves before the walking begins, so that there is a table to draw."""
SMALL_BODIES = (
    "/api/games",
    "/api/games/{id}/moves",
    "/_/page/box/survive/editor",
    "/_/page/decks/islet/review",
    "/_/page/decks/islet/export",
    "/_/page/decks/islet/import",
    f"/_/page/puzzles/survive/{games.puzzles('survive')[0].key}",
)
TOKEN_LISTS = ("/_/games", "/_/page/shelf", "/_/device")
FILES = ("/_/rooms", "/_/page/records", "/_/page/player-data", "/_/page/box/islet/editor/file")


@cache
def long_game(steps):
    """A record of Islet in which a bird has walked to and fro, and the two moves with which it can go on."""
    for seed in count():
        match, rng = games.new_match("islet", load.OPTIONS, seed), random.Random(seed)
        match.deal()
        while not match.over:
            if len(match.steps) >= LONG_PLAY and (walks := free_walks(match)):
                record = write_record(match)
                record["moves"] += walks * ((steps - len(match.steps)) // 2)
                return record, walks
            moves = match.legal_moves()
            match.play(rng.choice([move for move in moves if move != "end"] or moves))


def free_walks(match):
    for there in (move for move in match.legal_moves() if move.startswith("walk")):
        away = match.copy()
        away.play(there)
        for back in (move for move in away.legal_moves() if move.startswith("walk")):
            home = away.copy()
            home.play(back)
            if home.view(None) == match.view(None):
                return [there, back]
    return None


def unknown_keys(size):
    """An object that has to be read to its end."""
    keys = {f"{number:x}": 0 for number in range(size // (len(f"{size // 10:x}") + len('"":0,')) - 10)}
    return json.dumps(keys | {"tokens": [], "type": "play"}, separators=(",", ":"))


def empty_lists(size):
    return f'{{"tokens":[{"[]," * (size // 3 - 10)}[]]}}'


class Visitor:
    """One client of a server."""

    def __init__(self, server, stack):
        self.server, self.stack, self.http = server, stack, stack.enter_context(server.client())

    def ask(self, method, path, *statuses, **details):
        reply = self.http.request(method, path, **details)
        assert reply.status_code in (statuses or (200, 201)), (path, reply.text)
        return reply

    def open_room(self, steps):
        room = self.ask("POST", "/_/rooms", json={"record": long_game(steps)[0], "hints": True}).json()
        return room | {"steps": steps}

    def sit(self, room):
        address = f"ws://{LOOPBACK}:{self.server.port}/_/rooms/{room['id']}/socket"
        socket = self.stack.enter_context(connect(address, proxy=None, max_size=None, max_queue=None))
        socket.send(json.dumps({"type": "hello", "tokens": room["tokens"]}))
        return socket, receive(socket, "game")

    def stall(self, request):
        self.ask("GET", "/gauge")
        request()
        return self.ask("GET", "/gauge").json()

    def median_stall(self, requests):
        return [median(each) for each in zip(*map(self.stall, requests), strict=True)]


def game_requests(visitor, rooms):
    """Each request about a game of one length, as many times as it is to be made. The rooms are on disk."""
    room, steps = rooms[0], rooms[0]["steps"]
    record, walks = long_game(steps)
    post = partial(visitor.ask, "POST", json=record)
    get = partial(visitor.ask, "GET", headers=bearer(*room["tokens"]))
    yield "read a saved game", [partial(post, "/_/page/records")] * REPEATS
    yield "open it in the editor", [partial(post, "/_/page/box/islet/editor/file")] * REPEATS
    yield "make a room of it", [partial(visitor.open_room, steps)] * REPEATS
    yield "connect to a room on the disk", [partial(visitor.sit, each) for each in rooms]
    yield "connect again", [partial(visitor.sit, room)] * REPEATS
    replay = f"/_/page/replays/{room['id']}"
    yield "a replay's outline", [partial(get, replay)] * REPEATS
    for back in (1, 200):
        asked = [f"{replay}/frame?at={at}&since={at - back}" for at in range(steps - 2 * REPEATS, steps, 2)]
        yield f"a replay's frame, {back} on", [partial(get, path) for path in asked]
    yield "export the record", [partial(get, f"/api/games/{room['id']}/record")] * REPEATS

    def review():
        with suppress(httpx.ReadTimeout):
            visitor.ask("POST", f"{replay}/review?seat=0", headers=bearer(*room["tokens"]), timeout=1)

    socket, _game = visitor.sit(room)
    socket.send(json.dumps({"type": "give_up", "seats": [0]}))
    receive(socket, "reply")
    yield "ask for a review", [review] * REPEATS
    yield from retrying(visitor, room, walks, MOVES_OF_A_TURN[STEPS.index(steps)])
    yield from playing(*visitor.sit(rooms[1]), walks, MOVES_OF_A_TURN[STEPS.index(steps)])
    paths = [(f"/api/games/{each['id']}", bearer(*each["tokens"])) for each in rooms]
    yield "delete the game", [partial(visitor.ask, "DELETE", path, 204, headers=who) for path, who in paths]


def retrying(visitor, room, walks, length):
    """The game has been given up, and its last moves were these walks."""
    steps = len(long_game(room["steps"])[0]["moves"])
    seat = games.match_from_record(long_game(STEPS[0])[0]).to_move
    body = {"moves": walks * (length // 2), "since": length - min(length, MOST_STAGED), "taps": []}
    for route in ("plan", "attempt", "attempt/prompt"):
        path = f"/_/page/replays/{room['id']}/{route}?seat={seat}&at={steps - 2}"
        post = partial(visitor.ask, "POST", path, json=body, headers=bearer(*room["tokens"]))
        yield f"another try at a turn: {route}", [post] * REPEATS


def playing(socket, game, walks, length):
    revisions = count(game["revision"])

    def guide():
        plan = {"moves": walks * (length // 2), "goal": "nowhere", "since": game["steps"]}
        socket.send(json.dumps({"type": "guide", **plan}))
        assert receive(socket, "reply")["guidance"]["status"] == "astray"

    yield "find the next step of a hint", [guide] * REPEATS

    def command(kind, **keys):
        socket.send(json.dumps({"type": kind, "revision": next(revisions), **keys}))
        receive(socket, "reply")

    for size in (30, MAX_PLAY_MOVES):
        yield f"play {size} moves at once", [partial(command, "play", moves=walks * (size // 2))] * REPEATS
    yield "undo them", [partial(command, "undo")] * REPEATS


def list_requests(visitor, tokens):
    for path in TOKEN_LISTS:
        content = json.dumps({"tokens": tokens})
        yield f"POST {path}", [partial(visitor.ask, "POST", path, content=content)] * REPEATS


def junk_requests(visitor, column):
    room, size = visitor.open_room(STEPS[0]), BYTES[column]
    for paths, limit in (
        (SMALL_BODIES, BYTES[-1]),
        (TOKEN_LISTS, MAX_TOKEN_LIST_BYTES),
        (FILES, MAX_FILE_BYTES),
    ):
        bodies = [make((*BYTES[:-1], limit)[column]) for make in (unknown_keys, empty_lists)]
        for path in paths:
            post = partial(visitor.ask, "POST", path.format(**room), 200, 422)
            for kind, body in zip(("unknown keys", "empty lists"), bodies, strict=True):
                yield f"{kind} to {path}", [partial(post, content=body)] * REPEATS
    socket, _game = visitor.sit(room)

    def message():
        socket.send(unknown_keys(size))
        while json.loads(socket.recv(PATIENCE))["type"] != "error":
            pass

    yield "unknown keys in a WebSocket message", [message] * REPEATS
    for name, unit in (("Cookie", "a=b;"), ("Accept-Language", "es,"), ("Authorization", "a,")):
        headers = {name: "Bearer " + unit * (size // len(unit))}
        yield f"a long {name}", [partial(visitor.ask, "GET", "/", headers=headers)] * REPEATS
    path = f"/_/page/replays/{room['id']}/frame?at=1" + "&a=b" * (size // 4)
    yield "a long query", [partial(visitor.ask, "GET", path)] * REPEATS


async def move_seconds(server, scripts):
    """The server's processor time for a move between two connected players, in whole games of both kinds."""
    spent = moves = 0
    for script in scripts:
        table = load.Table(server.port, script, "en", load.Figures())
        await table.sit(0)
        await table.move(time.perf_counter())
        before = load.processor_seconds(server)
        for _ in range(TIMED_MOVES // len(scripts)):
            await table.move(time.perf_counter())
            moves += 1
        spent += load.processor_seconds(server) - before
        await table.sockets.aclose()
    return spent / moves


def prepare(folder):
    """A move's time; some stored games' tokens; and for each size, some rooms."""
    scripts = [load.script(number) for number in range(len(games.NAMES))]
    short = [(None, games.new_match(game, load.OPTIONS)) for game in games.NAMES]
    tokens = load.store_games(folder, LISTED[-1], short)
    with ServerProcess(folder) as server, ExitStack() as stack:
        move, visitor = uvloop.run(move_seconds(server, scripts)), Visitor(server, stack)
        return move, tokens, [[visitor.open_room(steps) for _ in range(REPEATS)] for steps in STEPS]


def measure(folder, tokens, stored, only):
    """Each request's name, and its two times at each size."""
    with ServerProcess(folder, module="scripts.hosting.gauged_server") as server, ExitStack() as stack:
        visitor = Visitor(server, stack)
        columns = [
            chain(
                game_requests(visitor, rooms),
                list_requests(visitor, tokens[: LISTED[column]]),
                junk_requests(visitor, column),
            )
            for column, rooms in enumerate(stored)
        ]
        for row in zip(*columns, strict=True):
            if only in (name := row[0][0]):
                yield name, [visitor.median_stall(repeats) for _name, repeats in row]
        print(server.log.read_text(), end="")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", default="", help="the requests whose names hold this")
    only, worst = parser.parse_args().only, 0
    with tempfile.TemporaryDirectory() as folder:
        move, tokens, stored = prepare(Path(folder))
        print(f"A move takes {1000 * move:.1f} ms. Games have {STEPS} steps, and lists {LISTED} games.")
        print(f"Bodies and headers have {BYTES[0]} and {BYTES[1]} bytes, and then their route's limit.\n")
        print("| Request: processor / clock, in moves | Usual | Ten times | Limit |\n|---|---|---|---|")
        for name, sizes in measure(Path(folder), tokens, stored, only):
            cells = (f"| {work / move:.1f} / {clock / move:.1f}" for work, clock in sizes)
            print("|", name, *cells, "|", flush=True)
            worst = max(worst, *(work for work, _clock in sizes))
    return worst > MOST_MOVES * move


if __name__ == "__main__":
    sys.exit(main())

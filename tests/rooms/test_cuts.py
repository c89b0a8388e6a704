"""Every room command, with the connection cut before its request, and between its request and its reply.

The browser comes back with the tokens that it had stored, and asks again. All must then stand as if the
command had been sent once, on a sound line.
"""

import asyncio
import json
import threading
from dataclasses import dataclass, field

import pytest

from scripts.hosting.harness import PATIENCE, eventually
from skerry.rooms.tokens import new_token
from tests.server.rig import Room, co_op

CASES = {}


@dataclass
class Case:
    room: Room
    tokens: list[str]
    """What the browser has stored when it sends the request."""
    keys: dict = field(default_factory=dict)
    changes: bool = False
    refused_again: str | None = None
    """How a repeat is refused, if it is not simply answered."""


def case(*commands):
    return lambda build: CASES.update(dict.fromkeys(commands, build))


def hosted(room, keys=None, **details):
    return Case(room, [room.host, *filter(None, room.tokens)], keys or {}, **details)


def with_guest(site, **request):
    room = site.room(seats=["human", "open"], names=["Host"], **request)
    hang_up(room.guest(), room)
    return room


def hang_up(browser, room):
    """With no goodbye, as a phone does in a tunnel."""
    listeners = room.site.wait_for(room.site.backend.rooms.find(room.id)).listeners
    before = len(listeners)
    browser.socket.close_socket()
    eventually(lambda: len(listeners) < before)


def asked_for_the_wind(site):
    room = site.room(position=co_op([], ["wind"]), seed=1)
    asker = room.browser(room.tokens[0])
    assert asker.play("play wind")["asked"]
    return room, asker.table["ask"]["id"]


@case("ping", "invite", "seat_link", "hint")
def _(site):
    return hosted(site.room(position=co_op([], []), seats=["human", "open"]))


@case("look", "prompt", "explain", "foretell", "point")
def _(site):
    return hosted(
        site.room(position=co_op([]), seed=1), {"seat": 0, "taps": [], "tap": "hex:F3", "move": "end"}
    )


@case("guide")
def _(site):
    return hosted(site.room(position=co_op([]), seed=1), {"moves": ["end"], "goal": "", "since": 0})


@case("briefing")
def _(site):
    return hosted(site.room(position=co_op([]), manual=True))


@case("play")
def _(site):
    return hosted(
        site.room(seed=1), {"moves": ["end"], "revision": 0}, changes=True, refused_again="stale_revision"
    )


@case("undo")
def _(site):
    room = site.room(position=co_op([]), manual=True)
    for _turn in range(2):
        room.hosted().do("put_right", position=co_op([]), revision=room.state()["revision"])
    return hosted(room, {"revision": 2}, changes=True, refused_again="stale_revision")


@case("put_right")
def _(site):
    keys = {"position": co_op(["wind"]), "revision": 0}
    return hosted(
        site.room(position=co_op([]), manual=True), keys, changes=True, refused_again="stale_revision"
    )


@case("answer")
def _(site):
    room, ask = asked_for_the_wind(site)
    return Case(room, [room.tokens[1]], {"ask": ask, "yes": True}, changes=True)


@case("withdraw")
def _(site):
    room, ask = asked_for_the_wind(site)
    return Case(room, [room.tokens[0]], {"ask": ask}, changes=True)


@case("give_up")
def _(site):
    return hosted(site.room(), {"seats": [0]}, changes=True)


@case("sit")
def _(site):
    room, token = site.room(options={"players": 3}, seats=["human", "open", "open"]), new_token()
    return Case(room, [token], {"invitation": room.invitation, "name": "Guest", "token": token}, changes=True)


@case("claim")
def _(site):
    room, fresh = site.room(), [new_token(), new_token()]
    return Case(room, fresh, {"tokens": [room.host, room.tokens[0]], "fresh": fresh}, changes=True)


@case("rename")
def _(site):
    return hosted(site.room(), {"seat": 0, "name": "Blue"}, changes=True)


@case("reseat")
def _(site):
    room = with_guest(site)
    return Case(room, [room.host, room.tokens[0]], {"seat": 1, "kind": "random"}, changes=True)


@case("take_back")
def _(site):
    room = with_guest(site)
    room.browser(room.tokens[1]).do("reseat", seat=0, kind="open")
    return Case(room, [room.host, room.tokens[0]], changes=True)


@case("asking")
def _(site):
    return hosted(site.room(position=co_op([], [])), {"on": False}, changes=True)


@case("rematch")
def _(site):
    room = site.room()
    room.hosted().do("give_up", seats=[0])
    return hosted(room, changes=True)


def standing(scene):
    """What the browser is told when it connects, less what is drawn by lot or tells who is connected."""
    browser = scene.room.browser(*scene.tokens)
    table, revision = browser.table, browser.game["revision"]
    hang_up(browser, scene.room)
    return table | {
        "id": None,
        "watchers": None,
        "seats": [(seat["kind"], seat["name"]) for seat in table["seats"]],
        "ask": table["ask"] and table["ask"] | {"id": None},
        "rematch": bool(table["rematch"]),
        "revision": revision,
        "games": len(scene.room.site.listed(*scene.tokens)),
    }


def cut_before_the_request(scene, command, monkeypatch):
    hang_up(scene.room.browser(*scene.tokens), scene.room)


def cut_before_the_reply(scene, command, monkeypatch):
    """The server has the request, and runs it only once the line is dead."""
    commands = scene.room.site.backend.commands
    run, arrived, cut, done = commands[command], threading.Event(), threading.Event(), threading.Event()

    async def late(connection, message):
        arrived.set()
        await asyncio.to_thread(cut.wait, PATIENCE)
        reply = await run(connection, message)
        done.set()
        return reply

    browser = scene.room.browser(*scene.tokens)
    with monkeypatch.context() as patch:
        patch.setitem(commands, command, late)
        browser.socket.send(json.dumps({"type": command, "id": "lost", **scene.keys}))
        assert arrived.wait(PATIENCE)
    hang_up(browser, scene.room)
    cut.set()
    assert done.wait(PATIENCE)


def test_every_command_has_a_case(site):
    assert CASES.keys() == site.backend.commands.keys()


@pytest.mark.parametrize("cut", [cut_before_the_request, cut_before_the_reply])
@pytest.mark.parametrize("command", CASES)
def test_a_command_takes_effect_once_wherever_the_line_is_cut(site, monkeypatch, command, cut):
    monkeypatch.setattr("skerry.rooms.attendance.GRACE_SECONDS", 0)
    sound, scene = CASES[command](site), CASES[command](site)
    before = standing(scene)
    reply = sound.room.browser(*sound.tokens).do(command, **sound.keys)
    after = standing(sound)
    assert (after != before) == scene.changes

    cut(scene, command, monkeypatch)
    was_run = cut is cut_before_the_reply
    assert standing(scene) == (after if was_run else before)
    again = scene.room.browser(*scene.tokens).ask(command, **scene.keys)
    if was_run and scene.refused_again:
        assert again["error"] == scene.refused_again
    else:
        assert (again["type"], again.keys()) == ("reply", reply.keys())
    assert standing(scene) == after

"""Bots in their seats."""

import os
import signal

from scripts.hosting.harness import eventually
from skerry.rooms.jobs import Lane
from skerry.server.limits import ServerLimits
from tests.server.rig import ONE_SHORE


def test_a_bot_plays_on_after_its_process_is_killed(site):
    room = site.room(seats=["human", "random"])
    os.kill(site.wait_for(site.backend.jobs.run(Lane.HINT, os.getpid)), signal.SIGKILL)
    room.move(0, "end")
    room.await_person()
    assert room.state()["view"]["turn"] == 3


def test_bots_resume_after_a_restart_though_nobody_visits(own_site):
    site = own_site(bot_turn_moves=0)
    room = site.room(seats=["random", "human"])
    site.stop()
    site.limits = ServerLimits()
    site.start()
    eventually(lambda: site.listed(room.host)[0]["to_move"] == 1)


def test_a_bot_that_never_ends_its_turn_is_stopped(own_site, monkeypatch):
    async def dither(*_arguments):
        return ["walk 1,0", "walk 0,0"]

    site = own_site()
    monkeypatch.setattr(site.backend.jobs, "run", dither)
    host = site.room(position=ONE_SHORE, seats=["random", "human"]).hosted()
    eventually(lambda: host.table["stalled"])
    assert host.game["steps"] == 500
    host.do("reseat", seat=0, kind="open")
    assert not host.table["stalled"]


def test_a_bot_whose_plan_fails_thinks_again(own_site, monkeypatch):
    plans = iter([["fly"], [], ["end", "end"], ["end"]])

    async def falter(*_arguments):
        return next(plans)

    site = own_site()
    monkeypatch.setattr(site.backend.jobs, "run", falter)
    room = site.room(seats=["random", "human"])
    room.await_person()
    assert (room.state()["revision"], room.state()["to_move"]) == (1, 1)

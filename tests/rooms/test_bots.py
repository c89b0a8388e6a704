"""Bots in their seats, and the processes that think for them."""

import asyncio
import multiprocessing
import os
import signal
import time

import pytest

from scripts.hosting.harness import eventually
from skerry import games
from skerry.core.errors import BadOptions
from skerry.core.language import Voice, speaking
from skerry.rooms.jobs import Lane
from skerry.rooms.refusals import Refusal
from skerry.server.limits import ServerLimits
from skerry.server.requests import client_address
from skerry.server.workers import Workers
from tests.server.rig import ONE_SHORE


def with_workers(work, **limits):
    async def run():
        workers = Workers(ServerLimits(**limits))
        try:
            await work(workers)
        finally:
            workers.close()

    asyncio.run(run())


def test_a_job_runs_elsewhere_in_the_callers_voice():
    async def work(workers):
        assert await workers.run(Lane.HINT, os.getpid) != os.getpid()
        with speaking(Voice("es")), pytest.raises(BadOptions, match="se esperaba"):
            await workers.run(Lane.HINT, games.ruleset, "chess")
        with pytest.raises(Refusal, match="something went wrong"):
            await workers.run(Lane.HINT, int, "a secret")

    with_workers(work)


def test_a_worker_that_dies_is_replaced():
    async def work(workers):
        first = await workers.run(Lane.HINT, os.getpid)
        with pytest.raises(Refusal, match="cut short"):
            await workers.run(Lane.HINT, os._exit, 1)
        assert await workers.run(Lane.HINT, os.getpid) != first

    with_workers(work)


def test_thinking_is_limited_in_time_and_in_jobs():
    async def work(workers):
        outcomes = await asyncio.gather(
            *(workers.run(Lane.HINT, time.sleep, 600) for _ in range(2)), return_exceptions=True
        )
        assert [refusal.code for refusal in outcomes] == ["too_slow", "busy"]

    with_workers(work, job_seconds=0.1, waiting_jobs=1)


def test_reviews_never_deny_a_hint_nor_one_clients_hints_anothers():
    async def asked_by(address, job):
        client_address.set(address)
        return await job

    async def work(workers):
        reviews = [asyncio.create_task(workers.run(Lane.REVIEW, time.sleep, 600)) for _ in range(16)]
        hints = [
            asyncio.create_task(asked_by("192.0.2.1", workers.run(Lane.HINT, time.sleep, 0.05)))
            for _ in range(16)
        ]
        assert await asyncio.create_task(asked_by("192.0.2.2", workers.run(Lane.HINT, abs, -1))) == 1
        outcomes = await asyncio.gather(*hints, return_exceptions=True)
        assert [outcome and outcome.code for outcome in outcomes] == [None] * 8 + ["busy"] * 8
        assert not any(review.done() for review in reviews)

    with_workers(work)


def test_a_job_that_is_cancelled_stops_and_frees_its_place():
    async def work(workers):
        first = await workers.run(Lane.REVIEW, os.getpid)
        review = asyncio.create_task(workers.run(Lane.REVIEW, time.sleep, 600))
        await asyncio.sleep(0)
        review.cancel()
        await asyncio.wait([review])
        assert await workers.run(Lane.REVIEW, os.getpid) != first
        eventually(lambda: first not in [child.pid for child in multiprocessing.active_children()])

    with_workers(work, waiting_jobs=1)


def test_games_of_bots_alone_leave_a_worker_to_people():
    async def work(workers):
        crowd = [asyncio.create_task(workers.run(Lane.UNATTENDED_BOT, time.sleep, 600)) for _ in range(20)]
        await asyncio.sleep(0)
        assert await workers.run(Lane.BOT, abs, -1) == 1
        assert not any(job.done() for job in crowd)

    with_workers(work)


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

"""The processes in which the server's jobs run."""

import asyncio
import os
import signal
import time

import psutil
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
        eventually(lambda: not psutil.pid_exists(first))

    with_workers(work, waiting_jobs=1)


def test_games_of_bots_alone_leave_a_worker_to_people():
    async def work(workers):
        crowd = [asyncio.create_task(workers.run(Lane.UNATTENDED_BOT, time.sleep, 600)) for _ in range(20)]
        await asyncio.sleep(0)
        assert await workers.run(Lane.BOT, abs, -1) == 1
        assert not any(job.done() for job in crowd)

    with_workers(work)


def test_thinking_gives_way_to_the_server_and_reading_a_file_does_not():
    async def work(workers):
        own = os.nice(0)
        assert await workers.run(Lane.FILE, os.nice, 0) == own
        assert await workers.run(Lane.BOT, os.nice, 0) == min(own + 10, 19)

    with_workers(work)


def test_a_worker_that_dies_while_idle_costs_no_job():
    async def work(workers):
        first = await workers.run(Lane.HINT, os.getpid)
        os.kill(first, signal.SIGKILL)
        eventually(lambda: not psutil.pid_exists(first))
        assert await workers.run(Lane.HINT, os.getpid) != first

    with_workers(work)

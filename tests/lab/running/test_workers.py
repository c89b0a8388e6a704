"""Results are the same wherever the games are played, and whatever happens to the workers."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from skerry import lab
from tests.lab.summaries import timeless

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it sends signals")

PATIENCE = 180
MINE = "simulate islet --games 6 --bots mine.py:Mine,random --effort 5 -o reserve=8 --json"
DIES_ONCE = """
    if game.position()["turn"] > 9 and os.path.exists({flag!r}):
        try: os.remove({flag!r})
        except FileNotFoundError: pass
        else: os.kill(os.getpid(), 9)
    if game.position()["turn"] < 9: return "end"
"""


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


@contextmanager
def running(*arguments, **keywords):
    """Python in a process group of its own, as a shell would start it."""
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)], start_new_session=True, **keywords
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def flag(tmp_path, bot_file):
    """While this file is there, the bot kills the first worker that gets some way into a game."""
    bot_file(DIES_ONCE.format(flag=str(tmp_path / "flag")))
    return tmp_path / "flag"


def test_two_workers_agree_with_one_even_if_one_is_killed(skerry_cli, flag):
    alone = skerry_cli(f"{MINE} --out one.csv").data
    flag.touch()
    assert timeless(skerry_cli(f"{MINE} --workers 2 --out two.csv").data) == timeless(alone)
    assert not flag.exists()
    assert Path("one.csv").read_bytes() == Path("two.csv").read_bytes()


@pytest.mark.parametrize("bots", ["random --games 30", "strong,greedy --games 2 --effort 20 -o eggs=2"])
def test_our_bots_play_alike_on_two_workers(skerry_cli, bots):
    one, two = (skerry_cli(f"simulate islet --bots {bots} --workers {count} --json").data for count in (1, 2))
    assert timeless(one) == timeless(two)


def test_a_workers_refusal_is_in_the_users_language(skerry_cli, bot_file):
    bot_file("1 / 0")
    assert "el bot mine.py:Mine" in skerry_cli(f"{MINE} --workers 2", "es").err


@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_an_interrupted_run_keeps_its_games_and_resumes(skerry_cli, workers, stop):
    line, journal = "simulate islet --bots random --json", Path("a.parquet.partial")
    endless = f"{line} --games 1000000 --workers {workers} --out a.parquet --lang en".split()
    with running(
        "-m", "skerry", *endless, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        wait_for(lambda: journal.exists() and journal.read_bytes().count(b"\n") > 3)
        assert "another run is writing" in skerry_cli(f"{line} --out a.parquet").err
        os.killpg(process.pid, stop)
        out, err = process.communicate(timeout=PATIENCE)
    done = json.loads(out)["games"]
    assert (process.returncode, journal.exists()) == (130, False)
    assert err == f"Stopped at {done} of 1000000, kept in a.parquet. The same command resumes.\n"
    resumed = skerry_cli(f"{line} --games {done + 3} --out a.parquet").data
    assert resumed["resumed"] >= done > 0
    assert timeless(resumed) == timeless(skerry_cli(f"{line} --games {done + 3}").data)


def test_workers_do_not_outlive_their_parent(tmp_path):
    endless = [
        "-m",
        "skerry",
        *["simulate", "islet", "--bots", "random", "--games", "1000000", "--workers", "2", "--out", "a.csv"],
    ]
    with running(*endless, cwd=tmp_path) as process:
        wait_for(lambda: (tmp_path / "a.csv").exists() and (tmp_path / "a.csv").stat().st_size)
        workers = [
            child for child in psutil.Process(process.pid).children() if "LokyProcess" in str(child.cmdline())
        ]
        process.kill()
        assert len(workers) == 2
        wait_for(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_an_absent_scheduler_is_reported(skerry_cli, monkeypatch):
    monkeypatch.setattr("skerry.lab.running.cluster.CONNECT_SECONDS", 0.5)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = skerry_cli(f"simulate islet --scheduler tcp://127.0.0.1:{closed.getsockname()[1]}")
    assert done.status == 2
    assert "no Dask scheduler answers" in done.err


def test_a_cluster_agrees_with_one_worker_and_refuses_another_version(
    skerry_cli, flag, tmp_path_factory, monkeypatch
):
    elsewhere = tmp_path_factory.mktemp("cluster")  # The bot's file is not there.
    file, quiet = elsewhere / "scheduler.json", {"cwd": elsewhere, "stderr": subprocess.DEVNULL}
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    alone = skerry_cli(MINE).data
    Path("my.py").write_text("def late(position): return position | {'turn': 2}\n")
    yours = {"setup": "my.py:late", "measures": {"sevenths": lambda game: len(game.moves) / 7}}
    with ExitStack() as stack:
        scheduler = ["-m", "dask", "scheduler", "--port", 0, "--scheduler-file", file]
        stack.enter_context(running(*scheduler, *loopback, **quiet))
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        line = f"{MINE} --scheduler {address}"
        monkeypatch.setattr("skerry.lab.running.cluster.CONNECT_SECONDS", PATIENCE)
        monkeypatch.setattr("skerry.lab.running.cluster.WORKER_SECONDS", 0.2)
        assert "has no workers" in skerry_cli(line).err

        monkeypatch.setattr("skerry.lab.running.cluster.WORKER_SECONDS", PATIENCE)
        worker = ["-m", "dask", "worker", address, "--nthreads", 1, "--no-nanny", *loopback]
        workers = [stack.enter_context(running(*worker, **quiet)) for _ in range(2)]
        here, there = (
            lab.simulate("islet", games=3, bots="random", **yours, **where).figures
            for where in ({"workers": 1}, {"scheduler": address})
        )
        assert here == there
        flag.touch()
        assert timeless(skerry_cli(line).data) == timeless(alone)
        assert not flag.exists()

        (elsewhere / "old.py").write_text("import skerry\nskerry.__version__ = '0.0.1'\n")
        one_game = line.replace("--games 6", "--games 1")
        with monkeypatch.context() as patch:
            patch.setattr(
                "skerry.lab.running.cluster.platform", SimpleNamespace(python_version=lambda: "3.9.1")
            )
            assert "and this is 3.9; they must be the same" in skerry_cli(one_game).err

        flag.touch()  # The bot kills the one worker that is left.
        monkeypatch.setattr("skerry.lab.running.cluster.WORKER_SECONDS", 1)
        deserted = skerry_cli(line)
        assert all(each.wait(PATIENCE) for each in workers)
        assert (deserted.status, "The last worker has left" in deserted.err) == (2, True)

        monkeypatch.setattr("skerry.lab.running.cluster.WORKER_SECONDS", PATIENCE)
        stack.enter_context(running(*worker, "--preload", "old.py", **quiet))
        assert "has Skerry 0.0.1" in skerry_cli(one_game).err

"""Whatever a user's bot does, it is named, and the command's output and status stay true."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from skerry import SkerryError, lab
from skerry.bots import user_bots

MINE = "simulate islet --games 2 --bots random,mine.py:Mine --json"


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (mine.py:6)"),
        ("raise SystemExit", "raised SystemExit (mine.py:6)"),
        ("game.play('fly')", "raised IllegalMove"),
        ("return 'lay water'", 'chose "lay water", which is illegal'),
        ("return None", "chose null, which is illegal"),
        ("def", "raised SyntaxError"),
    ],
)
def test_a_faulty_bot_is_reported_by_name(skerry_cli, bot_file, lines, complaint):
    bot_file(lines)
    done = skerry_cli("simulate islet --games 2 --bots random,mine.py:Mine --json")
    assert (done.status, done.out) == (2, "")
    assert f"the bot mine.py:Mine {complaint}" in done.err


def test_a_bot_that_raises_is_shown_its_own_calls(skerry_cli, bot_file):
    bot_file("""
        def inner():
            return {}["b3"]
        inner()
    """)
    calls = skerry_cli(MINE).err.split("latest call last:\n")[1]
    assert [line.strip() for line in calls.splitlines() if "File" not in line][:2] == [
        "inner()",
        'return {}["b3"]',
    ]
    assert "src/skerry" not in calls


def test_a_bot_that_ends_its_process_is_named(skerry_cli, bot_file, monkeypatch):
    monkeypatch.setattr("skerry.lab.running.pools.MOST_RESTARTS", 0)
    bot_file("os._exit(0)")
    done = skerry_cli(MINE)
    assert (done.status, done.out) == (2, "")
    assert "the bot mine.py:Mine may be ending its process" in done.err


def test_what_a_bot_writes_to_descriptor_1_stays_out_of_the_json(skerry_cli, bot_file, tmp_path):
    bot_file("os.write(1, b'choosing ')")
    with (tmp_path / "mine.py").open("a") as file:
        file.write("os.write(1, b'loading ')")
    done = skerry_cli(MINE)
    assert done.data["games"] == 2
    assert done.err.startswith("loading choosing")


def test_a_bot_that_hangs_is_stopped_and_named(skerry_cli, bot_file):
    bot_file("while True: pass")
    done = skerry_cli(f"{MINE} --timeout 1")
    assert done.status == 2
    assert "the bot mine.py:Mine gave no answer in 1 s" in done.err
    assert "while True: pass" in done.err


@pytest.mark.parametrize("in_a_thread", [False, True])
def test_a_slow_bot_is_named_while_it_is_waited_for(monkeypatch, capfd, in_a_thread):
    monkeypatch.setattr(user_bots, "NOTICE_SECONDS", 0.1)
    user_bots._say_it_is_slow.cache_clear()
    release = threading.Event()

    class Stuck:
        def __init__(self, seed):
            pass

        def choose(self, game):
            release.wait()

    def run():
        lab.simulate("islet", games=1, bots=Stuck, workers=1, timeout=1)

    with (
        ThreadPoolExecutor() as threads,
        pytest.raises(SkerryError, match=r"(?s)Stuck gave no .*release.wait"),
    ):
        threads.submit(run).result() if in_a_thread else run()
    release.set()
    assert "Still waiting for the bot Stuck" in capfd.readouterr().err

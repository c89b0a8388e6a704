"""`skerry serve` as a process: starting, stopping, being killed, and standing behind a proxy."""

import signal
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

import pytest

from scripts.hosting import crash, proxy
from scripts.hosting.harness import LOOPBACK, ServerProcess, eventually
from skerry.cli import main
from skerry.server.store.folder import occupying

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def serve(*arguments):
    return main(["--lang", "en", "serve", *map(str, arguments)])


def test_a_second_skerry_only_opens_the_first(site, tmp_path, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    assert serve("--port", site.port, "--data-dir", tmp_path) == 0
    assert opened == [site.url]
    assert "already running" in capsys.readouterr().out


def test_what_cannot_be_served_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("skerry.server.run._PROBE_SECONDS", 0.05)
    (tmp_path / "file").touch()
    with socket.create_server((LOOPBACK, 0)) as stranger, occupying(tmp_path):
        for port, folder, complaint in (
            (stranger.getsockname()[1], tmp_path, "another program uses port"),
            (70_000, tmp_path, "--port"),
            (0, tmp_path, "a running Skerry is using"),
            (0, tmp_path / "file", "cannot be used"),
        ):
            assert serve("--no-browser", "--port", port, "--data-dir", folder) == 2
            assert complaint in capsys.readouterr().err


def test_no_acknowledged_move_is_lost_to_a_kill(tmp_path):
    moves, _games = crash.run(tmp_path, kills=2, clients=3, seed=1)
    assert moves > 0


def parents():
    """Of every living process."""
    found = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent = path.read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                found[int(path.parent.name)] = int(parent)
    return found


@on_linux
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_workers_end_with_their_server(tmp_path, ending):
    with ServerProcess(tmp_path) as server, server.client() as client:
        game = client.post("/api/games", json={"game": "islet", "seats": ["random", "random"]}).json()
        eventually(lambda: client.get(f"/api/games/{game['id']}").json()["revision"])
        children = {child for child, parent in parents().items() if parent == server.process.pid}
        assert children
        server.process.send_signal(ending)
        assert server.process.wait() == (0 if ending == signal.SIGINT else -ending)
        eventually(lambda: not children & parents().keys())
    assert server.log.read_text() == ""


@pytest.mark.skipif(not proxy.NGINX, reason="nginx is not installed")
def test_the_guides_nginx_lines_work(tmp_path):
    proxy.run(tmp_path)
    assert (tmp_path / "server.log").read_text() == ""

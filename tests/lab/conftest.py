"""Running the command in this process, and users' bots in files."""

import json
import textwrap
from typing import NamedTuple

import pytest

from skerry.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def data(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def skerry_cli(capfd, tmp_path, monkeypatch):
    """Runs one command line in an empty folder, on one worker unless it says otherwise."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")

    def run(line, language="en"):
        words = line.split()
        if words[0] != "extract" and not {"--workers", "--scheduler"} & set(words):
            words += ["--workers", "1"]
        return Done(main([*words, "--lang", language]), *capfd.readouterr())

    return run


@pytest.fixture
def bot_file(tmp_path):
    """Writes `mine.py`, whose class `Mine` runs these lines and then plays at random."""

    def write(lines="pass"):
        source = (
            "import os, random\n"
            "class Mine:\n"
            "    def __init__(self, seed):\n"
            "        self.random = random.Random(seed)\n"
            "    def choose(self, game):\n"
            f"{textwrap.indent(textwrap.dedent(lines), ' ' * 8)}\n"
            "        return self.random.choice(game.legal_moves())\n"
        )
        (tmp_path / "mine.py").write_text(source)

    return write

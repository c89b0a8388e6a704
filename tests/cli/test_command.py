"""What all commands share: exit status, language, help and the streams."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import skerry
from skerry.cli import language
from skerry.cli.app import COMMANDS
from skerry.core.version import COMPILED

RECORDS = Path(__file__).parent.parent / "core/records"
SKERRY = [sys.executable, "-m", "skerry"]


def test_the_version_says_how_the_engine_was_built(run):
    assert run("--version") == (
        0,
        f"skerry {skerry.__version__} ({'compiled' if COMPILED else 'interpreted'})\n",
        "",
    )


def test_starting_up_imports_nothing_heavy():
    code = "import sys, skerry.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"fastapi", "uvicorn", "scipy", "numpy", "jinja2", "babel", "rich"} & set(loaded)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("paly", "there is no command 'paly'; did you mean 'play'"),
        ("xyzzy", "there is no command 'xyzzy'"),
        ("play", "'GAME' is missing"),
        ("play chess", 'expected survive or islet, not "chess"'),
        ("play islet again", "this was not expected: again"),
        ("play islet --xyzzy", "there is no option --xyzzy"),
        ("play islet --sav x", "there is no option --sav; did you mean --save"),
        ("play islet --seed", "'--seed' needs a value"),
        ("play islet --seed lucky", "seed: expected a whole number"),
        ("play islet --effort lots", "'--effort' needs a whole number"),
        ("play islet --think long", "'--think' needs a number"),
        ("play islet --think nan", "think: expected a number of seconds"),
        ("play islet -o players", "NAME=VALUE"),
        ("play islet -o players=9", "options.players: expected a whole number from 1 to 4, not 9"),
        ("play islet -o players=3 --seats human,random", "3 players, but the list of seats has 2"),
        ("play islet --seats human,clever", 'not "clever"'),
        ("play islet --from 3", "--from needs a saved game"),
        ("play islet --save missing/game.json", "cannot be written"),
        ("play missing.json", "missing.json: the file cannot be read"),
        ("play missing.json --seed 1", "leave out --seed"),
        ("replay . --json", "it is a folder"),
        ("replay game.json --json=yes", "'--json' takes no value"),
        ("--version=1", "'--version' takes no value"),
        ("play islet -o", "'-o' needs a value"),
        ("replay \x1b[2J[bold]", "?[2J[bold]: the file cannot be read"),
        ("--lang fr", '--lang: expected en or es, not "fr"'),
    ],
)
def test_bad_input_gives_status_2_and_names_the_cause(run, command, cause):
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert cause in err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("variables", "command", "spanish"),
    [
        ({}, "--lang es play", True),
        ({}, "play --lang=ES", True),
        ({"LANG": "es_MX.UTF-8"}, "play", True),
        ({"LANG": "es_MX.UTF-8"}, "play --lang en", False),
        ({"LANG": "es_ES", "LC_ALL": "C"}, "play", False),
        ({"LANGUAGE": "ca:es:en"}, "play", True),
        ({"LANG": "fr_FR.UTF-8"}, "play", False),
    ],
)
def test_the_language_comes_from_the_flag_or_the_locale(run, monkeypatch, variables, command, spanish):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert ("falta 'GAME'" if spanish else "'GAME' is missing") in run(command).err


@pytest.mark.parametrize("command", ["", *(function.__name__ for function, _ in COMMANDS)])
def test_no_help_is_left_in_english(run, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "400")
    english, spanish = (run(f"{command} --help --lang {language}") for language in ("en", "es"))
    assert (english.status, spanish.status) == (0, 0)
    phrases = set(re.findall(r"[A-Z][a-z]* [a-z]+ [a-z]+", english.out))
    assert phrases
    assert [phrase for phrase in phrases if phrase in spanish.out] == []


@pytest.mark.parametrize("path", sorted(RECORDS.iterdir()), ids=lambda path: path.name)
def test_replay_tells_every_move_or_prints_one_json_value(run, path):
    game = skerry.load(path)
    assert json.loads(run(["replay", str(path), "--json"]).out) == {
        "position": game.position(),
        "result": game.result,
    }
    told = run(["replay", str(path)]).out
    for number, move in enumerate(game.moves, 1):
        assert f"{number}. {move if isinstance(move, str) else 'set'}" in told


def test_replay_deals_nothing_further(run):
    start = skerry.new_game("survive", seed=1).position()
    Path("game.json").write_text(json.dumps({"format": 1, "seed": "1", "start": start, "moves": ["flip b0"]}))
    assert json.loads(run("replay game.json --json").out)["position"]["pawns"]["b0"]["value"] is None


def test_a_name_is_never_read_as_markup(run, monkeypatch):
    record = json.loads((RECORDS / "1-islet.json").read_bytes()) | {"names": ["[/x] :smile: {seat}"]}
    Path("game.json").write_text(json.dumps(record))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "[/x] :smile: {seat} wins" in run("replay game.json").out


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Begona"), ("cp1252", "Begoña")])
def test_a_terminal_without_utf_8_gets_the_nearest_letters(encoding, name):
    command = [*SKERRY, "replay", RECORDS / "1-islet.json", "--lang", "es"]
    out = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding}, encoding=encoding)
    assert name in out
    assert "?" not in out


@pytest.mark.parametrize("arguments", [["--help"], ["replay", RECORDS / "1-islet.json"]])
def test_a_closed_pipe_is_no_fault(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run([*SKERRY, *arguments], stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("windows_id", "expected"), [(0x0C0A, "es"), (0x080A, "es"), (0x040C, "en"), (0, "en")]
)
def test_windows_is_asked_for_its_language(monkeypatch, windows_id, expected):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: windows_id)
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(language.ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert language.system_language() == expected


@pytest.mark.parametrize("compiled", [True, False])
def test_an_engine_that_is_not_compiled_is_said_at_the_start(run, monkeypatch, compiled):
    monkeypatch.setattr("skerry.cli.app.COMPILED", compiled)
    done = run("simulate islet --games 1 --bots random --json")
    assert json.loads(done.out)["games"] == 1
    assert ("without a C compiler" in done.err) != compiled

"""`skerry play`: typing at the prompt, secrets at one screen, and never losing a game."""

import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

import skerry
from skerry.cli.play import keyboard
from tests.browser.scenes import small_island

START = {
    "game": "survive",
    "tiles": {"F3": "beach", "F4": "forest", "F5": "forest"},
    "pawns": {"b0": {"at": "F3"}, "r0": {"at": "F4"}},
}
SURVIVE = "play survive --seed 1"


def moves_in(name):
    return json.loads(Path(name).read_bytes())["moves"]


@pytest.fixture
def small(run):
    """Play a small game of Survive, and give the output and the moves saved."""

    def small(*typed, **keys):
        Path("small.json").write_text(
            json.dumps({"format": 1, "seed": "1", "start": START, "moves": []} | keys)
        )
        status, out, err = run("play small.json", *typed)
        assert (status, err) == (0, "")
        return out, moves_in("small.json")

    return small


@pytest.mark.parametrize(
    "typed",
    [
        ["walk r0 F5"],
        [" WALK  r0 f5 "],
        ["walk r0", "2"],
        ["walk r0", "f5"],
        ["F5", "1"],
        ["moves walk r0", "2"],
    ],
)
def test_a_move_is_typed_whole_by_number_or_bit_by_bit(small, typed):
    assert small(*typed)[1] == ["walk r0 F5"]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("walk b0 A1", "That cannot be done: "),
        ("0", "the list goes from 1 to"),
        ("9" * 5000, "the list goes from 1 to"),
        ("[bold]²\x1b[2J", "That cannot be done: "),
        ("moves dance", 'no legal move has the words "dance"'),
        ("undo", "no move to take back"),
        ("save no/such/folder.json", "cannot be written"),
        ("help", "sea serpent"),
        ("ayuda", "That cannot be done: "),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_anything_else_gets_an_answer_and_the_game_goes_on(small, typed, answer):
    out, moves = small(typed, "walk r0 F5")
    assert answer in out
    assert "\x1b" not in out
    assert moves == ["walk r0 F5"]


def test_commands_have_spanish_names_too(run):
    out = run(f"{SURVIVE} --lang es", "ayuda", "help", "salir", "end").out
    assert out.count("serpiente marina") == 2
    assert list(Path().iterdir()) == []


def test_hundreds_of_moves_are_grouped_unless_all_are_asked_for(run):
    legal = skerry.new_game("survive", seed=1).legal_moves()
    assert len(legal) > 300
    assert sum(move in run(SURVIVE).out for move in legal[::25]) <= 1
    listed = run(SURVIVE, "moves").out
    assert all(move in listed for move in legal)


def test_a_forced_step_plays_itself(small):
    moves = small(moves=["end", "roll 1"])[1]
    assert moves[:3] == ["end", "roll 1", "sink F3"]


def test_a_forced_step_waits_if_it_would_end_the_chance_to_undo(small):
    walks = ["walk r0 F5", "walk r0 F4"] * 4 + ["walk r0 F5"]
    assert small(*walks, "undo")[1] == walks[:-1]
    assert small(*walks, "")[1][:10] == [*walks, "end"]


def test_undo_stops_at_what_chance_has_decided(small):
    out, moves = small("flip b0", "walk b0 F4", "undo", "undo")
    assert "Taken back: walk b0 F4" in out
    assert "cannot be taken back" in out
    assert len(moves) == 2


def test_a_manual_game_asks_for_the_outcomes(small):
    assert small("flip b0", "value b0 6", "undo", "value b0 5", manual=True)[1] == ["flip b0", "value b0 5"]


@pytest.mark.parametrize("game", ["small.json", "islet --seats human,random,random --seed 1"])
def test_a_whole_game_can_be_played_by_numbers(run, game):
    skerry.from_position(small_island(), seed=1).save("small.json")
    status, out, _ = run(f"play {game} --save game.json", *["1"] * 2000)
    assert status == 0
    assert skerry.load("game.json").result is not None
    assert "skerry review game.json" in out


def test_bots_alone_play_to_the_end_and_leave_no_file(run):
    assert "win" in run("play islet --seed 1 --seats random,random -o eggs=2").out
    assert list(Path().iterdir()) == []


def test_people_at_one_screen_see_only_their_own_tiles(run, monkeypatch):
    seats = [{"reserve": [tile] * 4, "free_eggs": 10} for tile in ("water-leaves", "sand-flowers")]
    start = {
        "game": "islet",
        "tiles": {"0,0": {"tile": "clay-leaves"}},
        "seats": seats,
        "bag": {"clay-branches": 9},
    }
    Path("game.json").write_text(json.dumps({"format": 1, "start": start, "moves": []}))
    monkeypatch.setattr(keyboard, "forget", lambda: print("<wiped>"))

    out = run("play game.json --seats human,human", "", "place water-leaves 1,0", "end", "", "").out
    first, second = out.split("<wiped>")
    assert "water-leaves" not in first.partition("only you can see")[0]
    assert "Player 1 drew a clay-branches tile" in first
    assert "sand-flowers" not in first
    assert "sand-flowers" in second
    assert "Player 1 placed a water-leaves tile" in second
    assert "clay-branches" not in second


def test_a_move_typed_at_the_hand_over_uncovers_nothing(run):
    out = run("play islet --seats human,human", "", "end", "end", "1", "quit", "", "").out
    assert out.count("Reserve") == 1


def test_the_wipe_takes_the_scrollback_too(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    keyboard.forget()
    assert "\x1b[2J\x1b[3J" in capsys.readouterr().out


def test_a_bots_draws_are_not_told(run):
    out = run("play islet --seed 1 --seats random,human --save game.json", *["end"] * 3).out
    assert any(move.startswith("draw") for move in moves_in("game.json"))
    assert "(random) drew a tile" in out
    assert "-" not in "".join(line for line in out.splitlines() if " drew " in line)


@pytest.mark.parametrize("leaving", [[], ["quit", "end"]])
def test_leaving_saves_under_a_free_name_and_says_how_to_go_on(run, leaving):
    Path("skerry-islet-1.json").write_text("somebody else's")
    out = run("play islet --seats human,human", "", "end", "", "", *leaving).out
    assert Path("skerry-islet-1.json").read_text() == "somebody else's"
    assert out.endswith("skerry play skerry-islet-2.json\n")

    run("play skerry-islet-2.json", "", "end")
    assert moves_in("skerry-islet-2.json") == ["end", "end"]


@pytest.mark.parametrize("name", ["islet", "-o", "my game.json"])
def test_the_command_that_goes_on_works_for_any_file_name(run, name):
    command = run(["play", "survive", f"--save={name}"], "flip b0").out.rpartition("type: skerry ")[2]
    run(shlex.split(command), "flip b1")
    assert len(moves_in(name)) == 4


def test_another_game_is_never_overwritten(run):
    skerry.new_game("islet").save("other.json")
    before = Path("other.json").read_bytes()
    assert run(f"{SURVIVE} --save other.json").status == 2
    assert "already holds something else" in run(SURVIVE, "save other.json").out
    assert Path("other.json").read_bytes() == before


def test_a_file_that_changes_meanwhile_is_left_alone(run, monkeypatch):
    def ask(*_arguments):
        monkeypatch.setattr(keyboard, "ask", lambda *_arguments: "quit")
        Path("game.json").write_text("changed")
        return "flip b0"

    monkeypatch.setattr(keyboard, "ask", ask)
    run(f"{SURVIVE} --save game.json")
    assert Path("game.json").read_text() == "changed"
    assert moves_in("skerry-survive-1.json")[0] == "flip b0"


def test_even_a_fault_saves_the_game_and_says_where(run, monkeypatch, capsys):
    monkeypatch.setattr(keyboard, "ask", Mock(side_effect=["flip b0", MemoryError]))
    with pytest.raises(MemoryError):
        run(SURVIVE)
    assert capsys.readouterr().out.endswith("skerry play skerry-survive-1.json\n")
    assert moves_in("skerry-survive-1.json")[0] == "flip b0"


def test_playing_on_from_an_earlier_move_makes_a_new_game(run, small):
    _, moves = small("walk r0 F5", "walk r0 F4")
    run("play small.json --from 1", "walk b0 F4")
    assert moves_in("small.json") == moves
    assert moves_in("skerry-survive-1.json") == ["walk r0 F5", "walk b0 F4"]


@pytest.mark.parametrize(
    ("stop", "options", "file"),
    [
        (signal.SIGINT, [], "skerry-survive-1.json"),
        (signal.SIGHUP, [], "skerry-survive-1.json"),
        (signal.SIGKILL, ["--save", "game.json"], "game.json"),
    ],
)
def test_a_game_that_is_stopped_is_not_lost(stop, options, file):
    command = [sys.executable, "-m", "skerry", "play", "survive", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print("flip b0", file=process.stdin, flush=True)
        next(line for line in process.stdout if "b0 is worth" in line)
        process.send_signal(stop)
        process.stdout.read()
    assert process.returncode == (-stop if options else 0)
    assert moves_in(file)[0] == "flip b0"

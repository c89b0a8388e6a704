"""Both games fit a screen of 80 by 24."""

import re

import pytest

import skerry
from skerry import games

COLUMNS, LINES = 80, 24


@pytest.fixture(autouse=True)
def small_screen(monkeypatch, plain_english_in_an_empty_folder):
    monkeypatch.setenv("COLUMNS", str(COLUMNS))
    monkeypatch.setenv("LINES", str(LINES))


@pytest.mark.parametrize(("name", "players"), [("survive", 1), ("islet", 1), ("islet", 4)])
@pytest.mark.parametrize("language", ["en", "es"])
def test_the_table_and_the_question_are_on_the_screen_together(run, name, players, language):
    game, bot = skerry.new_game(name, seed=1, players=players), skerry.bot("greedy", seed=1)
    for turn in (1, 8, 16):
        while game.position()["turn"] < turn or game.to_move != 0:
            game.play(bot.choose(game))
        game.save("game.json")
        seats = ",".join(["human", *["random"] * (players - 1)])
        lines = run(f"play game.json --seats {seats} --lang {language}").out.splitlines()
        title = next(number for number, line in enumerate(lines) if line.startswith("──"))
        prompt = next(number for number, line in enumerate(lines) if line.endswith("> "))
        assert prompt - title <= LINES
        assert max(map(len, lines[title:prompt])) <= COLUMNS


def test_news_that_does_not_fit_goes_above_the_table_and_none_is_lost(run, monkeypatch):
    command, typed = "play survive --seed 1 -o sinking=random", ["end"] * 6
    low = run(command, *typed).out
    monkeypatch.setenv("LINES", "99")
    high = run(command, *typed).out
    news = [re.findall(r"^  [A-Z][a-z].*", out, re.MULTILINE) for out in (low, high)]
    assert news[0] == news[1] != []
    for screen in low.split("── Survive")[1:]:
        assert screen.partition("\n> ")[0].count("\n") < LINES


def compact(position):
    view = skerry.from_position(position).view(0)
    boards, notes = games.terminal(position["game"]).compact(view, COLUMNS)
    return [board.plain.splitlines() for board in boards], [note.plain for note in notes]


def test_survive_lists_what_a_hex_has_no_room_for():
    pawns = {"b0": {"at": "A1", "value": 4}, "g0": {"at": "A2", "aboard": True}, "r0": {"at": "A4"}}
    figures = {"boats": ["A2", "A5"], "sharks": ["A3"] * 4}
    [board], notes = compact({"game": "survive", "tiles": {"A1": "forest"}, "pawns": pawns} | figures)
    assert board[0].split() == ["A1*b0", "A2[1]", "A3~+4", "A4~r0", "A5[0]", "A6", "A7"]
    assert notes[0] == "A1:b0=4 A2:[g0] A3:KKKK"


def test_a_long_islet_goes_on_in_another_strip_with_its_axes():
    nests = ("leaves", "branches", "flowers")
    tiles = {f"{x},0": {"tile": f"water-{nests[x % 3]}"} for x in range(24)}
    seats = [{"bird": "0,0", "reserve": [], "free_eggs": 2}, {"reserve": [], "free_eggs": 2}]
    strips, _notes = compact({"game": "islet", "tiles": tiles, "seats": seats, "bag": {}})
    assert [x for heading, _row in strips for x in heading.split()] == [str(x) for x in range(24)]
    assert strips[0][1].startswith(r"0 /wl1V1\wb1/")
    assert sum(row.count("w") for _heading, row in strips) == 24
    assert strips[1][1].startswith("0 ")

"""Boards, lists and graphs say what they should without colour."""

import pytest

import skerry
from skerry import games
from skerry.cli.play import menu
from skerry.cli.play.graph import ASCII_BLOCKS, chart, numbered_axis


def drawn(position, seat=0):
    view, terminal = skerry.from_position(position).view(seat), games.terminal(position["game"])
    boards = ["\n".join(map(str.rstrip, board.plain.splitlines())) for board in terminal.boards(view, 80)]
    return boards, "\n".join(note.plain for note in terminal.notes(view, 80))


def test_survive_lists_in_full_the_hexes_that_are_too_crowded_to_draw():
    pawns = {
        "b0": {"at": "A1", "value": 4},
        "g0": {"at": "A2", "aboard": True},
        "g1": {"at": "A2"},
        "r0": {"at": "saved", "value": 6},
        "r1": {"at": "saved"},
    }
    figures = {"boats": ["A2"], "sharks": ["A3"] * 4, "whirlpools": ["A6"]}
    [board], notes = drawn({"game": "survive", "tiles": {"A1": "forest"}, "pawns": pawns} | figures)
    assert [line.strip() for line in board.splitlines()[:2]] == [
        "A1**  A2    A3KK+ A4    A5xx  A6xx@ A7xx",
        "b0=4  [1]+1",
    ]
    assert "A2: [g0] g1   A3: KKKK" in notes
    assert "Saved (6+?): r0=6 r1" in notes


def islet(tiles):
    seats = [{"bird": "0,0", "reserve": [], "free_eggs": 2}, {"reserve": [], "free_eggs": 2}]
    return {"game": "islet", "tiles": tiles, "seats": seats, "bag": {}}


def test_islet_labels_each_stack_and_the_sea_around():
    tiles = {"0,0": {"tile": "water-leaves", "height": 2}, "1,0": {"tile": "sand-branches", "egg": 1}}
    assert drawn(islet(tiles))[0][0].splitlines() == [
        r"       _1,-1_",
        r"-1,0 /\ 1,0  /",
        r"    /V1\sb1 /",
        r"   /wl2 \o2/",
        r"  /_0,0__\/ 2,0",
        r"    0,1",
    ]


def test_far_off_tiles_are_drawn_apart():
    assert len(drawn(islet({cell: {"tile": "water-leaves"} for cell in ("0,0", "900,900")}))[0]) == 2


@pytest.mark.parametrize("name", games.NAMES)
def test_every_move_is_a_few_numbers_away(name):
    def reachable(moves, depth):
        assert depth < 4
        for entry in menu.entries(moves):
            yield from entry.moves if len(entry.moves) == 1 else reachable(entry.moves, depth + 1)

    moves = skerry.new_game(name, seed=1).legal_moves()
    assert list(reachable(moves, 0)) == moves
    assert len(menu.entries(moves)) <= menu.SHORT_LIST


@pytest.mark.parametrize(
    ("line", "words"), [("", ["end", "walk"]), ("W", ["walk"]), ("walk b0 f", ["F3", "F4"])]
)
def test_the_tab_key_completes_a_word(line, words):
    assert menu.next_words(["end", "walk b0 F3", "walk b0 F4", "walk r0 F5"], line) == words


def test_a_chart_rises_with_its_values_and_keeps_its_marks_when_squeezed():
    rows = chart([0, 0.5, 1], {1: "^"}, 3, ASCII_BLOCKS)
    assert rows == ["  #"] * 4 + [" ##"] * 3 + [".##", "-^-"]
    assert chart([0.5] * 100, {0: "^", 1: "+", 99: "+"}, 10)[-1] == "^--------+"


def test_a_charts_numbers_stand_under_their_columns_where_they_have_room():
    assert numbered_axis(["8", "9", "10"], 12) == "8   9   10"
    assert numbered_axis([str(turn) for turn in range(8, 16)], 8) == "8 10 13"

"""Corners of the rules that the cases leave out, and the house rules."""

import pytest

import skerry
from tests.games.islet.positions import played, position, row, seat, solo, stack


@pytest.mark.parametrize(
    ("cards", "legal"),
    [({"sand": 1, "clay": 1}, False), ({"sand": 1, "clay": 1, "water": 1}, True), ({"sand": 3}, False)],
)
def test_a_way_out_may_cross_several_rivals(cards, legal):
    tiles = row("sand-leaves", "clay-leaves", "water-flowers")
    game = played(position(tiles, seat(cards=cards), seat("0,0"), seat("1,0")))
    assert ("walk 0,0 sand" in game.legal_moves()) is legal


def test_an_islet_full_of_rivals_has_no_way_ashore_however_many_cards():
    tiles = row("water-leaves", "sand-leaves", "clay-leaves")
    rich = seat(cards={"water": 12, "sand": 12, "clay": 12})
    assert played(position(tiles, rich, seat("0,0"), seat("1,0"), seat("2,0"))).legal_moves() == ["end"]


def test_an_inland_patch_is_out_of_reach_from_the_sea_unless_a_lagoon_touches_it():
    ring = dict.fromkeys(["-1,0", "1,0", "0,1"], stack("sand-leaves"))
    inland = position(ring | row("water-leaves"), seat(cards={"water": 1}))
    assert played(inland).legal_moves() == ["end"]

    lagoon = {cell: stack("sand-leaves") for cell in ["-1,0", "0,1", "2,0", "1,-1"]} | row("water-leaves")
    assert "walk 0,0 water" in played(position(lagoon, seat(cards={"water": 1}))).legal_moves()


def test_covering_a_cell_splits_its_patch():
    tiles = row("water-leaves", "water-leaves", "water-leaves")
    start = position(tiles, seat(reserve=["sand-leaves", "clay-flowers"]), seat("0,0"), bag={})
    game = played(start, "place sand-leaves 1,-1", "place clay-flowers 1,0", "end")
    assert game.legal_moves() == ["end"]


def test_an_egg_is_not_laid_when_no_card_could_then_be_secured():
    others = {"water": 12, "sand": 12, "clay": 12, "branches": 12, "flowers": 12}
    start = position(None, seat("0,0", cards={"leaves": 1}, secured={"leaves": 2}), seat(cards=others))
    with pytest.raises(skerry.IllegalMove, match="would have to secure a card"):
        played(start, "lay leaves leaves leaves")


def test_a_last_tile_does_not_put_off_an_end_that_is_already_due():
    start = position(None, seat(reserve=["sand-leaves"]), bag={"clay-leaves": 1}, turn=3, last_turn=4)
    assert played(start, "place sand-leaves 1,0", "end", "draw clay-leaves").position()["last_turn"] == 4


def test_a_seat_with_no_eggs_triggers_nothing_by_playing_on():
    assert played(position(None, seat(free_eggs=0)), "end", "end").position()["last_turn"] is None


def around(centre, *beside):
    """A stack at 0,0, and up to three beside it."""
    return dict(zip(["0,0", "-1,0", "1,0", "0,1"], [centre, *beside], strict=False))


@pytest.mark.parametrize(
    ("tiles", "day", "night"),
    [
        (around(stack("water-leaves", 2)), {1, 12}, {1, 11}),
        (around(stack("clay-flowers"), stack("clay-leaves", egg=0)), {10, 11}, set()),
        (around(stack("sand-branches", 3), *[stack("sand-leaves")] * 2), {2, 5, 8, 9, 13}, {2, 11, 12}),
        (around(stack("sand-leaves"), *[stack("sand-flowers", 2)] * 3), {4}, {4, 7, 8, 9, 10}),
        (
            around(stack("clay-flowers", 4), *[stack("clay-branches")] * 3),
            {3, 6, 7, 8, 13},
            {3, 5, 9, 10, 11, 12, 13},
        ),
        (around(stack("water-flowers"), *[stack("sand-leaves")] * 3), set(), {6, 7, 9}),
    ],
)
def test_each_side_of_each_condition_card(tiles, day, night):
    def allows(number, islet):
        table = {
            "tiles": {f"{islet}:{cell}": pile for cell, pile in tiles.items()},
            "conditions": {islet: [f"c{number}"]},
        }
        game = played(solo(f"{islet}:0,0", table=table, cards={"water": 6, "sand": 6}), "toll bag")
        return any(move.startswith("lay") for move in game.legal_moves())

    assert {number for number in range(1, 14) if allows(number, "day")} == day
    assert {number for number in range(1, 14) if allows(number, "night")} == night


@pytest.mark.parametrize(
    ("bag", "tier"), [(15, 1), (14, 2), (10, 2), (9, 3), (7, 3), (6, 4), (4, 4), (3, 5), (0, 5)]
)
def test_each_tier_has_its_bounds(bag, tier):
    table = {"bag": {"clay-leaves": 10, "clay-flowers": 10}, "boxed": 20 - bag}
    assert played(solo(table=table, free_eggs=0)).result["tier"] == tier


@pytest.mark.parametrize(
    ("options", "eggs"),
    [
        ({"players": 1}, 10),
        ({"players": 1, "easy": True}, 6),
        ({"players": 2}, 10),
        ({"players": 3}, 8),
        ({"players": 4}, 6),
        ({"players": 4, "eggs": 12}, 12),
    ],
)
def test_set_up_gives_each_seat_its_eggs_and_four_tiles(options, eggs):
    table = skerry.new_game("islet", seed=1, **options).position()
    assert [(s["free_eggs"], len(s["reserve"])) for s in table["seats"]] == [(eggs, 4)] * options["players"]
    assert sum(table["bag"].values()) + len(table["tiles"]) + 4 * options["players"] == 90


def test_house_rules_change_the_refill_and_the_discards():
    options = {"reserve": 2, "hand_limit": 3}
    start = position(None, seat(reserve=["sand-leaves"], cards={"clay": 3}), options=options)
    game = played(start, "place sand-leaves 1,0", "end", "draw clay-leaves", "draw clay-leaves")
    assert game.legal_moves() == ["discard clay", "discard sand"]


def test_a_house_rule_is_written_only_where_it_differs_from_the_rules():
    plain = {"players": 3, "chaining": True, "easy": False}
    assert skerry.new_game("islet", players=3, eggs=8, reserve=4).position()["options"] == plain
    assert skerry.new_game("islet", players=3, eggs=10).position()["options"] == plain | {"eggs": 10}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"easy": True}, "options.easy: only the solo game"),
        ({"eggs": 5}, "options.eggs: the number must be even"),
        ({"players": 1, "easy": True, "eggs": 8}, "options.eggs: the easy game always has six"),
        ({"players": 5}, "options.players: expected a whole number from 1 to 4"),
        ({"reserve": 0}, "options.reserve: expected a whole number from 1 to 8"),
    ],
)
def test_bad_options_are_refused_by_name(options, message):
    with pytest.raises(skerry.BadOptions, match=message):
        skerry.new_game("islet", **options)

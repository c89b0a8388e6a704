import re

import pytest

import skerry
from tests.games.islet.positions import played, position, row, seat, solo, stack

TEN_EACH = dict.fromkeys(["clay-leaves", "clay-flowers", "sand-leaves"], 10)

BAD = [
    (position({"0;0": stack("water-leaves")}), 'tiles: expected a cell such as "1,0", not "0;0"'),
    (position({"day:0,0": stack("water-leaves")}), 'tiles: expected a cell such as "1,0"'),
    (solo(table={"tiles": row("water-leaves")}), 'tiles: expected a cell such as "day:1,0"'),
    (position({"1000000000,0": stack("water-leaves")}), "coordinates have at most nine digits"),
    (position({"0,-99999999999999": stack("water-leaves")}), "coordinates have at most nine digits"),
    (position({"0,0": stack("sand-leaves"), "-0,00": stack("sand-leaves")}), '"-0,00" is given twice'),
    (position(row("lava-leaves")), 'tiles.0,0.tile: expected a tile such as "water-leaves"'),
    (position(row(stack("water-leaves", 0))), "tiles.0,0.height: expected a whole number from 1 to 90"),
    (position(row(stack("water-leaves", egg=2))), "tiles.0,0.egg: expected a whole number from 0 to 1"),
    (position(row(*["water-leaves"] * 91)), "tiles: the box has only 90 tiles"),
    (position(row(*["clay-leaves"] * 5)), 'there are 11 of "clay-leaves", and the box has 10'),
    (position(row(stack("water-leaves", 61)), bag=TEN_EACH), "add up to 91 tiles"),
    (position(bag={"clay-leaves": -1}), "bag.clay-leaves: expected a whole number from 0 to 10"),
    (position(None, seat("1,0")), 'seats[0].bird: there is no tile at "1,0"'),
    (position(None, seat("0,0"), seat("0,0")), "seats[1].bird: two birds cannot share a cell"),
    (position(None, seat(cards={"sand": 13})), "seats[0].cards.sand: expected a whole number from 0 to 12"),
    (position(None, seat(cards={"sand": 8}), seat(cards={"sand": 4}, secured={"sand": 1})), "13 cards of"),
    (position(None, seat(secured={"sand": 3})), "seats[0].secured.sand: expected a whole number from 0 to 2"),
    (position(None, seat(cards={"gold": 1})), "seats[0].cards: expected water, sand"),
    (position(None, seat(reserve=["sand-leaves"] * 5)), "seats[0].reserve: 5 entries are too many"),
    (position(None, seat(free_eggs=3)), "seats[0].free_eggs: a turn starts with an even number"),
    (position(None, seat(free_eggs=10, secured={"sand": 1})), "seats[0]: its eggs, laid, secured and free"),
    (position(None, seat(reserve=["?"]), bag={}), "bag: it must count the boxed tiles and the unknown"),
    (position(seats=[]), "seats: a game needs at least one seat"),
    (position(seats=[seat()] * 5), "seats: 5 entries are too many"),
    (position(options={"players": 3}), "options.players: expected the number of seats, 2"),
    (position(options={"easy": True}), "options.easy: only the solo game"),
    (position(turn=0), "turn: expected a whole number from 1"),
    (position(turn=10**9), "turn: expected a whole number from 1 to 999999999"),
    (position(idle=21), "idle: expected a whole number from 0 to 20"),
    (position(boxed=3), "boxed: only the solo game uses this"),
    (position(pending={}), "pending: a position shows the start of a turn"),
    (solo(table={"boxed": 9}), "bag: it must count the boxed tiles"),
    (solo(table={"last_turn": 4}), "last_turn: the solo game does not use this"),
    (solo(table={"conditions": None}), "conditions: this is missing"),
    (solo(table={"conditions": {"day": ["c1"], "deck": ["c1"]}}), 'conditions.deck[0]: "c1" is given twice'),
    (solo(table={"conditions": {"day": ["c14"]}}), "expected a condition card from c1 to c13"),
    (solo(table={"conditions": {"day": ["c1", "c2", "c3"]}}), "conditions.day: 3 entries are too many"),
    (solo(reserve=["?"]), "seats[0].reserve: the solo player knows every tile"),
    (solo(None, table={"tiles": {}}), "tiles: the solo bird needs a tile to start on"),
]


@pytest.mark.parametrize(("start", "message"), BAD, ids=[message for _, message in BAD])
def test_a_senseless_position_is_refused_by_its_field(start, message):
    with pytest.raises(skerry.BadPosition, match=re.escape(message)):
        skerry.from_position(start)


def test_letter_case_and_spaces_read_like_a_clean_position():
    typed = solo(" DAY: 0, 0", reserve=["Sand-Leaves "], cards={"WATER": 1})
    assert played(typed).position() == played(solo(reserve=["sand-leaves"], cards={"water": 1})).position()


def test_a_game_goes_on_from_the_farthest_cell():
    start = position({"999999999,-999999999": stack("water-leaves")}, seat(reserve=["sand-leaves"]))
    game = played(start, "place sand-leaves 1000000000,-999999999")
    assert list(game.position()["tiles"]) == ["999999999,-999999999", "1000000000,-999999999"]


@pytest.mark.parametrize("start", [position(turn=5, last_turn=4), position(idle=20), solo(free_eggs=0)])
def test_a_position_may_be_of_a_finished_game(start):
    game = played(start)
    assert game.result is not None
    assert game.legal_moves() == []


def test_an_unknown_tile_stays_in_the_bag_until_it_is_placed():
    bag = {"clay-leaves": 1, "sand-flowers": 1}
    game = played(position(None, seat(reserve=["?", "water-leaves"]), bag=bag))
    assert game.position()["seats"][0]["reserve"] == ["?", "water-leaves"]
    assert {move.split()[1] for move in game.legal_moves()[1:]} == {*bag, "water-leaves"}
    game.play("place sand-flowers 1,0")
    assert game.position()["seats"][0]["reserve"] == ["water-leaves"]
    assert game.position()["bag"] == {"clay-leaves": 1}

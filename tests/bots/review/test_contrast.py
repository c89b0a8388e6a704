"""What a review says of two plans is what their tables show. No evaluator has a part in it."""

import pytest

from skerry.bots.review.contrast import Contrast, Plan
from skerry.core.language import Voice, speaking
from tests.games.islet import positions as islet
from tests.games.survive.positions import aboard, table

SIX, THREE = {"value": 6}, {"value": 3}


def contrast(game, better, worse):
    """The sentences, and the rows as they are shown."""
    plans = [Plan("", name, moves.split("; ")) for name, moves in (("this", better), ("that", worse))]
    with speaking(Voice(notation=False)):
        found = Contrast(game.view(game.to_move), plans)
        return found.why(0, 1), {aspect.label: tuple(aspect.shown) for aspect in found.aspects}


def test_points_saved_are_set_against_the_actions_wasted():
    why, rows = contrast(table({"b0": {"at": "C1"} | SIX}, serpents=[]), "rescue b0; end", "end")
    assert (
        why
        == "This saves 6 more points. That leaves 1 more action unused and leaves 6 more points in the water."
    )
    assert rows["Points saved"] == ("6", "0")
    assert rows["Actions wasted"] == ("2", "3")


def test_a_face_down_pawn_is_only_about_so_many_points():
    why, rows = contrast(table({"b0": "C1"}), "rescue b0; end", "end")
    assert why.startswith("This saves about 3 more points.")
    assert rows["Points saved"] == ("≈3", "0")


@pytest.mark.parametrize(
    ("figures", "pawn", "flight", "label"),
    [
        ({"sharks": ["F3"]}, {"at": "F6"}, "swim b0 F7", "Points in a shark's reach"),
        ({"serpents": ["F3"]}, {"at": "F6"}, "swim b0 F7", "Points in a serpent's reach"),
        ({"whales": ["F3"], "boats": ["F6"]}, aboard("F6"), "sail F6 F7", "Points in a whale's reach"),
        ({"squids": ["F3"], "boats": ["F6"]}, aboard("F6"), "sail F6 F7", "Points in a squid's reach"),
    ],
)
def test_it_tells_who_is_left_in_danger_and_of_what(figures, pawn, flight, label):
    """The die shows 3 at most, so four hexes is out of reach."""
    _why, rows = contrast(table({"b0": pawn | SIX}, **figures), f"{flight}; end", "end")
    assert {name: cells for name, cells in rows.items() if "reach" in name} == {label: ("0", "6")}


def test_a_dolphin_keeps_the_best_swimmer_out_of_danger():
    game = table({"b0": {"at": "F6"} | SIX, "g0": {"at": "F6"} | THREE}, sharks=["F4"], dolphins=["F7"])
    assert contrast(game, "ride F7 F6; end", "end")[1]["Points in a shark's reach"] == ("3", "9")


def test_what_the_better_plan_pays_is_told_too():
    game = table({"b0": {"at": "F1"} | SIX})
    there = "swim b0 E1; swim b0 D1; swim b0 C1"
    why, rows = contrast(game, f"{there}; rescue b0; end", f"{there}; end")
    assert why.endswith("In exchange, this takes 1 more extra action (power +1).")
    assert rows["Extra actions"] == ("1", "0")


def test_a_death_is_counted():
    why, _rows = contrast(
        table({"b0": {"at": "F6"} | SIX}, sharks=["F5"]), "swim b0 F7; end", "swim b0 F5; end"
    )
    assert "That loses 6 more points" in why


def test_no_reason_is_made_up():
    game = table({"b0": {"at": "C1"} | SIX})
    assert contrast(game, "end", "end")[1] == {}
    why, _rows = contrast(table({}, dolphins=["A3"]), "ride A3 A4; end", "ride A3 A2; end")
    assert why == "No simple count favours this: the difference is in where things stand."
    assert "This saves" not in contrast(game, "end", "rescue b0; end")[0]


def test_the_terminal_is_told_which_pawns():
    found = Contrast(table({"b0": "C1"}).view(0), [Plan("", "", ["rescue b0", "end"]), Plan("", "", ["end"])])
    assert found.aspects[0].shown == ["~3 (b0)", "0"]


def test_an_egg_is_set_against_the_cards_that_it_took():
    game = islet.played(islet.position(None, islet.seat("0,0", cards={"leaves": 3})))
    why, rows = contrast(game, "lay leaves leaves leaves; secure water; end", "end")
    assert why == "This lays 1 more egg."
    assert contrast(game, "end", "lay leaves leaves leaves; secure water; end")[0].endswith(
        "It is true that that lays 1 more egg."
    )
    assert (rows["Cards kept"], rows["Secured cards"]) == (("0", "3"), ("water", "0"))


def test_it_tells_of_a_nest_left_to_a_rival():
    rival = islet.seat("1,0", cards={"leaves": 3})
    game = islet.played(
        islet.position(islet.row("water-leaves", "water-flowers", "water-flowers"), islet.seat("0,0"), rival)
    )
    why, rows = contrast(game, "end", "walk 2,0; end")
    assert (why, rows) == ("That lets a rival lay an egg.", {"Rivals who can lay next": ("0", "1")})


def test_a_card_that_puts_an_egg_in_reach_is_told_and_one_over_the_limit_is_not_kept():
    own = islet.seat("0,0", cards={"leaves": 2, "water": 1}, reserve=["clay-leaves", "water-leaves"])
    start = islet.position(None, own)
    plans = "place clay-leaves 1,0; end", "place water-leaves 1,0; end"
    assert contrast(islet.played(start), *plans)[0] == "This leaves the cards to lay an egg next turn."
    assert contrast(islet.played(start | {"options": {"hand_limit": 3}}), *plans)[1] == {}


def test_alone_the_bag_is_counted():
    game = islet.played(islet.solo(reserve=["clay-leaves"] * 3))
    why, rows = contrast(game, "toll clay-leaves clay-leaves clay-leaves; end", "toll bag; end")
    assert (why, rows["Tiles left in the bag"]) == ("This leaves 3 more tiles in the bag.", ("6", "3"))

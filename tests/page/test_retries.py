"""Going over one turn of a game again, on the site's back end and on a server's."""

import json

import pytest

import skerry
from skerry.core.game import match_of
from skerry.core.record import write_record
from tests.page.places import Refused, Standalone

PAWNS = {"b0": {"at": "C1", "value": 6}, "r0": {"at": "L1", "value": 5}}
BOTH = ["rescue b0", "rescue r0"]


def squandered(players=1):
    """Two pawns swim at landing hexes, and nobody rescues them in the last turn."""
    start = {"game": "survive", "options": {"players": players}, "turn": 100, "pawns": PAWNS}
    game = skerry.from_position(start, seed=1)
    while game.result is None:
        game.play("end")
    return write_record(match_of(game))


def passed(seed=1):
    """A game of Islet that goes on, in which each seat has passed once."""
    game = skerry.new_game("islet", seed=seed)
    game.play("end")
    game.play("end")
    return game


class Turn:
    def __init__(self, place, at=0, seat=0, **request):
        self.place, self.query = place, f"at={at}&seat={seat}"
        self.room, self.tokens = place.start(**request)

    def ask(self, what, **body):
        return self.place.send("POST", f"/_/page/replays/{self.room}/{what}?{self.query}", body, self.tokens)


def test_a_mistake_is_compared_tried_and_judged_and_the_game_stays_as_it_was(place):
    turn = Turn(place, record=squandered())
    before = place.listed(turn.tokens), place.record(turn.room)
    review = turn.ask("review")
    (mistake,) = review["remarks"]
    plans = {"played": mistake["played"], "other": mistake["other"]}
    assert review["plans"]["0"]["moves"] == mistake["other"]
    assert 'data-mistake="0"' in review["html"]

    compared = turn.ask("comparison", **plans)
    assert "The coach's plan saves 11 more points" in compared["why"]
    shown = [[move for step in plan["steps"] for move in step["moves"]] for plan in compared["plans"]]
    assert shown == list(plans.values())
    assert turn.ask("plan", moves=BOTH[:1])["prompt"] is None

    assert turn.ask("attempt", moves=BOTH[:1], since=0)["open"]
    assert turn.ask("attempt/prompt", moves=BOTH[:1], taps=["hex:L1"])["choices"]
    assert turn.ask("attempt/explanation", moves=[], tap="hex:L1")["text"]
    assert not turn.ask("attempt", moves=BOTH)["open"]
    outcomes = [turn.ask("verdict", moves=moves, **plans)["outcome"] for moves in (["end"], BOTH)]
    assert outcomes == ["same", "matches"]
    assert (place.listed(turn.tokens), place.record(turn.room)) == before


def test_where_a_plan_ends_the_pawns_that_it_leaves_in_danger_are_marked():
    start = {"game": "survive", "pawns": {"b0": {"at": "F6"}}, "sharks": ["F3"]}
    turn = Turn(Standalone(), record={"format": 1, "start": start, "moves": ["end", "roll D"]})
    played, _better = turn.ask("comparison", played=["end"], other=["swim b0 F7", "end"])["plans"]
    assert [(key, "mark-danger" in svg) for key, _x, _y, svg, *_ in played["marks"]] == [("ring:F6", True)]


def test_a_partners_turn_is_tried_from_the_partners_seat(place):
    assert Turn(place, seat=0, record=squandered(players=2)).ask("attempt")["frame"]["seat"] == 1


def test_a_try_shows_nothing_that_the_seat_did_not_know(place):
    position, other = passed().position(), passed().position()
    other["bag"], other["seats"][1]["reserve"] = dict(other["bag"]), [*other["seats"][1]["reserve"]]
    old = other["seats"][1]["reserve"].pop()
    new = next(tile for tile in other["bag"] if tile != old)
    other["seats"][1]["reserve"].append(new)
    other["bag"][new] -= 1
    other["bag"][old] = other["bag"].get(old, 0) + 1
    replies = []
    for start in (position, other):
        turn = Turn(
            place, record={"format": 1, "start": start, "moves": ["end", "end"]}, seats=["human", "random"]
        )
        replies.append(json.dumps(turn.ask("attempt")))
    assert replies[0] == replies[1]


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"at": 1, "seat": 0}, "decided nothing"),
        ({"at": 2}, "decided nothing"),
        ({"at": 10**9}, "decided nothing"),
        ({"at": 1, "seat": 1}, "seat"),
        ({"hints": False}, "only once it is over"),
        ({"seats": ["human", "human"]}, "only once it is over"),
    ],
)
@pytest.mark.parametrize("what", ["comparison", "plan", "attempt", "attempt/explanation", "verdict"])
def test_only_whoever_may_review_a_turn_may_go_over_it(details, reason, what):
    turn = Turn(
        Standalone(), **{"record": write_record(match_of(passed())), "seats": ["human", "random"]} | details
    )
    with pytest.raises(Refused, match=reason):
        turn.ask(what, moves=[], played=["end"], other=["end"], tap="bag")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["end", "roll 1"], "that turn is over"),
        (["rescue y9"], "y9|porter"),
        (["end"] * 201, "200"),
        ("end", "list"),
    ],
)
@pytest.mark.parametrize("what", ["plan", "attempt", "verdict"])
def test_moves_that_are_no_plan_are_refused(moves, reason, what):
    with pytest.raises(Refused, match=reason):
        Turn(Standalone(), record=squandered()).ask(what, moves=moves, played=["end"], other=BOTH)

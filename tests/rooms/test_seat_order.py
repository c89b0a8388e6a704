"""Who starts: drawn, chosen, and passed on at a rematch."""

import pytest

from tests.server.rig import co_op, refusal

NAMES = ["North", "East", "West"]


def three(site, **request):
    return site.room(**{"options": {"players": 3}, "names": NAMES} | request)


def names_at(room):
    return [seat["name"] for seat in room.hosted().table["seats"]]


def test_seats_stay_as_given_unless_the_request_says_who_starts(site):
    room = three(site)
    assert (names_at(room), room.hosted().table["first"]) == (NAMES, "")
    request = {"game": "islet", "first": 1}
    assert refusal(site.http.post("/api/games", json=request)) == (422, "bad_request")


def test_a_chosen_seat_starts_and_takes_its_token_along(site):
    room = three(site, seats=["human", "random", "human"], first=2)
    assert (names_at(room), room.hosted().table["first"]) == (["West", "North", "East"], "chosen")
    assert [room.browser(token).table["held"] for token in room.tokens[:2]] == [[0], [1]]
    assert room.tokens[2] is None


def test_a_seed_always_draws_the_same_starter_and_leaves_the_deal_alone(site):
    rooms = [three(site, first="drawn", seed=seed) for seed in range(8)]
    assert [names_at(room)[0][0] for room in rooms] == list("NNWNNEWE")
    assert rooms[0].state(0)["view"] == three(site, seed=0).state(0)["view"]


def test_each_rematch_is_started_by_the_next_seat(site):
    room, starters = three(site), []
    for _game in range(3):
        host = room.hosted()
        host.do("give_up", seats=[0, 1])
        room.id = host.do("rematch")["room"]
        starters.append(names_at(room)[0])
    assert (starters, room.hosted().table["first"]) == (["East", "West", "North"], "rotated")


def test_people_with_no_names_keep_their_numbers(site):
    assert names_at(site.room(first=1)) == ["Player 2", "Player 1"]


@pytest.mark.parametrize(
    "request_",
    [
        {"game": "islet", "first": 2},
        {"game": "islet", "first": "last"},
        {"game": "islet", "first": True},
        {"position": co_op([], []), "first": 1},
    ],
)
def test_a_starter_that_makes_no_sense_is_refused(site, request_):
    reply = site.http.post("/_/rooms", json=request_)
    assert refusal(reply) == (422, "bad_options")
    assert "first" in reply.json()["message"]

"""Asking for a partner's tile, with connections that come and go."""

import pytest

from tests.server.rig import co_op


def moves_of(room):
    return room.get("/record").json()["moves"]


def asked_for_the_wind(site, *more_hands):
    room = site.room(
        position=co_op([], ["wind"], *more_hands), seats=["human", "open", *["open"] * len(more_hands)]
    )
    host, guest = room.hosted(), room.guest("East")
    assert host.play("play wind")["asked"]
    return room, host, guest, guest.table["ask"]["id"]


def test_a_yes_plays_nothing_until_the_asker_sends_the_move_again(site):
    room, host, guest, ask = asked_for_the_wind(site)
    assert guest.table["ask"] == {"id": ask, "seat": 0, "lender": 1, "moves": ["play wind"], "answer": None}
    assert host.refused("answer", ask=ask, yes=True) == "not_asked"
    assert host.play("play wind")["asked"]
    for _repeated in range(2):
        guest.do("answer", ask=ask, yes=True)
    assert (host.table["ask"]["answer"], moves_of(room)) == (True, [])
    assert not host.play("play wind")["asked"]
    assert (host.table["ask"], moves_of(room)) == (None, ["play wind"])


def test_a_no_waits_for_an_asker_who_was_cut_off(site):
    room, host, guest, ask = asked_for_the_wind(site)
    host.socket.close()
    guest.do("answer", ask=ask, yes=False)
    assert guest.refused("answer", ask=ask, yes=True) == "not_asked"
    back = room.browser(room.tokens[0])
    assert back.play("play wind")["asked"]
    assert (back.table["ask"]["answer"], moves_of(room)) == (False, [])


def test_a_request_that_is_withdrawn_after_its_yes_must_be_asked_anew(site):
    room, host, guest, ask = asked_for_the_wind(site)
    guest.do("answer", ask=ask, yes=True)
    assert guest.refused("withdraw", ask=ask) == "not_your_seat"
    host.do("withdraw", ask=ask)
    assert host.play("play wind")["asked"]
    host.do("withdraw", ask=ask)
    assert guest.refused("answer", ask=ask, yes=True) == "not_asked"
    assert (guest.table["ask"]["answer"], moves_of(room)) == (None, [])


def test_a_request_outlasts_a_rename_and_a_holder_who_is_away(site):
    room, host, guest, ask = asked_for_the_wind(site)
    guest.do("rename", seat=1, name="West")
    guest.socket.close()
    assert room.browser(room.tokens[1]).table["ask"]["id"] == host.table["ask"]["id"] == ask


@pytest.mark.parametrize("cause", ["a move", "no asking", "giving up"])
def test_a_request_lapses_when_it_has_no_point(site, cause):
    room, host, guest, ask = asked_for_the_wind(site)
    if cause == "a move":
        room.move(0, "flip b0").raise_for_status()
    elif cause == "no asking":
        assert guest.refused("asking", on=False) == "not_the_host"
        host.do("asking", on=False)
    else:
        guest.do("give_up", seats=[1])
    assert guest.refused("answer", ask=ask, yes=True) == "not_asked"
    assert host.play("play wind")["asked"] == (cause == "a move")


@pytest.mark.parametrize("holder", ["human", "random", "open"])
def test_nobody_is_asked_at_the_same_screen_nor_a_bot_nor_an_empty_seat(site, holder):
    room = site.room(position=co_op([], ["wind"]), seats=["human", holder])
    assert not room.hosted().play("play wind")["asked"]


@pytest.mark.parametrize(
    ("moves", "words", "marks"),
    [
        (["play wind"], "May I play “Wind”, to sail three hexes for free?", ["ring:E2"]),
        (["sail E2 E3", "play wind"], "May I play “Wind”, to sail three hexes for free?", ["ring:E3"]),
        (["play dolphin"], "May I play “Dolphin”, to ride three hexes for free?", ["ring:C5"]),
        (
            ["play move-whale D4 B3"],
            "May I play “Move a whale”, to send it where the arrow points?",
            ["request", "ring:B3"],
        ),
    ],
)
def test_a_request_is_put_as_a_question_and_drawn(site, moves, words, marks):
    position = co_op([], ["wind", "dolphin", "move-whale"]) | {"dolphins": ["C5"], "whales": ["D4"]}
    room = site.room(position=position)
    assert room.browser(room.tokens[0]).play(*moves)["asked"]
    told = room.browser(room.tokens[1]).do("foretell")
    assert (told["text"], [mark[0] for mark in told["marks"]]) == (words, marks)

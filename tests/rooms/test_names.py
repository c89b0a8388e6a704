"""No name at a table is blank, or the same as another."""

import pytest

from tests.server.rig import ONE_SHORE, refusal

BLANK = [" ", "\u00a0\u3000", "\u200d", "\u3164", "\u2800"]
LIKE_ANA = ["Ana Sol", " ana  SOL ", "Ana\u200d Sol", "Ａna Sol"]
REFUSED = [(name, "blank_name") for name in BLANK] + [(name, "name_taken") for name in LIKE_ANA]


@pytest.mark.parametrize(("name", "error"), REFUSED, ids=ascii)
def test_a_name_is_refused_at_the_start_on_sitting_down_and_on_renaming(site, name, error):
    opening = {"game": "islet", "names": ["Ana Sol", name]}
    assert refusal(site.http.post("/_/rooms", json=opening))[1] == error
    room = site.room(seats=["human", "open"], names=["Ana Sol"])
    assert room.browser().refused("sit", invitation=room.invitation, name=name) == error
    guest = room.guest("Luis")
    assert guest.refused("rename", seat=1, name=name) == error
    assert [seat["name"] for seat in guest.table["seats"]] == ["Ana Sol", "Luis"]


def test_a_seat_may_start_with_no_name_and_nobody_takes_what_it_is_called(site):
    host = site.room(names=["", ""]).hosted()
    for name, error in (("Player 2", "name_taken"), ("jugador 2", "name_taken"), ("", "blank_name")):
        assert host.refused("rename", seat=0, name=name) == error


def test_names_that_can_be_told_apart_are_taken(site):
    host = site.room(names=["Iñigo", "Inigo"]).hosted()
    host.do("rename", seat=0, name="IÑIGO")
    host.do("rename", seat=1, name="\U0001f426")


@pytest.mark.parametrize("names", [["Ana", "Ana"], [" ", ""]])
def test_a_saved_game_opens_whatever_its_names(site, names):
    room = site.room(record={"format": 1, "names": names, "start": ONE_SHORE, "moves": []})
    host = room.hosted()
    assert [seat["name"] for seat in host.table["seats"]] == names
    host.do("rename", seat=1, name="Luis")

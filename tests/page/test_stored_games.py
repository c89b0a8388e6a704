"""A player's data file carries their games, between the site and a server in either direction."""

import json
from pathlib import Path

import pytest

from skerry.page import stored_games
from skerry.page.codes import pack, unpack
from tests.page.places import Refused, Served, Standalone

FIXTURE = Path(__file__).with_name("player_data") / "1-with-games.json"
ENTRY = json.loads(FIXTURE.read_bytes())["stored"]["games"][0]
CONTENT = json.loads(unpack(1, ENTRY["code"], 10**6, 10**6))
SOLO = {"game": "survive", "options": {"players": 1}, "label": "classic", "names": ["Begoña"]}
RIVALS = {"game": "islet", "options": {"players": 2}}


def export(place, tokens):
    return place.post("/_/page/stored-games", {"tokens": tokens})["stored"]


def restore(place, stored):
    place.post("/_/page/stored-games/results", {"results": stored["results"]})
    return [place.post("/_/page/stored-games/game", game) for game in stored["games"]]


def without_ids(listed):
    return [game | {"id": None} for game in listed]


def played(place, tokens):
    """The first figure of the tally."""
    return int(place.shelf(tokens).partition('<dd class="figure">')[2].partition("<")[0])


@pytest.fixture
def phone():
    """The site, with a running game, one that was given up, and the result of one that was removed."""
    phone, tokens = Standalone(), []
    for stage in ("removed", "given up", "running"):
        room, own = phone.start(**SOLO)
        tokens += own
        phone.play(room, own)
        if stage != "running":
            phone.give_up(room, own)
        if stage == "removed":
            phone.send("DELETE", f"/_/rooms/{room}", tokens=own)
    return phone, room, tokens


def test_another_browser_gets_the_very_same_documents(phone):
    source, _running, tokens = phone
    other = Standalone()
    restore(other, export(source, tokens))
    assert other.shelf(tokens) == source.shelf(tokens)
    rooms = [key for key in source.store.documents if key.startswith("room/")]
    assert [other.store.documents[key] for key in rooms] == [source.store.documents[key] for key in rooms]


def test_games_go_to_a_server_under_new_ids_and_come_back_played_on(phone, own_site):
    source, running, tokens = phone
    site = own_site()
    server, stored = Served(site), export(source, tokens)
    first = restore(server, stored)
    site.restart()
    assert without_ids(server.listed(tokens)) == without_ids(source.listed(tokens))
    assert not {game["id"] for game in first} & {game["id"] for game in stored["games"]}
    assert restore(server, stored) == [game | {"changed": False} for game in first]
    server.play(first[0]["id"], tokens)
    assert [game["changed"] for game in restore(source, export(server, tokens))] == [True, False]
    assert source.record(running, tokens) == server.record(first[0]["id"], tokens)
    assert (len(source.listed(tokens)), played(source, tokens), played(server, tokens)) == (2, 2, 2)


def test_a_game_catches_up_is_never_set_back_and_is_kept_both_ways_if_it_forks(phone, place):
    source, running, tokens = phone
    earlier = export(source, tokens)
    here = restore(place, earlier)[0]["id"]
    source.play(running, tokens)
    assert restore(place, export(source, tokens))[0] == {"id": here, "changed": True}
    assert restore(place, earlier)[0] == {"id": here, "changed": False}
    assert place.record(here, tokens) == source.record(running, tokens)
    source.play(running, tokens, 0)
    place.play(here, tokens, -1)
    own = place.record(here, tokens)
    fork = restore(place, export(source, tokens))[0]["id"]
    assert (place.record(here, tokens), place.record(fork, tokens)) == (own, source.record(running, tokens))


def test_a_game_that_was_given_up_stays_so_and_counts_once_if_it_is_removed_and_restored(phone, place):
    source, _running, tokens = phone
    stored = export(source, tokens)
    running, finished = (game["id"] for game in restore(place, stored))
    place.give_up(running, tokens)
    place.send("DELETE", f"/_/rooms/{finished}", tokens=tokens)
    assert [game["changed"] for game in restore(place, stored)] == [False, True]
    assert played(place, tokens) == 3


def test_a_server_keeps_back_its_seeds_its_secrets_and_what_is_shared(site):
    server = Served(site)
    solo, tokens = server.start(**SOLO)
    tokens += server.start(**RIVALS, seats=["human", "greedy"])[1]
    tokens += server.start(game="survive", options={"players": 2}, seats=["human", "open"])[1]
    tokens += server.start(game="survive", options={"players": 2})[1][:2]
    (game,) = export(server, tokens)["games"]
    assert game["id"] == solo
    assert json.loads(unpack(1, game["code"], 10**6, 10**6))["record"] == server.record(solo, tokens)
    assert "seed" not in server.record(solo, tokens)


def test_the_site_carries_a_running_game_against_a_bot_with_its_seed():
    source, other = Standalone(), Standalone()
    _room, tokens = source.start(**RIVALS, seats=["human", "greedy"])
    restore(other, export(source, tokens))
    assert other.store.documents == source.store.documents


def test_a_file_does_not_touch_the_room_whose_id_it_names(place):
    room, tokens = place.start(**RIVALS)
    before = place.listed(tokens)
    assert place.post("/_/page/stored-games/game", ENTRY | {"id": room})["id"] != room
    assert place.listed(tokens) == before


def test_a_file_does_not_play_on_in_a_game_that_a_friend_has_joined(site):
    source, server = Standalone(), Served(site)
    room, tokens = source.start(game="survive", options={"players": 2})
    (here,) = restore(server, export(source, tokens))

    async def seat_a_friend(rooms):
        found = await rooms.find(here["id"])
        async with found.changing():
            await found.set_seating(found.seating.with_guest(1, "Luis", "f" * 64, secrets=False))

    server.inside(seat_a_friend)
    source.play(room, tokens)
    assert restore(server, export(source, tokens)) == [here | {"changed": False}]


def test_a_full_server_says_so(phone, own_site):
    source, _running, tokens = phone
    with pytest.raises(Refused, match="its limit of 1 games"):
        restore(Served(own_site(stored_rooms=1)), export(source, tokens))


def test_a_full_file_keeps_the_running_games_and_the_whole_tally(phone, monkeypatch):
    source, running, tokens = phone
    monkeypatch.setattr(
        stored_games, "MAX_GAMES_BYTES", len(export(source, tokens)["games"][0]["code"]) + 500
    )
    reply, other = source.post("/_/page/stored-games", {"tokens": tokens}), Standalone()
    assert [game["id"] for game in restore(other, reply["stored"])] == [running]
    assert (reply["without_space"], played(other, tokens)) == (1, 2)


def test_the_first_file_with_games_opens(place):
    stored = place.post("/_/page/player-data", json.loads(FIXTURE.read_bytes()))["stored"]
    restore(place, stored)
    tokens = [token for game in stored["games"] for token in game["tokens"]]
    tokens += [result["token"] for result in stored["results"]]
    listed = [(game["seats"][0]["name"], game["conceded"]) for game in place.listed(tokens)]
    assert (listed, played(place, tokens)) == ([("Begoña", False), ("Begoña", True)], 2)


def edited(**changes):
    return {"code": pack(1, CONTENT | changes)}


BAD_ENTRIES = {
    "cut short": ({"code": ENTRY["code"][:-9]}, "is damaged"),
    "newer": ({"code": "2" + ENTRY["code"][1:]}, "a newer Skerry"),
    "inflating": ({"code": pack(1, " " * 20_000_000)}, "larger than a game can be"),
    "no id": ({"id": "../x"}, "expected a game's id"),
    "a token short": ({"tokens": ENTRY["tokens"][1:]}, "not all the file's own"),
    "an illegal move": (edited(record=CONTENT["record"] | {"moves": ["fly"]}, plays=[0]), '"fly"'),
    "plays out of order": (edited(plays=[0, 0]), "is damaged"),
    "no date": (edited(created="today"), "created: expected a date"),
    "no such bot": (edited(seating=CONTENT["seating"] | {"seats": [{"kind": "cat"}]}), "kind: expected"),
}


@pytest.mark.parametrize(("change", "words"), BAD_ENTRIES.values(), ids=BAD_ENTRIES)
def test_a_bad_game_says_why_and_stores_nothing(change, words):
    place = Standalone()
    with pytest.raises(Refused, match=words):
        place.post("/_/page/stored-games/game", ENTRY | change)
    assert not place.store.documents

"""A link carries a whole finished game, from the site to anybody."""

import json
from pathlib import Path

import pytest

from skerry import games
from skerry.page.codes import pack, unpack
from tests.page.places import Refused, Standalone, finished_record

FIRST = json.loads((Path(__file__).with_name("game_links") / "1.json").read_bytes())
NAMES = ["Begoña", "<b>Luis</b>"]


def code_of(place, room_id):
    return place.send("GET", f"/_/page/replays/{room_id}/link")["address"].removeprefix("/game#")


def follow(place, code, tokens=()):
    return place.post("/_/page/game-link", {"code": code, "tokens": [*tokens]})


def edited(**changes):
    return pack(1, json.loads(unpack(1, FIRST["code"], 10**6, 10**6)) | changes)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_finished_game_arrives_whole_once_and_outside_the_tally(place, game):
    sender = Standalone()
    sent, own = sender.start(record=finished_record(game, 2), names=NAMES)
    code = code_of(sender, sent)
    opened = follow(place, code)
    assert place.record(opened["id"]) == sender.record(sent)
    assert place.last_frame(opened["id"]) == sender.last_frame(sent)
    assert follow(place, code, opened["tokens"]) == {"id": opened["id"], "tokens": []}
    assert follow(sender, code, own) == {"id": sent, "tokens": []}
    shelf = place.shelf(opened["tokens"])
    assert (shelf.count("From a link"), "tally" in shelf) == (1, False)


def test_a_game_is_shared_once_it_is_given_up_and_ends_the_same_way(place):
    sender = Standalone()
    sent, tokens = sender.start(game="islet", options={"players": 2}, names=NAMES)
    sender.play(sent, tokens)
    with pytest.raises(Refused, match="only once it is over"):
        code_of(sender, sent)
    sender.give_up(sent, tokens)
    opened = follow(place, code_of(sender, sent))
    assert place.last_frame(opened["id"])["ending"] == sender.last_frame(sent)["ending"]
    assert place.listed(opened["tokens"])[0]["result"]["winners"] == [1]


def test_the_first_format_opens(place):
    assert place.record(follow(place, FIRST["code"])["id"]) == FIRST["record"]


def test_a_linked_game_has_a_replay_and_no_table(site):
    assert "game-link.js" in site.http.get("/game").text
    opened = site.http.post("/_/page/game-link", json={"code": FIRST["code"], "tokens": []}).json()
    html = site.http.get(f"/g/{opened['id']}").text
    assert ("replay.js" in html, "Back to the table" in html) == (True, False)


BAD_CODES = {
    "empty": ("", "is damaged"),
    "no text": (None, "is damaged"),
    "cut short": (FIRST["code"][:-9], "only part of it was copied"),
    "changed": (FIRST["code"][:60] + FIRST["code"][61:], "is damaged"),
    "newer": ("2" + FIRST["code"][1:], "a newer Skerry"),
    "too long": ("1." + "A" * 100_000, "holds more than"),
    "inflating": (pack(1, " " * 20_000_000), "holds more than"),
    "a position": (pack(1, FIRST["record"]["start"]), "holds no game"),
    "an illegal move": (edited(record=FIRST["record"] | {"moves": ["fly"]}), '"fly"'),
    "unfinished": (edited(conceded=False), "only once it is over"),
    "a seat short": (edited(seats=[{"kind": "human", "resigned": True}]), "seats do not fit"),
    "given up by nobody": (edited(seats=[{"kind": "human"}] * 2), "seats do not fit"),
}


@pytest.mark.parametrize(("code", "words"), BAD_CODES.values(), ids=BAD_CODES)
def test_a_bad_code_says_why_and_stores_nothing(code, words):
    place = Standalone()
    with pytest.raises(Refused, match=words):
        follow(place, code)
    assert not place.store.documents

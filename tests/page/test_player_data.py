"""The file of all that a browser keeps, and what each place in the page says of a wrong file."""

import json
from pathlib import Path

import pytest

from tests.server.rig import ONE_SHORE, co_op

FIXTURE = Path(__file__).with_name("player_data") / "1.json"
RESTORE, HOME = "/_/page/player-data", "/_/page/records"
EDITOR, BUILDER = "/_/page/box/islet/editor/file", "/_/page/decks/islet/import"
FILES = {
    "a saved game of Survive": json.dumps({"format": 1, "start": co_op([]), "moves": []}),
    "a Survive position": json.dumps(co_op([])),
    "an Islet position": json.dumps(ONE_SHORE),
    "a deck": "[[cards]]\nday = { sea = 1 }\nnight = { sea = 2 }",
    "a copy of a player's data": FIXTURE.read_text("utf-8"),
}
PLACES = {
    HOME: ("a saved game of Survive", "a saved game"),
    EDITOR: ("an Islet position", "a position"),
    BUILDER: ("a deck", "a deck"),
    RESTORE: ("a copy of a player's data", "a copy of a player's data"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_first_format_is_read_whole(site, encoding):
    text = FIXTURE.read_text("utf-8")
    reply = site.http.post(RESTORE, content=text.replace("\n", "\r\n").encode(encoding))
    assert reply.json() == {"data": json.loads(text)["data"]}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2, "data": []}, "a newer Skerry saved this file, in format 2"),
        ({"data": {"rooms": {"abc": "token"}}}, "data.rooms.abc: expected a list"),
        ({"data": {"tutorials": [7]}}, "data.tutorials[0]: expected one line of text"),
        ({"data": {"puzzles": [7]}}, "data.puzzles[0]: expected one line of text"),
        ({"data": {"name": 7}}, "data.name: expected one line of text"),
    ],
)
def test_a_damaged_or_newer_file_says_why(site, change, words):
    reply = site.http.post(RESTORE, json=json.loads(FIXTURE.read_bytes()) | change)
    assert reply.json()["message"].startswith(words)


@pytest.mark.parametrize("place", PLACES)
def test_each_place_takes_its_own_kind_of_file_and_names_any_other(site, place):
    own, wanted = PLACES[place]
    replies = {name: site.http.post(place, content=text) for name, text in FILES.items()}
    assert replies.pop(own).status_code == 200
    for name, reply in replies.items():
        assert reply.json()["message"].startswith(f"this is {name}: ")
    for junk in (b"Dear diary", b'{"title": "Shopping"}', b"\xff\xd8\xff\xe0\x81"):
        assert site.http.post(place, content=junk).json()["message"] == f"this is not {wanted}"

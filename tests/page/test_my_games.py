"""The home page's list of a player's games: what it shows, what removing one does, and the tally."""

import re
from html import unescape

import pytest

import skerry
from scripts.hosting.harness import bearer
from tests.server.rig import ONE_SHORE, co_op, refusal
from tests.server.test_devices import Device

SOLO = {"game": "survive", "options": {}}
RECORD = {"format": 1, "start": ONE_SHORE, "moves": []}


def everything(room):
    return [room.host, *filter(None, room.tokens)]


def shelf(site, tokens):
    return site.http.post("/_/page/shelf", json={"tokens": tokens}).raise_for_status().json()


def shown(site, tokens, pattern):
    return [
        " ".join(unescape(text).split()) for text in re.findall(pattern, shelf(site, tokens)["html"], re.S)
    ]


def tally(site, tokens):
    return shown(site, tokens, '<dd class="figure">(.*?)<')


def origins(site, tokens):
    return shown(site, tokens, 'class="origin">(.*?)<')


def removal(site, tokens):
    (game,) = shelf(site, tokens)["games"]
    return game["removal"]


def remove(room, tokens):
    room.site.http.delete(f"/_/rooms/{room.id}", headers=bearer(*tokens)).raise_for_status()


@pytest.mark.parametrize(
    ("opening", "origin"),
    [
        ({"seats": ["human", "novice"], "label": "novice"}, "Fledgling"),
        (SOLO | {"label": "daily 2031-03-09"}, "Daily game of 2031-03-09"),
        ({"record": RECORD, "seats": ["human", "novice"], "label": "borrowed"}, "From a file"),
        ({"record": RECORD, "at": 0, "seats": ["human", "novice"]}, "Played on from a replay"),
        ({"position": co_op([]), "label": "borrowed"}, "From the editor"),
        ({"position": co_op([]), "manual": True}, "Beside the real box"),
        ({"seats": ["human", "open"]}, "With friends"),
        ({}, "At this screen"),
        (SOLO, "Your own set-up"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_says_where_it_came_from(site, opening, origin):
    assert origins(site, everything(site.room(**opening))) == [origin]


def test_a_rematch_says_so(site):
    room = site.room(position=co_op([], []))
    room.finish()
    room.hosted().do("rematch")
    assert origins(site, everything(room))[0] == "Rematch · At this screen"


def test_a_running_game_shows_its_turn_and_a_watchers_score(site):
    laid = ONE_SHORE | {"turn": 7, "tiles": ONE_SHORE["tiles"] | {"1,0": {"tile": "sand-leaves", "egg": 1}}}
    laid["seats"] = [laid["seats"][0], {"reserve": [], "free_eggs": 8}]
    pawns = {"b0": {"at": "F3"}, "b1": {"at": "saved", "value": 4}, "b2": {"at": "dead"}}
    rooms = [site.room(position=laid), site.room(position=co_op([]) | {"pawns": pawns})]
    islet, survive = (shown(site, everything(room), 'class="progress">(.*?)<') for room in rooms)
    assert islet == ["Turn 7 · Eggs: 0–1"]
    assert survive == ["Turn 1 · 4 saved to ≈3 lost"]


def test_the_tally_outlasts_a_removed_game_and_wiped_storage(site):
    room, device = site.room(**SOLO), Device(site)
    room.finish()
    tokens = everything(room)
    device.sync(*tokens)
    before = tally(site, tokens)
    assert before[0] == "1"
    assert removal(site, tokens) == (
        "The game will be deleted for good, and any link to it or its replay will stop working. "
        "Its result stays in your tally."
    )
    remove(room, tokens)
    assert refusal(room.get()) == (404, "no_such_game")
    recovered = device.post().json()
    assert (recovered["rooms"], shelf(site, recovered["tallied"])["games"]) == ({}, [])
    assert tally(site, recovered["tallied"]) == before


def test_removing_a_shared_game_says_what_the_others_keep(site):
    room = site.room(seats=["human", "open"])
    host = everything(room)
    assert removal(site, host).startswith("This game is not finished. The game will be deleted for good")
    room.guest()
    guest = [token for token in room.tokens if token not in host]
    kept = "This game will leave your list. The others keep it, and its link will still work. "
    assert removal(site, guest) == kept + "Your seat will be free for somebody else."
    assert removal(site, host).endswith("Another player will become the host.")
    room.browser(*guest).do("give_up", seats=[room.tokens.index(guest[0])])
    assert removal(site, guest) == kept + "Its result stays in your tally."
    assert [shelf(site, tokens)["games"][0]["score"] for tokens in (host, guest)] == [
        "Your rival gave up",
        "Given up",
    ]
    remove(room, guest)
    assert room.get().status_code == 200
    assert (tally(site, host), tally(site, guest)) == (["1", "1", "1"], ["1", "0", "0"])
    assert "deleted for good" in removal(site, host)


def test_a_game_from_a_position_is_promised_no_place_in_the_tally(site):
    room = site.room(position=co_op([]), label="borrowed")
    room.finish()
    assert "tally" not in removal(site, everything(room))
    remove(room, everything(room))
    assert tally(site, everything(room)) == []


@pytest.mark.parametrize("eggs", range(12, 21, 2))
def test_only_the_page_refuses_a_solo_game_that_cannot_be_won(site, eggs):
    request = {"game": "islet", "options": {"players": 1, "eggs": eggs}}
    position = skerry.new_game("islet", **request["options"]).position()
    replies = [site.http.post("/_/rooms", json=body) for body in (request, {"position": position})]
    assert [reply.status_code for reply in replies] == [201 if eggs == 12 else 422] * 2
    assert eggs == 12 or f"{eggs} eggs cannot be won" in replies[0].json()["message"]
    assert site.http.post("/api/games", json=request).status_code == 201
    site.room(options={"players": 2, "eggs": eggs})

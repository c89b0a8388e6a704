"""Giving up: who wins, who plays on, and what is stored."""

import pytest

import skerry
from scripts.hosting.harness import eventually
from tests.server.rig import co_op, refusal


def table_of(site, game, *seats):
    return site.room(game=game, options={"players": len(seats)}, seats=seats)


@pytest.mark.parametrize(
    ("game", "seats", "leaving", "winners"),
    [
        ("islet", ["human"], [0], []),
        ("islet", ["human", "random"], [0], [1]),
        ("islet", ["human", "random", "random"], [0], [1, 2]),
        ("islet", ["human", "human"], [1], [0]),
        ("islet", ["human", "human", "human"], [0, 2], [1]),
        ("islet", ["human", "human"], [0, 1], []),
        ("survive", ["human"], [0], []),
        ("survive", ["human", "random"], [0], []),
        ("survive", ["human", "human"], [0, 1], []),
    ],
)
def test_the_game_ends_when_no_person_has_one_to_play(site, game, seats, leaving, winners):
    room = table_of(site, game, *seats)
    host, before = room.hosted(), room.state(0)
    assert host.table["winners"] == []
    host.do("give_up", seats=leaving)
    assert host.table["winners"] == winners
    state = room.state(0)
    assert (state["to_move"], state["legal_moves"], state["resigned"]) == (None, [], leaving)
    assert (state["result"]["winners"], state["revision"]) == (winners, before["revision"] + 1)
    counted = (
        {"saved", "dead"} if game == "survive" else {"heights"} if seats[1:] else {"heights", "bag", "tier"}
    )
    assert state["result"].keys() == {"winners", *counted}
    assert state["result"].get("tier") is None
    assert refusal(room.move(0, before["legal_moves"][0])) == (403, "game_over")
    assert (host.game["over"], host.game["frames"]["prompt"]) == (True, None)
    assert host.game["frames"]["ending"]["score"] == "Given up"


def test_a_game_that_was_given_up_is_over_after_a_restart(own_site, tmp_path):
    site = own_site()
    room = table_of(site, "survive", "human")
    host = room.hosted()
    host.play("end")
    for _repeated in range(2):
        host.do("give_up", seats=[0])
    before = room.state(0)
    site.restart()
    host = room.hosted()
    assert room.state(0) == before
    assert host.undo()["message"] == "the game is over"
    (listed,) = site.listed(room.host, *room.tokens)
    assert (listed["result"]["winners"], listed["to_move"], listed["conceded"]) == ([], None, True)

    (tmp_path / "game.json").write_bytes(room.get("/record").content)
    assert "seed" in room.get("/record").json()
    assert skerry.load(tmp_path / "game.json").view(0) == before["view"]

    room.id = host.do("rematch")["room"]
    assert (room.state(0)["result"], room.hosted().table["resigned"]) == (None, [])


def test_bots_stop_when_the_last_person_gives_up(site):
    room = table_of(site, "islet", "strong", "strong", "human")
    room.hosted().do("give_up", seats=[2])
    ended = room.state()["revision"]
    site.wait_for(site.wait_for(site.backend.rooms.find(room.id)).play_for_bot(ended, ["end"]))
    assert room.state()["revision"] == ended


def test_the_replay_opens_every_seat_and_ends_only_at_its_last_move(site):
    room = table_of(site, "islet", "human", "human")
    room.move(0, room.state(0)["legal_moves"][0]).raise_for_status()
    room.browser(room.tokens[1]).do("give_up", seats=[1])
    replay = f"/_/page/replays/{room.id}"
    outline = site.http.get(replay).json()
    first, last = (site.http.get(f"{replay}/frame?seat=0&at={at}").json() for at in (0, outline["steps"]))
    assert (outline["over"], first["ending"], last["ending"]["won"]) == (True, None, True)
    assert "Player 2 has given up" in last["ending"]["html"]


@pytest.mark.parametrize(("game", "players"), [("islet", 3), ("survive", 2)])
def test_the_others_go_on_with_a_bot_in_the_seat(site, game, players):
    room = table_of(site, game, *["human"] * players)
    leaver = room.browser(room.tokens[0])
    leaver.do("give_up", seats=[0])
    assert (room.state(0)["legal_moves"], leaver.game["frames"]["prompt"]) == ([], None)
    eventually(lambda: room.state()["to_move"] == 1)
    assert (room.state()["result"], room.state()["resigned"]) == (None, [0])
    assert leaver.undo()["type"] == "error"
    assert room.browser(room.host).refused("reseat", seat=0, kind="open") == "resigned"
    room.browser(room.tokens[1]).do("give_up", seats=[1])
    assert room.state()["result"]["winners"] == list(range(2, players))


def test_only_its_holder_gives_up_a_seat_and_only_while_the_game_runs(site):
    room = table_of(site, "islet", "human", "human")
    assert room.browser().refused("give_up", seats=[0]) == "not_your_turn"
    assert room.browser(room.host, room.tokens[0]).refused("give_up", seats=[0, 1]) == "not_your_seat"
    assert "resigned" not in room.state()
    room.browser(room.tokens[0]).do("give_up", seats=[0])
    assert room.browser(room.tokens[1]).refused("give_up", seats=[1]) == "game_over"


def test_at_a_real_table_all_give_up_together(site):
    room = site.room(position=co_op([], []), manual=True)
    host = room.browser(room.host)
    host.play("flip b0")
    host.do("give_up", seats=[0])
    assert (host.table["resigned"], host.do("briefing")["prompt"]) == ([0, 1], None)
    assert host.refused("play", moves=["value b0 3"], revision=host.game["revision"]) == "game_over"


def test_what_a_bot_makes_of_a_seat_is_not_its_holders_ending(site):
    position = co_op([], []) | {"tiles": {"F3": "mountain"}, "backs": {"mountain": {"volcano": 1}}}
    room = site.room(position=position)
    screen, leaver = room.hosted(), room.browser(room.tokens[0])
    leaver.do("give_up", seats=[0])
    eventually(lambda: room.state()["result"])
    assert leaver.game["frames"]["ending"]["score"] == "Given up"
    assert (screen.game["seat"], "saved" in screen.game["frames"]["ending"]["score"]) == (1, True)

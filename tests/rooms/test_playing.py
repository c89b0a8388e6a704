"""Playing over the WebSocket: batches, undo, looking, asking, and real tables."""

import json

import pytest

import skerry
from tests.server.rig import ONE_SHORE, co_op, refusal


def moves_of(room):
    return room.get("/record", *range(len(room.tokens))).json()["moves"]


def test_a_move_reaches_everyone_with_only_what_is_new(site):
    room = site.room()
    player, rival, watcher = room.browser(room.tokens[0]), room.browser(room.tokens[1]), room.browser()
    player.play("end")
    for browser, seat in ((player, 0), (rival, 1), (watcher, None)):
        assert [browser.game[key] for key in ("revision", "since", "seat", "to_move")] == [1, 0, seat, 1]
    late = room.browser(room.tokens[1]).game
    assert (late["revision"], late["since"]) == (1, None)


def test_a_batch_is_played_whole_or_not_at_all_and_only_once(site):
    room = site.room(position=ONE_SHORE)
    player = room.browser(room.tokens[0])
    assert player.refused("play", moves=["walk 1,0", "fly"], revision=0) == "illegal_move"
    assert player.refused("play", moves=["end", "end"], revision=0) == "illegal_move"
    assert player.refused("play", moves=[], revision=0) == "illegal_move"
    player.do("play", moves=["walk 1,0"], revision=0)
    assert player.refused("play", moves=["walk 1,0"], revision=0) == "stale_revision"
    assert moves_of(room) == ["walk 1,0"]


def test_forced_moves_are_played_for_the_page_but_not_for_programs(site):
    page, program = site.room(position=ONE_SHORE), site.room(position=ONE_SHORE)
    page.browser(page.tokens[0]).play("place clay-leaves 2,0", "end")
    program.move(0, "place clay-leaves 2,0")
    assert program.move(0, "end").json()["legal_moves"] == ["discard clay"]
    assert moves_of(page) == [*moves_of(program), "discard clay"]


def test_undo_takes_back_one_batch_even_after_a_restart(own_site):
    site = own_site()
    room = site.room(position=ONE_SHORE)
    room.hosted().play("walk 1,0")
    room.hosted().play("walk 0,0", "walk 1,0")
    site.restart()
    player, rival = room.browser(room.tokens[0]), room.browser(room.tokens[1])
    assert (player.game["can_undo"], rival.game["can_undo"]) == (True, False)
    assert rival.undo()["error"] == "illegal_move"
    player.undo()
    assert [rival.game[key] for key in ("revision", "steps", "since")] == [3, 1, None]
    site.restart()
    assert (room.state()["revision"], moves_of(room)) == (3, ["walk 1,0"])


@pytest.mark.parametrize("moves", [[], ["end"], ["place clay-leaves 2,0", "end"]])
def test_no_undo_at_the_start_or_across_a_turn_or_a_draw(site, moves):
    browser = site.room(position=ONE_SHORE).hosted()
    for move in moves:
        browser.play(move)
    assert not browser.game["can_undo"]
    assert browser.undo()["error"] == "illegal_move"


def test_a_finished_game_stays_finished(site):
    room = site.room()
    room.finish()
    assert room.hosted().undo()["message"] == "the game is over"


def test_people_at_one_screen_see_a_reserve_only_when_they_ask(site):
    room = site.room()
    screen, alone = room.hosted(), room.browser(room.tokens[0], seat=1)
    assert screen.game["seat"] is alone.game["seat"] is None
    screen.do("look", seat=1)
    assert (screen.game["seat"], screen.game["since"]) == (1, None)
    assert alone.refused("look", seat=1) == "not_your_seat"


def test_with_no_secrets_the_screen_follows_the_turn(site):
    room = site.room(game="survive", seed=1)
    screen = room.hosted()
    while room.state()["to_move"] == 0:
        room.move(0, room.state(0)["legal_moves"][0])
    assert screen.game["seat"] == 1
    assert screen.game["since"] is not None


def test_players_point_for_the_others_to_see(site):
    room = site.room(game="survive")
    player, watcher = room.browser(room.tokens[1]), room.browser()
    player.do("point", tap="hex:E3")
    assert watcher.latest("point") == {"type": "point", "seat": 1, "tap": "hex:E3"}
    assert watcher.refused("point", tap="hex:E3") == "not_your_turn"


def test_at_a_real_table_the_host_enters_outcomes_and_undoes_anything(own_site):
    site = own_site()
    room = site.room(position=co_op([]), manual=True)
    host = room.browser(room.host)
    host.do("put_right", position=co_op(["wind"]), revision=0)
    host.play("flip b0")
    assert room.browser(room.tokens[0]).refused("play", moves=["value b0 3"], revision=2) == "not_your_turn"
    host.play("value b0 3")
    site.restart()
    assert room.state()["view"]["pawns"]["b0"]["value"] == 3
    host = room.browser(room.host)
    for steps in (2, 1, 0):
        host.undo()
        assert host.game["steps"] == steps
    assert (room.state()["view"]["hands"], room.state()["revision"]) == ([[]], 6)


def test_only_a_real_table_can_be_put_right(site):
    host = site.room(position=co_op([])).hosted()
    assert host.refused("put_right", position=co_op(["wind"]), revision=0) == "bad_position"
    request = {"game": "islet", "manual": True, "seats": ["human", "random"]}
    assert refusal(site.http.post("/_/rooms", json=request)) == (422, "bad_options")


@pytest.fixture
def saved(tmp_path):
    game = skerry.new_game("islet", seed=5, players=2)
    while len(game.moves) < 30:
        game.play(game.legal_moves()[-1])
    game.save(tmp_path / "game.json")
    return (tmp_path / "game.json").read_text()


def test_a_saved_game_goes_on_from_any_move_with_its_own_luck(site, saved):
    moves = json.loads(saved)["moves"]
    assert moves_of(site.room(record=f"\ufeff{saved}")) == moves
    draw = next(at for at, move in enumerate(moves) if move.startswith("draw"))
    cut = moves_of(site.room(record=json.loads(saved), at=draw))
    assert draw < len(cut) < len(moves)
    assert cut == moves[: len(cut)]


def test_a_saved_game_loses_its_seed_when_guests_come(site, saved):
    room = site.room(record=saved, seats=["human", "open"])
    assert site.wait_for(site.backend.rooms.find(room.id)).match.seed != "5"

"""The routes of the editors, links to positions, and the companion's room."""

import zlib
from base64 import urlsafe_b64encode

import pytest

import skerry
from skerry.page.position_links import read_code, write_code
from tests.server.rig import ONE_SHORE, co_op, refusal

EDITOR = "/_/page/box/islet/editor"
FORMAT_1 = (
    "1.eJxtjdEKwjAMRf_lPlfo3rS_MoZka1YKVSEtG1L670uFgYhPIffknlQEejAcYk5cYFBi4gxXYY3to--Kdyosl8S0KW0Gwx-6pt"
    "fOolh5ZiqqGSvmKF5Pus5AOLNsWhmxJHqfwslgIfGfvz2Hu6pjFeY7h6DxYJupX-3pl2owU-j9TE9_et2ttQMv10lr"
)


def packed(content):
    return "1." + urlsafe_b64encode(zlib.compress(content)).decode()


def test_a_link_of_format_1_opens(site):
    reply = site.http.post(f"{EDITOR}/position", json={"code": FORMAT_1}).json()
    assert skerry.from_position(reply["position"]).position() == skerry.from_position(ONE_SHORE).position()


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (FORMAT_1[:-9], "damaged"),
        ("1.ñ", "damaged"),
        ("hello", "damaged"),
        (7, "damaged"),
        (packed(b" " * 10_000_000), "damaged"),
        (packed(b"[" * 99), "nested"),
        (packed(b"[]"), "expected an object"),
        ("2." + FORMAT_1[2:], "newer Skerry"),
        (write_code(co_op([])), "expected"),
        (write_code(ONE_SHORE | {"tiles": {"0,0": {"tile": "lava"}}}), "tiles.0,0.tile"),
    ],
    ids=range(10),
)
def test_a_bad_link_is_refused_with_its_cause(site, code, cause):
    reply = site.http.post(EDITOR, json={"code": code})
    assert refusal(reply)[0] == 422
    assert cause in reply.json()["message"]


@pytest.mark.parametrize(
    "body", [[], {"tap": 3}, {"held": None}, {"options": 1}, {"options": {"players": 9}}, {"afresh": "x"}]
)
def test_a_bad_request_is_refused(site, body):
    assert refusal(site.http.post(EDITOR, json=body))[0] in (400, 422)


@pytest.mark.parametrize("path", ["/box/chess/editor", "/box/islet/deal"])
def test_an_unknown_editor_is_not_found(site, path):
    assert site.http.get(path).status_code == site.http.post(f"/_/page{path}", json={}).status_code == 404


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_position_opens_again_however_it_was_kept(site, encoding):
    unsound = site.http.post(
        EDITOR, json={"code": write_code(ONE_SHORE | {"bag": {"sand-leaves": 80}})}
    ).json()
    text = site.http.post(f"{EDITOR}/text", json={"code": unsound["code"]}).json()["text"]
    opened = site.http.post(f"{EDITOR}/file", content=text.replace("\n", "\r\n").encode(encoding)).json()
    assert (opened["code"], opened["sound"]) == (unsound["code"], False)


def test_a_saved_game_opens_at_the_start_of_its_last_turn(site, tmp_path):
    game, bot = skerry.new_game("islet", seed=1, players=2), skerry.bot("greedy", seed=1)
    while game.position()["turn"] < 5 or "pending" in game.position():
        game.play(bot.choose(game))
    start = game.position()
    game.play(next(move for move in game.legal_moves() if move.startswith("place")))
    game.save(tmp_path / "game.json")
    opened = site.http.post(f"{EDITOR}/file", content=(tmp_path / "game.json").read_bytes()).json()
    assert read_code(opened["code"]).value == start


def real_table(site):
    room = site.room(game="survive", options={}, manual=True, seed=1)
    return room, room.hosted()


def test_the_companion_asks_the_host_for_the_dice_or_rolls_them(site):
    room, host = real_table(site)
    assert host.do("briefing")["prompt"] is None
    host.play("end")
    choices = {choice["tap"]: choice["moves"] for choice in host.do("briefing")["prompt"]["choices"]}
    assert choices.pop("throw") in choices.values()
    assert room.browser().do("briefing")["prompt"] is None
    thrown = {host.do("prompt", taps=[])["prompt"]["choices"][-1]["moves"][0] for _ in range(200)}
    assert thrown == {moves[0] for moves in choices.values()}


def test_an_outcome_is_taken_back_with_its_orders(site):
    _room, host = real_table(site)
    host.play("end")
    before = host.do("briefing")["orders"]
    host.play("roll 2")
    assert "rolled a 2" in host.do("briefing")["orders"][0]["text"]
    host.undo()
    assert host.do("briefing")["orders"] == before


def test_a_game_that_is_opened_from_its_file_can_be_taken_back_too(site):
    room, host = real_table(site)
    host.play("end", "roll 2")
    read = site.http.post("/_/page/records", content=room.get("/record", 0).content).json()
    again = site.room(record=read["record"])
    assert read["playable"]
    assert "page-companion" in site.http.get(f"/g/{again.id}").text
    host = again.hosted()
    host.undo()
    assert host.game["steps"] == 1


def test_the_host_is_given_the_table_to_put_right_between_turns(site):
    room, host = real_table(site)
    assert room.browser().do("briefing")["code"] is None
    position = read_code(host.do("briefing")["code"]).value | {"sharks": ["A1"]}
    host.do("put_right", position=position, revision=host.game["revision"])
    assert read_code(host.do("briefing")["code"]).value == position
    host.play("end")
    assert host.do("briefing")["code"] is None
    assert room.get("/record", 0).json()["moves"] == [{"set": position}, "end"]


def test_an_unsound_draft_is_not_given_out_to_be_played(site):
    code = write_code(co_op([]) | {"sharks": ["F3"]})
    reply = site.http.post("/_/page/box/survive/editor/position", json={"code": code})
    assert reply.json()["message"] == "the shark: F3 is a tile, not sea"


def test_a_game_on_the_screen_has_no_companion(site):
    assert site.room().hosted().refused("briefing") == "no_companion"

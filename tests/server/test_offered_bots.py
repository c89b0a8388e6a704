"""`skerry serve --bot`: a user's bot takes a seat, and only the command line can name its file."""

import os

import pytest

from scripts.hosting.harness import eventually
from skerry import BadOptions, SkerryError
from skerry.bots.player_specs import typed_player
from skerry.core.io.fields import Field
from skerry.server.offered_bots import offered_bots

SOURCE = """
import os, pathlib

class Mine:
    def __init__(self, seed, note):
        self.note = pathlib.Path(__file__).with_name(note)

    def choose(self, game):
        self.note.write_text(f"{os.getpid()} {len(game.moves)}")
        moves = game.legal_moves()
        return "end" if "end" in moves else moves[0]
"""
KIND = "mine.py:Mine:note=seen"


def mine(folder, rest=":Mine:note=seen"):
    folder.mkdir(exist_ok=True)
    (folder / "mine.py").write_text(SOURCE)
    return typed_player(Field(f"{folder / 'mine.py'}{rest}", "--bot", BadOptions))


def test_an_offered_bot_plays_in_a_worker_and_its_game_outlasts_the_offer(own_site, tmp_path):
    bot = mine(tmp_path / "secret")
    site = own_site(bots=[bot])
    home = site.http.get("/").text
    assert f'<option value="{KIND}">Bot: {KIND}</option>' in home
    assert "secret/" not in home
    room = site.room(seats=["human", KIND], seed=1)

    site.bots = ()
    site.restart()
    room.move(0, "end").raise_for_status()
    stalled = eventually(lambda: site.wait_for(site.backend.rooms.find(room.id)).stalled)
    assert "no longer offers" in stalled
    assert room.state()["to_move"] == 1
    assert not (tmp_path / "secret/seen").exists()

    site.bots = [bot]
    site.restart()
    room.await_person()
    process, past_moves = map(int, (tmp_path / "secret/seen").read_text().split())
    assert process != os.getpid()
    assert past_moves == 0


def test_no_request_names_a_file_or_a_setting(site, tmp_path):
    for kind in (mine(tmp_path).name, "strong:think=3600"):
        reply = site.http.post("/api/games", json={"game": "islet", "seats": ["human", kind]})
        assert reply.status_code == 422


def test_a_bot_that_cannot_be_made_is_refused_at_the_start(tmp_path):
    with pytest.raises(SkerryError, match=r"mine.py:Mine raised TypeError.*note"):
        offered_bots([mine(tmp_path, ":Mine")], 300)


def test_two_bots_cannot_share_a_name(tmp_path):
    with pytest.raises(BadOptions, match="rename one"):
        offered_bots([mine(tmp_path / "old"), mine(tmp_path / "new")], 300)

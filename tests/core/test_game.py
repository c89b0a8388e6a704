"""The public face of a game: playing, undoing, copying, and refusals that change nothing."""

import copy
from xml.etree import ElementTree

import pytest

import skerry
from skerry import BadOptions, BadPosition, IllegalMove, games
from skerry.core import match as match_module
from skerry.core.game import match_of
from skerry.core.match import SNAPSHOT_EVERY


@pytest.fixture
def survive():
    position = {
        "game": "survive",
        "tiles": {"F3": "beach", "F4": "forest"},
        "pawns": {"b0": {"at": "F3"}, "r0": {"at": "F4"}},
    }
    return skerry.from_position(position, seed=1)


def snapshot(game):
    return game.position(), game.moves, game.legal_moves()


def test_every_refusal_is_a_skerry_error():
    for error in (IllegalMove, BadOptions, BadPosition, skerry.BadRecord):
        assert issubclass(error, skerry.SkerryError)


def test_the_dealer_answers_at_once_and_its_events_come_with_the_moves(survive):
    events = survive.play("flip b0")
    value = survive.position()["pawns"]["b0"]["value"]
    assert survive.moves == ["flip b0", f"value b0 {value}"]
    assert str(value) in events[-1].text
    assert survive.chances() == {}


def test_a_manual_game_waits_for_the_outcome(survive):
    game = skerry.from_position(survive.position(), manual=True)
    game.play("end")
    assert (game.to_move, game.legal_moves()) == (None, [])
    assert game.chances() == pytest.approx(
        {"roll 1": 2 / 6, "roll 2": 2 / 6, "roll 3": 1 / 6, "roll D": 1 / 6}
    )


@pytest.mark.parametrize("move", ["", "  ", None, 3, ["end"], b"end", "end " * 1000, "dance", "roll 1", "\0"])
def test_what_is_no_move_is_refused(survive, move):
    before = snapshot(survive)
    with pytest.raises(IllegalMove):
        survive.play(move)
    assert snapshot(survive) == before


def test_a_batch_is_played_whole_or_not_at_all(survive):
    before = snapshot(survive)
    with pytest.raises(IllegalMove):
        match_of(survive).play("walk b0 F4", "flip r0", "walk b0 A1")
    assert snapshot(survive) == before


def test_ctrl_c_in_the_middle_of_a_move_leaves_none_of_it(survive, monkeypatch):
    def interrupt(*_arguments):
        raise KeyboardInterrupt

    before = snapshot(survive)
    with monkeypatch.context() as patch:
        patch.setattr(match_module, "Step", interrupt)  # Made after the state has changed.
        with pytest.raises(KeyboardInterrupt):
            survive.play("walk b0 F4")
    assert snapshot(survive) == before


def test_a_refusal_does_not_replay_the_history(survive):
    state = match_of(survive).state
    with pytest.raises(IllegalMove):
        survive.play("walk b0 A1")
    assert match_of(survive).state is state


def test_undo_goes_back_as_far_as_the_last_outcome(survive):
    with pytest.raises(IllegalMove, match="no move to take back"):
        survive.undo()
    survive.play("flip b0")
    after_the_flip = snapshot(survive)
    survive.play("walk b0 F4")
    survive.play("walk b0 F3")
    survive.undo()
    survive.undo()
    with pytest.raises(IllegalMove, match="turned over cannot be taken back"):
        survive.undo()
    assert snapshot(survive) == after_the_flip


def test_undo_leaves_another_seats_move_alone():
    game = skerry.new_game("islet", seed=1)
    game.play("end")
    with pytest.raises(IllegalMove, match="Player 1"):
        game.undo()
    assert game.moves == ["end"]


def test_a_manual_game_takes_back_outcomes_too(survive):
    game = skerry.from_position(survive.position(), manual=True)
    game.play("flip b0")
    game.play("value b0 6")
    game.undo()
    assert game.moves == ["flip b0"]
    assert "value b0 1" in game.chances()


@pytest.mark.parametrize("duplicate", [skerry.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent_and_has_the_same_luck(survive, duplicate):
    twin = duplicate(survive)
    twin.play("end")
    assert survive.moves == []
    survive.play("end")
    assert snapshot(survive) == snapshot(twin)


def test_changing_what_a_game_hands_out_does_not_change_the_game(survive):
    survive.play("walk b0 F4")
    before = copy.deepcopy(snapshot(survive))
    for handed_out in (
        survive.moves,
        survive.legal_moves(),
        survive.position()["pawns"],
        survive.view(0)["tiles"],
    ):
        handed_out.clear()
    assert snapshot(survive) == before


@pytest.mark.parametrize("seat", [1, -1, True, "0", 0.0])
def test_a_view_needs_a_seat_of_the_game(survive, seat):
    with pytest.raises(BadOptions, match="seat"):
        survive.view(seat)


@pytest.mark.parametrize(
    "position", [None, [], "survive", {}, {"game": "chess"}, {"game": "survive"}, {1: 2}]
)
def test_what_is_no_position_is_refused(position):
    with pytest.raises(BadPosition):
        skerry.from_position(position)


@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_draws_itself_in_a_notebook(name):
    picture = ElementTree.fromstring(skerry.new_game(name, seed=1)._repr_svg_())
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"


@pytest.mark.parametrize("name", ["survive", "islet"])
def test_any_moment_is_found_without_playing_from_the_start(name):
    game, bot = skerry.new_game(name, seed=3), skerry.bot("random", seed=1)
    positions = [game.position()]
    while len(game.moves) < 2 * SNAPSHOT_EVERY + 5:
        game.play(bot.choose(game))
    match = match_of(game)
    positions += [match.ruleset.write_position(state) for _step, state in match.history()]

    match.start = None
    for count in range(SNAPSHOT_EVERY, len(positions)):
        assert match.ruleset.write_position(match.state_at(count)) == positions[count]

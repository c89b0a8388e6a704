"""Copies, undo, saved games and positions all agree with the game itself."""

import json

import pytest

import skerry
from skerry.core.game import match_of


def snapshot(game):
    return game.position(), game.moves, game.to_move, game.result


def test_a_copy_goes_the_same_way_and_leaves_the_original_alone(played):
    for game, move in played.turns(every=3):
        before, twin = snapshot(game), game.copy()
        events = twin.play(move)
        assert snapshot(game) == before
        assert game.play(move) == events
        assert snapshot(game) == snapshot(twin)


def test_undo_takes_back_a_decision_unless_chance_or_another_seat_has_followed(played):
    for game, move in played.turns(every=7):
        before, seat, count = snapshot(game), game.to_move, len(game.moves)
        game.play(move)
        after = snapshot(game)
        if len(game.moves) == count + 1 and game.to_move in (seat, None):
            game.undo()
            assert snapshot(game) == before
            game.play(move)
        else:
            with pytest.raises(skerry.IllegalMove):
                game.undo()
        assert snapshot(game) == after


@pytest.mark.parametrize("share", [0, 0.3, 0.7, 1])
def test_a_loaded_game_is_the_same_game_with_the_same_luck_to_come(played, share, tmp_path):
    index = round(share * len(played.decisions))
    played.stops[index].save(tmp_path / "game.json")
    game = skerry.load(tmp_path / "game.json")
    assert snapshot(game) == snapshot(played.stops[index])
    match_of(game).play(*played.decisions[index:])
    assert snapshot(game) == snapshot(played.game)


def test_a_record_replays_without_its_seed(played, tmp_path):
    record = {"format": 1, "start": played.stops[0].position(), "moves": played.game.moves}
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert snapshot(skerry.load(tmp_path / "game.json")) == snapshot(played.game)


def test_a_position_says_all_there_is_to_say_between_turns(played):
    """From it, the same turn leads through the same tables."""
    game, match = None, played.match
    for state, step in zip(played.states(), match.steps, strict=False):
        position = json.loads(json.dumps(match.ruleset.write_position(state)))
        assert game is None or game.position() | {"pending": None} == position | {"pending": None}
        if "pending" not in position:
            game = skerry.from_position(position, manual=True)
            assert game.position() == position
        game.play(step.entry)
    assert game.result == played.game.result


def test_every_turn_starts_with_nothing_pending(played):
    turn = None
    for state in played.states():
        if state.turn != turn:
            assert "pending" not in played.match.ruleset.write_position(state)
        turn = state.turn

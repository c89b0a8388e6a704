"""An event is worded when it is first read, and nobody can tell."""

import copy
import dataclasses
import pickle

import pytest

import skerry
from skerry.core.game import match_of
from skerry.core.language import Voice, speaking

MOVE = "place sand-branches -1,0"
PLACED = skerry.Event("place", "Player 1 placed a sand-branches tile in the sea at -1,0.")


def unread():
    return skerry.new_game("islet", seed=7).play(MOVE)[0]


@pytest.mark.parametrize(
    "use",
    [
        *(str, repr, hash, type, pickle.dumps, copy.copy, copy.deepcopy),
        *(dataclasses.asdict, dataclasses.replace),
        lambda event: pickle.loads(pickle.dumps(event)),
        lambda event: (event.kind, event.text),
        lambda event: (event.text, event.kind),
        lambda event: hasattr(event, "colour"),
    ],
)
def test_an_unread_event_is_like_one_made_from_its_words(use):
    assert use(unread()) == use(PLACED)


def test_an_unread_event_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        unread().text = "Something else."


def test_an_event_keeps_the_voice_and_the_names_of_its_move():
    game = skerry.new_game("islet", seed=7)
    match_of(game).names = ("Ana", "Luis")
    with speaking(Voice("es")):
        event = game.play(MOVE)[0]
    game.undo()
    match_of(game).names = ("Eva", "Luis")
    assert event.text.startswith("Ana ")
    assert "loseta" in event.text
    english = unread()
    with speaking(Voice("es")):
        assert english == PLACED


def test_a_move_that_was_legal_elsewhere_is_still_refused_with_its_reason():
    skerry.new_game("islet", seed=7).play(MOVE)
    game = skerry.new_game("islet", seed=7)
    game.play(MOVE)
    reasons = []
    for spelling in (MOVE, MOVE.upper()):
        with pytest.raises(skerry.IllegalMove) as refusal:
            game.play(spelling)
        reasons.append(str(refusal.value))
    assert reasons[0] == reasons[1]

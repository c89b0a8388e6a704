"""From the numbers that the rules emit to a fact."""

import pytest

from skerry.core.facts import Fact, read_fact
from skerry.core.native.state import State

SHAPE = {"seat": int, "tile": int, "height": int}


def emitted(*numbers):
    state = State(1)
    state.raw_events = []
    state.emit("place", *numbers)
    return state.raw_events[0]


def test_zero_and_negative_numbers_are_values():
    assert read_fact(emitted(0, -1, 0), SHAPE) == Fact("place", {"seat": 0, "tile": -1, "height": 0})


@pytest.mark.parametrize(("numbers", "missing"), [((), "seat"), ((1,), "tile"), ((1, 0), "height")])
def test_an_event_that_lacks_a_number_fails(numbers, missing):
    with pytest.raises(ValueError, match=f"'place' was emitted without its '{missing}'"):
        read_fact(emitted(*numbers), SHAPE)


def test_a_shape_cannot_ask_for_more_than_an_event_holds():
    with pytest.raises(ValueError, match="without its 'f'"):
        read_fact(emitted(1, 2, 3, 4, 5), dict.fromkeys("abcdef", int))


def test_a_listener_may_keep_one_kind():
    state = State(1)
    state.raw_events, state.listening_for = [], "lay"
    state.emit("walk", 1)
    state.emit("lay", 2)
    assert [event[:2] for event in state.raw_events] == [("lay", 2)]

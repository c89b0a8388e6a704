"""A refused field says where it is, to a person and to a program."""

import pickle

import pytest

from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field


def test_a_refusal_carries_its_location_and_reason_through_a_pickle():
    position = Field({"seats": [{}, {"a.b: c": 1}]}, "", BadPosition)
    with pytest.raises(BadPosition) as caught:
        position.member("seats").items(2)[1].member("a.b: c").refuse("no: never")
    for refusal in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert str(refusal) == "seats[1].a.b: c: no: never"
        assert (refusal.location, refusal.reason) == (("seats", 1, "a.b: c"), "no: never")

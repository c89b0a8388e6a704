"""A refused field says where it is, to a person and to a program."""

import pickle

import pytest

from skerry.core.errors import BadPosition
from skerry.core.io.fields import MAX_KEYS, Field


def test_a_refusal_carries_its_location_and_reason_through_a_pickle():
    position = Field({"seats": [{}, {"a.b: c": 1}]}, "", BadPosition)
    with pytest.raises(BadPosition) as caught:
        position.member("seats").items(2)[1].member("a.b: c").refuse("no: never")
    for refusal in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert str(refusal) == "seats[1].a.b: c: no: never"
        assert (refusal.location, refusal.reason) == (("seats", 1, "a.b: c"), "no: never")


def test_an_object_is_refused_unread_once_it_has_too_many_keys():
    keys = {f"k{number}": number for number in range(MAX_KEYS)}
    assert Field(keys, "", BadPosition).member("k7").value == 7
    with pytest.raises(BadPosition, match="more keys than the limit of 20000"):
        Field(keys | {"one more": 0}, "", BadPosition).member("k7")

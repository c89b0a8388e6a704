"""What every game's position has: `game`, and `pending` for as long as a turn is under way."""

from collections.abc import Mapping

from skerry.core.io.fields import Field, folded

_PENDING = "pending"


def is_mid_turn(position: Mapping[str, object]) -> bool:
    """Of a position or a view that a game wrote."""
    return _PENDING in position


def refuse_mid_turn(position: Field, reason: str) -> None:
    """The shape of `pending` is private and is never checked, so no position from outside may have it."""
    for key, value in position.entries():
        if folded(key.value) == _PENDING:
            value.refuse(reason)

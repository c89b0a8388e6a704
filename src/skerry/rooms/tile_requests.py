"""Asking to play another person's tile.

A yes plays nothing. The asker, once told, sends the moves again, so a request that was withdrawn on a dead
network is never played.
"""

from typing import NamedTuple

from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.rooms.plays import Loan
from skerry.rooms.refusals import Refusal
from skerry.rooms.seating import Caller, Seating

MAX_ASK_ID_LENGTH = 40


class Ask(NamedTuple):
    """Moves that wait for a holder's word. It is not stored, and lapses when the game changes."""

    id: str
    seat: int
    moves: tuple[str, ...]
    loan: Loan
    agreed: frozenset[int]
    """The seats that have allowed these moves so far."""
    answer: bool | None = None

    def stands_at(self, seating: Seating) -> bool:
        return seating.asking and {self.seat, self.loan.lender} <= seating.people

    def to_json(self) -> Json:
        asked = {"id": self.id, "seat": self.seat, "lender": self.loan.lender}
        return asked | {"moves": self.moves, "answer": self.answer}


def answered(ask: Ask | None, ask_id: str, caller: Caller, *, yes: bool) -> Ask:
    """The first answer stands, and may be repeated."""
    if not (ask and ask.id == ask_id and ask.loan.lender in caller.seats and ask.answer in (None, yes)):
        raise Refusal(409, "not_asked", _("nobody is waiting for your answer"))
    return ask._replace(answer=yes, agreed=ask.agreed | {*caller.seats} if yes else ask.agreed)

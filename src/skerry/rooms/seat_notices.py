"""What somebody in a room should know about its seats: who was replaced, and who may know a reserve."""

from collections.abc import Iterator

from skerry.core.io.fields import Json
from skerry.core.language import N_, _
from skerry.rooms.seating import HUMAN, OPEN, Caller, Handover, Seating

_ORIGINS = {
    "position": N_("Whoever set up this table wrote its position, and may know your reserve."),
    "replay": N_("Whoever set up this table took it from a replay, and may know your reserve."),
    "record": N_("Whoever set up this table opened it from a saved game, and may know your reserve."),
}


def seat_notices(seating: Seating, caller: Caller, *, secrets: bool) -> list[Json]:
    """Each has a `key` that is the same in every language, by which a page knows that it has been read."""
    notices = {
        f"handover {handover.number}": _handed_over(handover)
        for handover in seating.handovers
        if handover.seat not in (*caller.seats, *caller.lent)
    }
    for seat in caller.seats if secrets else ():
        notices.update(_exposures(seating, seat, hosts=caller.host))
    return [{"key": key, "text": text} for key, text in notices.items()]


def _handed_over(handover: Handover) -> str:
    name = handover.name or _("Player {number}", number=handover.seat + 1)
    if handover.to == HUMAN:
        return _("The seat of {name} went back to the player who had been away.", name=name)
    if handover.to == OPEN:
        return _("The seat of {name} was opened to a new player.", name=name)
    return _("The seat of {name} was handed to a bot.", name=name)


def _exposures(seating: Seating, number: int, *, hosts: bool) -> Iterator[tuple[str, str]]:
    seat = seating.seats[number]
    if seat.invited and seating.origin in _ORIGINS:
        yield seating.origin, _(_ORIGINS[seating.origin])
    others = [h for h in seating.handovers if h.seat == number and h.digest not in ("", seat.digest)]
    if not others:
        return
    if hosts:
        text = _("Somebody else has held your seat, and may know your reserve.")
    elif any(handover.was_host for handover in others):
        text = _("The host has held your seat, and may know your reserve.")
    else:
        text = _(
            "Your seat was held on another device. Whoever had it, perhaps the host, may know your reserve."
        )
    yield f"held {others[-1].number}", text

"""Reads a room that was played elsewhere, and came in a link or a file. Nothing in it is trusted."""

import json
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from skerry import games
from skerry.core.errors import BadRecord
from skerry.core.io.fields import Field, Json
from skerry.core.io.files import parse_json
from skerry.core.language import _
from skerry.core.match import MAX_MOVES
from skerry.core.record import MAX_NAME_LENGTH
from skerry.rooms.create import MAX_LABEL_LENGTH, MAX_SEATS, SEAT_KINDS
from skerry.rooms.jobs import Jobs, run_if_large
from skerry.rooms.limits import MAX_BODY_BYTES
from skerry.rooms.pacing import Pacer
from skerry.rooms.resignation import resigned
from skerry.rooms.saved import Saved, Stored
from skerry.rooms.seating import HANDOVERS_KEPT, INVITATIONS_KEPT, Handover, Seat, Seating
from skerry.rooms.tokens import MAX_TOKEN_LENGTH
from skerry.rooms.wire import MAX_REVISION, optional

_LONGEST_KIND = 2000
_FLAGS = ("manual", "hints", "asking", "chosen_seed", "hints_among_rivals", "conceded")
_WORDS = ("label", "origin", "first")

T = TypeVar("T")


async def read_arrival(jobs: Jobs, read: Callable[[Field], T], content: bytes) -> T:
    """What `read`, a module-level function that plays no move, makes of some JSON."""
    return await run_if_large(jobs, len(content) > MAX_BODY_BYTES, _read_json, read, content)


async def checked(stored: Stored, pacer: Pacer) -> Saved:
    """With every move played again."""
    saved = await stored.replayed(pacer)
    seating, match = saved.seating, saved.match
    if len(seating.seats) != match.state.players:
        raise BadRecord(_("its seats do not fit its game"))
    if seating.conceded and not (seating.resigned and resigned(seating, match, ()).conceded):
        raise BadRecord(_("its seats do not fit its game"))
    if not (saved.over or match.manual) and match.to_move is None:
        raise BadRecord(_("its moves are cut short"))
    return saved


def as_stored(
    room_id: str, seating: Seating, record: Field, plays: Sequence[int] | None = None, revision: int = 0
) -> Stored:
    """Its moves are still to be checked. `plays` are the steps that begin one: by default, every step."""
    entries = [entry.value for entry in record.member("moves").items(MAX_MOVES)]
    if plays is None:
        plays = range(len(entries))
    bounds = [*plays, len(entries)]
    if bounds[0] or any(at >= end for at, end in pairwise(bounds)):
        raise BadRecord(_("its moves are cut short"))
    unplayed = games.match_from_record({**record.value, "moves": []})
    start, _none = Saved.new(room_id, seating, unplayed).start_and_entries()
    texts = [(at, json.dumps(entries[at:end])) for at, end in pairwise(bounds)]
    return Stored(room_id, json.dumps(seating.to_json()), revision, start, texts)


def read_seating(field: Field) -> Seating:
    """As `Seating.to_json` wrote it."""
    seats = tuple(map(read_seat, field.member("seats").items(MAX_SEATS)))
    rematch = field.member("rematch")
    handovers = field.member("handovers").items(HANDOVERS_KEPT)
    invitations = field.member("invitations").items(INVITATIONS_KEPT)
    plain: Json = {name: field.member(name).flag() for name in _FLAGS}
    plain |= {name: field.member(name).text(MAX_LABEL_LENGTH) for name in _WORDS}
    return Seating(
        seats=seats,
        host=field.member("host").text(MAX_TOKEN_LENGTH),
        invitations=tuple(invitation.text(MAX_TOKEN_LENGTH) for invitation in invitations),
        invitation_round=field.member("invitation_round").whole(0, MAX_REVISION),
        rematch=None if rematch.value is None else rematch.text(MAX_TOKEN_LENGTH),
        handovers=tuple(_read_handover(handover, len(seats)) for handover in handovers),
        **plain,
    )


def read_seat(field: Field) -> Seat:
    return Seat(
        kind=_read_kind(field.member("kind")),
        name=optional(field, "name", "").text(MAX_NAME_LENGTH),
        digest=optional(field, "digest", "").text(MAX_TOKEN_LENGTH),
        invited=optional(field, "invited", False).flag(),
        resigned=optional(field, "resigned", False).flag(),
    )


def _read_handover(field: Field, seats: int) -> Handover:
    return Handover(
        number=field.member("number").whole(0, MAX_REVISION),
        seat=field.member("seat").whole(0, seats - 1),
        step=field.member("step").whole(0, MAX_MOVES),
        name=field.member("name").text(MAX_NAME_LENGTH),
        digest=field.member("digest").text(MAX_TOKEN_LENGTH),
        was_host=field.member("was_host").flag(),
        to=_read_kind(field.member("to")),
    )


def _read_kind(field: Field) -> str:
    if isinstance(field.value, str) and ":" in field.value:
        return field.text(_LONGEST_KIND)  # A bot that some server offered. Only its name: nothing is opened.
    return SEAT_KINDS[field.choice(SEAT_KINDS)]


def _read_json(read: Callable[[Field], T], content: bytes) -> T:
    return read(Field(parse_json(content, BadRecord), "", BadRecord))

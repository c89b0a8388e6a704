"""Reads a request for a new room, and gives its match and its seating."""

from collections.abc import Sequence
from typing import NamedTuple

from skerry import bots, games
from skerry.core.errors import BadOptions, BadRecord
from skerry.core.io.fields import Field, Json
from skerry.core.io.files import parse_json
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.record import MAX_NAME_LENGTH, write_record
from skerry.rooms.names import check_names
from skerry.rooms.seat_order import read_first, starting_with
from skerry.rooms.seating import HUMAN, OPEN, Seat, Seating
from skerry.rooms.tokens import digest, invitation_of, new_room_id, new_token
from skerry.rooms.wire import parse_body

MAX_LABEL_LENGTH = 40
SEAT_KINDS = (HUMAN, OPEN, *bots.NAMES)

MAX_SEATS = 100
_SOURCES = ("game", "position", "record")
_DEFAULTS: dict[str, object] = {
    **dict.fromkeys((*_SOURCES, "at", "seed", "seats", "names", "hints", "first")),
    "options": {},
    "manual": False,
    "asking": True,
    "label": "",
}


class Opened(NamedTuple):
    """What the maker of a room is told, once."""

    id: str
    tokens: list[str | None]
    host: str
    invitation: str


def read_opening(
    request: object, *, winnable: bool = False, seat_kinds: Sequence[str] = SEAT_KINDS
) -> tuple[Match, Seating, Opened]:
    """docs/protocol.md lists the request's keys. `winnable` refuses a new game that nobody could win."""
    given = Field(request, "", BadOptions).fields((), _DEFAULTS)
    kinds = None if given["seats"].value is None else _read_kinds(given["seats"], seat_kinds)
    with_guests = OPEN in (kinds or ())
    if with_guests and given["seed"].value is not None:
        given["seed"].refuse(_("a table with open seats takes no chosen seed: its host would know the luck"))
    match = _read_match(given, keep_seed=not with_guests)
    if winnable and given["record"].value is None:
        _check_winnable(match)
    players = match.state.players
    kinds = [HUMAN] * players if kinds is None else kinds
    if len(kinds) != players:
        reason = _("the number of seats, {seats}, is not that of the players, {players}")
        given["seats"].refuse(reason.format(seats=len(kinds), players=players))
    bots.check_can_play(match.ruleset.name, kinds)
    if match.manual and set(kinds) != {HUMAN}:
        given["seats"].refuse(_("at a real table every seat is a person's, at this screen"))

    if given["first"].value is not None and given["game"].value is None:
        given["first"].refuse(_("in a position or a saved game, it is already settled who plays first"))
    first, how = read_first(given["first"], players, match.seed)

    names = match.names
    if given["names"].value is not None:
        names = tuple(map(read_name, given["names"].items(players)))
        check_names(given["names"].value)  # As they were typed: spaces alone are not "no name".
    tokens, host = [new_token() if kind == HUMAN else None for kind in kinds], new_token()
    seats = zip(kinds, [*names, *[""] * players], tokens, strict=False)
    rivals = with_guests and match.ruleset.has_secrets(match.state)
    seating = Seating(
        seats=tuple(Seat(kind, name, digest(token) if token else "") for kind, name, token in seats),
        host=digest(host),
        invitations=(digest(invitation_of(host)),),
        manual=match.manual,
        hints=not rivals if given["hints"].value is None else given["hints"].flag(),
        hints_among_rivals=given["hints"].value is True,
        origin=_origin(given),
        asking=given["asking"].flag(),
        chosen_seed=not with_guests and any(given[key].value is not None for key in ("seed", "record")),
        label=given["label"].text(MAX_LABEL_LENGTH),
    )
    opened = Opened(new_room_id(), tokens[first:] + tokens[:first], host, invitation_of(host))
    return match, starting_with(seating, first, how), opened


def read_opening_body(body: bytes, winnable: bool, seat_kinds: Sequence[str]) -> tuple[Json, Seating, Opened]:
    """For a job, which can hand back a game only as its record."""
    match, seating, opened = read_opening(parse_body(body).value, winnable=winnable, seat_kinds=seat_kinds)
    return write_record(match), seating, opened


def read_name(field: Field) -> str:
    return field.text(MAX_NAME_LENGTH).strip()


def next_match(match: Match) -> Match:
    """A new game with the same options."""
    return games.new_match(match.ruleset.name, match.view(None)["options"], manual=match.manual)


def _check_winnable(match: Match) -> None:
    if reason := games.presenter(match.ruleset.name).why_unwinnable(match.view(None)):
        raise BadOptions(reason)


def _origin(given: dict[str, Field]) -> str:
    if given["record"].value is not None:
        return "record" if given["at"].value is None else "replay"
    return "" if given["position"].value is None else "position"


def _read_kinds(field: Field, known: Sequence[str]) -> list[str]:
    return [known[seat.choice(known)] for seat in field.items(MAX_SEATS)]


def _read_match(given: dict[str, Field], *, keep_seed: bool) -> Match:
    seed, manual = given["seed"].value, given["manual"].flag()
    sources = [source for source in _SOURCES if given[source].value is not None]
    if len(sources) > 1:
        given[sources[1]].refuse(_("a game starts from its options, a position or a record, but only one"))
    if sources == ["record"]:
        return _resume(given["record"].value, given["at"], manual=manual, keep_seed=keep_seed)
    if sources == ["position"]:
        return games.match_from_position(given["position"].value, seed, manual=manual)
    match = games.new_match(given["game"].value, given["options"].value, seed, manual=manual)
    match.deal()
    return match


def _resume(record: object, at: Field, *, manual: bool, keep_seed: bool) -> Match:
    if isinstance(record, str):
        record = parse_json(record.encode(errors="replace"), BadRecord)
    match = games.match_from_record(record, manual=manual)
    if at.value is not None or not keep_seed:
        cut = write_record(match, with_seed=keep_seed)
        if at.value is not None:
            del cut["moves"][at.whole(0, len(match.steps)) :]
        match = games.match_from_record(cut)
    match.deal()
    return match

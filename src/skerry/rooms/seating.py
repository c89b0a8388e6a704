"""Who sits where, and how the room was set up. A seating never changes: each change gives a new one."""

from collections.abc import Container, Mapping
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.rooms.refusals import Refusal
from skerry.rooms.tokens import digest

HUMAN = "human"
OPEN = "open"
INVITATIONS_KEPT = 8
HANDOVERS_KEPT = 200


class Caller(NamedTuple):
    """What some tokens hold in a room."""

    seats: tuple[int, ...] = ()
    host: bool = False
    lent: tuple[int, ...] = ()
    """The seats that they may take back."""

    @property
    def watches(self) -> bool:
        return not (self.seats or self.host or self.lent)


@dataclass(frozen=True, slots=True)
class Seat:
    kind: str
    """HUMAN, OPEN or a bot's name."""
    name: str = ""
    digest: str = ""
    """Of its holder's token."""
    invited: bool = False
    """Whether its holder came by an invitation."""
    lent_by: "Seat | None" = None
    """The seat as it was when a stand-in for the host gave it away. That holder may take it back."""
    resigned: bool = False
    """Whether its holder has given up. They keep the seat, and a bot plays for them if the game goes on."""

    @classmethod
    def from_json(cls, data: Json) -> "Seat":
        lent_by = data.get("lent_by")
        return replace(cls(**data), lent_by=lent_by and cls.from_json(lent_by))

    @property
    def is_bot(self) -> bool:
        return self.kind not in (HUMAN, OPEN)


@dataclass(frozen=True, slots=True, kw_only=True)
class Handover:
    """A person or a bot left a seat in the middle of a game."""

    number: int
    """It counts the room's handovers."""
    seat: int
    step: int
    """How many steps had been played."""
    name: str
    digest: str
    """Of the token of the person who left; empty for a bot."""
    was_host: bool
    to: str
    """The seat's next kind."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Seating:
    """Its fields are stored by name, so renaming one takes a migration."""

    seats: tuple[Seat, ...]
    host: str
    """The digest of the host's token."""
    invitations: tuple[str, ...]
    """Digests too. Each device that has been the host has shown its own."""
    manual: bool
    hints: bool
    asking: bool
    chosen_seed: bool
    label: str
    rematch: str | None = None
    invitation_round: int = 0
    """It rises when a guest is removed, and gives the room a new invitation."""
    hints_among_rivals: bool = False
    """Whether the room was set up to keep its hints when guests play against each other."""
    origin: str = ""
    """What the game began from: "position", "record", "replay" (a record cut short), "rematch" or nothing.

    "link" is somebody's finished game that came in a link.
    """
    handovers: tuple[Handover, ...] = ()
    conceded: bool = False
    """Whether the game was ended by giving up."""
    first: str = ""
    """How the first seat was given out, as `seat_order` names it, if not by the order asked for."""

    @classmethod
    def from_json(cls, data: Json) -> "Seating":
        seats = tuple(map(Seat.from_json, data["seats"]))
        awaits_guests = any(seat.kind == OPEN for seat in seats)
        return replace(
            cls(**data),
            seats=seats,
            invitations=tuple(data["invitations"]),
            hints_among_rivals=bool(data.get("hints_among_rivals", data["hints"] and awaits_guests)),
            handovers=tuple(Handover(**handover) for handover in data.get("handovers", ())),
        )

    def to_json(self) -> Json:
        return asdict(self)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    def names_at(self, step: int) -> tuple[str, ...]:
        """Who sat where when that step was played."""
        former = {past.seat: past.name for past in reversed(self.handovers) if step < past.step}
        return tuple(former.get(number, name) for number, name in enumerate(self.names))

    def as_at(self, step: int) -> "Seating":
        """For a replay: the names of that step, and nobody has given up yet."""
        seats = zip(self.seats, self.names_at(step), strict=True)
        return replace(
            self, seats=tuple(replace(s, name=name, resigned=False) for s, name in seats), conceded=False
        )

    @property
    def digests(self) -> set[str]:
        """Of every token that holds something here."""
        lenders = (seat.lent_by.digest for seat in self.seats if seat.lent_by)
        return {self.host, *(seat.digest for seat in self.seats), *lenders} - {""}

    @property
    def owners(self) -> set[str]:
        """The digests that it takes to delete the game: every player's, or the host's if there is none."""
        seats = (*self.seats, *(seat.lent_by for seat in self.seats if seat.lent_by))
        return {seat.digest for seat in seats if seat.digest} or {self.host}

    @property
    def resigned(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.resigned)

    @property
    def people(self) -> set[int]:
        """The seats that people still play."""
        return {number for number, seat in enumerate(self.seats) if seat.kind == HUMAN and not seat.resigned}

    def caller(self, digests: Container[str]) -> Caller:
        host = self.host in digests
        holds_all = host and self.manual
        return Caller(
            tuple(n for n, seat in enumerate(self.seats) if holds_all or seat.digest in digests),
            host,
            tuple(n for n, seat in enumerate(self.seats) if seat.lent_by and seat.lent_by.digest in digests),
        )

    def with_seat(self, number: int, seat: Seat) -> "Seating":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_name(self, number: int, name: str) -> "Seating":
        return self.with_seat(number, replace(self.seats[number], name=name))

    def with_guest(self, number: int, name: str, key: str, *, secrets: bool) -> "Seating":
        """A guest in an open seat. Where hands are secret, a rival's coming ends the hints."""
        rivals = secrets and any(seat.kind == HUMAN for seat in self.seats)
        guest = replace(self.seats[number], kind=HUMAN, name=name, digest=key, invited=True)
        return replace(
            self.with_seat(number, guest), hints=self.hints and (self.hints_among_rivals or not rivals)
        )

    def handed_over(self, number: int, successor: Seat, step: int, *, by: Caller) -> "Seating":
        """The seating with another in that seat. It remembers who sat there until that step."""
        seat, seating = self.seats[number], self.with_seat(number, successor)
        if seat.kind == OPEN or (seat.is_bot and successor.is_bot):
            return seating
        handover = Handover(
            number=self.handovers[-1].number + 1 if self.handovers else 0,
            seat=number,
            step=step,
            name=seat.name,
            digest=seat.digest,
            was_host=by.host and number in by.seats,
            to=successor.kind,
        )
        return replace(seating, handovers=(*self.handovers, handover)[-HANDOVERS_KEPT:])

    def undone_to(self, step: int) -> "Seating":
        """The steps from that one on were taken back, so whoever sits now will play them."""
        handovers = tuple(replace(h, step=min(h.step, step)) for h in self.handovers)
        return replace(self, handovers=handovers) if handovers else self

    def invites(self, invitation: str) -> bool:
        return digest(invitation) in self.invitations

    def with_invitation(self, invitation: str) -> "Seating":
        return replace(self, invitations=(*self.invitations, digest(invitation))[-INVITATIONS_KEPT:])

    def without_invitations(self) -> "Seating":
        return replace(self, invitations=(), invitation_round=self.invitation_round + 1)

    def expects(self, passes: list[str]) -> bool:
        """Whether one of these secrets would get its holder a seat: an invitation, or a link's token."""
        has_room = any(seat.kind == OPEN for seat in self.seats)
        keys = {*self.digests, *(self.invitations if has_room else ())}
        return not keys.isdisjoint(map(digest, passes))

    def free_seat(self, invitation: str, wanted: int | None) -> int:
        """The open seat that a guest gets."""
        if not self.invites(invitation):
            raise Refusal(403, "bad_invitation", _("this invitation is no longer valid; ask for a new one"))
        for number, seat in enumerate(self.seats):
            if seat.kind == OPEN and wanted in (None, number):
                return number
        message = _("every seat is taken, but you can watch") if wanted is None else _("that seat is taken")
        raise Refusal(409, "seat_taken", message)

    def rekeyed(self, renewed: Mapping[str, str]) -> "Seating":
        """The seating with a new digest in place of each of these."""

        def rekey(seat: Seat) -> Seat:
            lent_by = seat.lent_by and rekey(seat.lent_by)
            return replace(seat, digest=renewed.get(seat.digest, seat.digest), lent_by=lent_by)

        return replace(
            self,
            seats=tuple(map(rekey, self.seats)),
            host=renewed.get(self.host, self.host),
            handovers=tuple(replace(h, digest=renewed.get(h.digest, h.digest)) for h in self.handovers),
        )

    def for_rematch(self, label: str) -> "Seating":
        """The same people and bots. The seat of anyone who has left is open."""
        seats = (Seat(OPEN) if seat.kind == HUMAN and not seat.digest else seat for seat in self.seats)
        afresh = tuple(replace(seat, resigned=False) for seat in seats)
        return replace(
            self,
            seats=afresh,
            chosen_seed=False,
            label=label,
            rematch=None,
            origin="rematch",
            handovers=(),
            conceded=False,
        )

    def left_by(self, caller: Caller, step: int, *, over: bool) -> "Seating":
        """The seating without someone. A finished game remembers their name; a running one needs a player.

        A host's office passes to the first person who stays, whose seat's token then holds both.
        """
        seating = self
        for number in caller.lent:
            seating = seating.with_seat(number, replace(seating.seats[number], lent_by=None))
        for number in caller.seats:
            seat = seating.seats[number]
            if over or seat.resigned:
                seating = seating.with_seat(number, replace(seat, digest=""))
            else:
                seating = seating.handed_over(number, Seat(OPEN, lent_by=seat.lent_by), step, by=caller)
        if caller.host:
            seating = replace(seating, host=next((seat.digest for seat in seating.seats if seat.digest), ""))
        return seating

"""Who sits where, and how the table was set up. A table never changes: each change gives a new one."""

from collections.abc import Container
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from skerry.core.fields import Json
from skerry.core.language import _
from skerry.web.refusals import Refusal
from skerry.web.tokens import Keys, digest, invitation_of, new_token

HUMAN = "human"
OPEN = "open"
_INVITATIONS_KEPT = 8


class Caller(NamedTuple):
    """What some tokens hold at a table."""

    seats: tuple[int, ...] = ()
    host: bool = False

    @property
    def watches(self) -> bool:
        return not self.seats and not self.host


@dataclass(frozen=True, slots=True)
class Seat:
    kind: str
    """HUMAN, OPEN or a bot's name."""
    name: str = ""
    digest: str = ""
    """Of its holder's token."""
    resigned: bool = False
    """Whether its holder has given up. They keep the seat, and a bot plays for them if the game goes on."""

    @property
    def is_bot(self) -> bool:
        return self.kind not in (HUMAN, OPEN)


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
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
    conceded: bool = False
    """Whether the game was ended by giving up."""
    first: str = ""
    """How the first seat was given out, as `seat_order` names it, if not by the order asked for."""

    @classmethod
    def from_json(cls, data: Json) -> "Table":
        seats = tuple(Seat(**seat) for seat in data["seats"])
        return replace(cls(**data), seats=seats, invitations=tuple(data["invitations"]))

    def to_json(self) -> Json:
        return asdict(self)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def digests(self) -> set[str]:
        """Of every token that holds something here."""
        return {self.host, *(seat.digest for seat in self.seats)} - {""}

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
            tuple(n for n, seat in enumerate(self.seats) if holds_all or seat.digest in digests), host
        )

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_name(self, number: int, name: str) -> "Table":
        return self.with_seat(number, replace(self.seats[number], name=name))

    def free_seat(self, invitation: str, wanted: int | None) -> int:
        """The open seat that a guest gets."""
        if digest(invitation) not in self.invitations:
            raise Refusal(
                403, "bad_invitation", _("this invitation is not for this table; ask for a new one")
            )
        for number, seat in enumerate(self.seats):
            if seat.kind == OPEN and wanted in (None, number):
                return number
        message = _("every seat is taken, but you can watch") if wanted is None else _("that seat is taken")
        raise Refusal(409, "seat_taken", message)

    def rekeyed(self, keys: Keys) -> tuple["Table", list[str]]:
        """The table with a new token in place of each of these, and the new tokens."""
        tokens = {old: new_token() for old in self.digests & keys.keys()}
        if not tokens:
            raise Refusal(403, "bad_token", _("this link has already been used, or its seat was given away"))
        seats = (replace(s, digest=digest(tokens[s.digest])) if s.digest in tokens else s for s in self.seats)
        table = replace(self, seats=tuple(seats))
        if host := tokens.get(self.host):
            invitations = (*self.invitations, digest(invitation_of(host)))[-_INVITATIONS_KEPT:]
            table = replace(table, host=digest(host), invitations=invitations)
        return table, list(tokens.values())

    def for_rematch(self, label: str) -> "Table":
        """The same people and bots. The seat of anyone who has left is open."""
        seats = (Seat(OPEN) if seat.kind == HUMAN and not seat.digest else seat for seat in self.seats)
        afresh = tuple(replace(seat, resigned=False) for seat in seats)
        return replace(self, seats=afresh, chosen_seed=False, label=label, rematch=None, conceded=False)

    def left_by(self, caller: Caller, *, over: bool) -> "Table":
        """The table without someone. A finished game remembers their name; a running one needs a player."""
        table = replace(self, host="") if caller.host else self
        for number in caller.seats:
            seat = self.seats[number]
            table = table.with_seat(number, replace(seat, digest="") if over or seat.resigned else Seat(OPEN))
        return table

"""The commands that give, move and hand over seats.

A browser chooses its own tokens, and stores them before it asks. So a reply that is lost takes nothing
with it, and a request that comes twice is known by its token.
"""

from contextlib import AsyncExitStack

from skerry import bots
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.rooms.connection import Command, Connection
from skerry.rooms.create import read_name
from skerry.rooms.names import check_name
from skerry.rooms.refusals import Refusal
from skerry.rooms.registry import Rooms
from skerry.rooms.room import Room, check_holds
from skerry.rooms.seating import HUMAN, OPEN, Seat, Seating
from skerry.rooms.tokens import MAX_TOKEN_LENGTH, TOKEN, digest, invitation_of, new_token
from skerry.rooms.wire import optional, read_tokens


def seat_commands(rooms: Rooms) -> dict[str, Command]:
    async def claim(connection: Connection, message: Field) -> Json:
        here, old = connection.room, read_tokens(message.member("tokens"))
        fresh = _read_fresh(optional(message, "fresh"), len(old))
        renewed = {digest(token): digest(new) for token, new in zip(old, fresh, strict=True)}
        async with AsyncExitStack() as locks:
            games: list[Room] = []
            following: Room | None = here
            while following:
                await locks.enter_async_context(following.changing())
                games.append(following)
                following = await rooms.rematch_of(following)
            if not here.seating.digests & {*renewed, *renewed.values()}:
                reason = _("this link has already been used, or its seat was given away")
                raise Refusal(403, "bad_token", reason)
            for game in reversed(games):  # Should a write fail, the link still works, and finishes the move.
                if game.seating.digests & renewed.keys():
                    await game.set_seating(game.seating.rekeyed(renewed))
            connection.hold(fresh)
        opened = {game.id: [new for new in fresh if digest(new) in game.seating.digests] for game in games}
        return {"tokens": opened[here.id], "rooms": {key: tokens for key, tokens in opened.items() if tokens}}

    async def reseat(connection: Connection, message: Field) -> Json:
        number, kinds = (
            connection.read_seat(message.member("seat")),
            [kind for kind in rooms.seat_kinds if kind != HUMAN],
        )
        return await _hand_over(connection, number, kinds[message.member("kind").choice(kinds)])

    return {
        command.__name__: command for command in (invite, sit, rename, seat_link, claim, reseat, take_back)
    }


async def invite(connection: Connection, message: Field) -> Json:
    room = connection.room
    async with room.changing():
        room.check_may_host(connection.caller)
        token = connection.keys.get(room.seating.host) or connection.keys[_own_digest(connection)]
        invitation = invitation_of(token, room.seating.invitation_round)
        if not room.seating.invites(invitation):
            await room.set_seating(room.seating.with_invitation(invitation))
    return connection.links.to_share(room.id, f"invite={invitation}")


async def seat_link(connection: Connection, message: Field) -> Json:
    tokens = ",".join(_tokens_to_move(connection, optional(message, "seat")))
    return connection.links.to_share(connection.room.id, f"seat={tokens}")


async def sit(connection: Connection, message: Field) -> Json:
    invitation = message.member("invitation").text(MAX_TOKEN_LENGTH)
    name, wanted = read_name(optional(message, "name", "")), optional(message, "seat")
    room, token = connection.room, _read_token(optional(message, "token", new_token()))
    async with room.changing():
        connection.hold([token, *read_tokens(optional(message, "tokens", []))])  # Another tab may have sat.
        if seats := room.caller([token]).seats:
            return {"seat": seats[0], "token": token}
        if connection.caller.seats or connection.caller.lent:
            raise Refusal(409, "already_seated", _("this device already has a seat at this table"))
        _check_running(room)
        seat = room.seating.free_seat(
            invitation, None if wanted.value is None else connection.read_seat(wanted)
        )
        check_name(name, seat, room.seating.names)
        await room.set_seating(room.seating.with_guest(seat, name, digest(token), secrets=room.has_secrets))
        connection.hold([token])
    return {"seat": seat, "token": token}


async def rename(connection: Connection, message: Field) -> Json:
    room, seat = connection.room, connection.read_seat(message.member("seat"))
    async with room.changing():
        check_holds(connection.caller, seat)
        name = read_name(message.member("name"))
        check_name(name, seat, room.seating.names)
        await room.set_seating(room.seating.with_name(seat, name))
    return {}


async def _hand_over(connection: Connection, number: int, kind: str) -> Json:
    room = connection.room
    bots.check_can_play(room.match.ruleset.name, [kind])
    async with room.changing():
        caller, seating = connection.caller, room.seating
        seat = seating.seats[number]
        room.check_may_host(caller)
        _check_running(room)
        if seating.manual:
            raise Refusal(409, "manual_table", _("at a real table every seat is a person's, at this screen"))
        if seat.resigned:
            raise Refusal(409, "resigned", _("that player has given up, and a bot plays in their place"))
        if kind == seat.kind:
            return {}
        removes = bool(seat.digest) and number not in caller.seats
        if removes and number in room.present():
            raise Refusal(409, "seat_in_use", _("that player is still at the table"))
        if removes and not caller.host and not room.gone(seat.digest):
            raise Refusal(409, "seat_in_use", _("that player was here a moment ago; give them a minute"))
        if kind == OPEN and seating.chosen_seed:
            reason = _("a table with open seats takes no chosen seed: its host would know the luck")
            raise Refusal(409, "chosen_seed", reason)
        for_good = caller.host and number not in caller.lent  # A stand-in only lends a seat.
        displaced = seat.lent_by or (seat if removes else None)
        lent_by = None if for_good else displaced
        successor = Seat(kind, "" if kind == OPEN else _bot_name(seating, number), lent_by=lent_by)
        seating = seating.handed_over(number, successor, len(room.match.steps), by=caller)
        await room.set_seating(seating.without_invitations() if displaced and for_good else seating)
    return {}


async def take_back(connection: Connection, message: Field) -> Json:
    """Return to the seats that a stand-in for the host gave away."""
    room = connection.room
    async with room.changing():
        caller, seating = connection.caller, room.seating
        if not caller.lent and not caller.seats:
            raise Refusal(403, "not_your_seat", _("that seat is not yours"))
        if caller.lent:
            _check_running(room)
            for number in caller.lent:
                owner = seating.seats[number].lent_by
                assert owner
                seating = seating.handed_over(number, owner, len(room.match.steps), by=caller)
            await room.set_seating(seating)
    return {}


def _own_digest(connection: Connection) -> str:
    return connection.room.seating.seats[connection.caller.seats[0]].digest


def _check_running(room: Room) -> None:
    if room.over:
        raise Refusal(409, "game_over", _("the game is over, so its seats stay as they are"))


def _bot_name(seating: Seating, number: int) -> str:
    if seating.seats[number].is_bot:
        return seating.seats[number].name
    alone = not any(seat.is_bot or seat.name == _("Bot") for seat in seating.seats)
    return _("Bot") if alone else _("Bot {number}", number=number + 1)


def _read_token(field: Field) -> str:
    """One that the browser chose. No refusal repeats it."""
    if not isinstance(field.value, str) or not TOKEN.fullmatch(field.value):
        field.refuse(_("a token is 32 hexadecimal digits"))
    return field.value


def _read_fresh(field: Field, count: int) -> list[str]:
    if field.value is None:
        return [new_token() for _token in range(count)]
    fresh = [_read_token(field.child(str(at), token)) for at, token in enumerate(read_tokens(field))]
    if len(fresh) != count or len(set(fresh)) != count:
        field.refuse(_("each token needs a new one of its own"))
    return fresh


def _tokens_to_move(connection: Connection, seat: Field) -> list[str]:
    """Only ever tokens that the connection itself has shown."""
    seating = connection.room.seating
    wanted = seating.digests if seat.value is None else {seating.seats[connection.read_seat(seat)].digest}
    tokens = [token for key, token in connection.keys.items() if key in wanted]
    if not tokens:
        raise Refusal(403, "not_your_seat", _("that seat is not yours"))
    return tokens

"""What a browser can ask of its room. docs/protocol.md lists the messages."""

from dataclasses import replace

from skerry.core.errors import BadPosition
from skerry.core.fields import Field, Json
from skerry.core.language import _
from skerry.core.match import MAX_MOVE_LENGTH
from skerry.web.asks import MAX_ASK_ID_LENGTH
from skerry.web.connection import Connection
from skerry.web.limits import MAX_BATCH, MAX_TAP_LENGTH
from skerry.web.links import Links
from skerry.web.opening import MAX_LABEL_LENGTH, SEAT_KINDS, read_name
from skerry.web.refusals import Refusal
from skerry.web.requests import optional, read_revision, read_tokens
from skerry.web.room import check_holds, check_hosts, check_plays
from skerry.web.rooms import Rooms
from skerry.web.services import Command
from skerry.web.table import HUMAN, OPEN, Seat
from skerry.web.tokens import MAX_TOKEN_LENGTH, digest, invitation_of, keys_of, new_token

_HANDED_TO = tuple(kind for kind in SEAT_KINDS if kind != HUMAN)


def room_commands(rooms: Rooms, links: Links) -> dict[str, Command]:
    async def invite(connection: Connection, message: Field) -> Json:
        check_hosts(connection.caller)
        invitation = invitation_of(connection.keys[connection.room.table.host])
        return links.to_share(connection.request, connection.room.id, f"invite={invitation}")

    async def seat_link(connection: Connection, message: Field) -> Json:
        tokens = ",".join(_tokens_to_move(connection, optional(message, "seat")))
        return links.to_share(connection.request, connection.room.id, f"seat={tokens}")

    async def rematch(connection: Connection, message: Field) -> Json:
        label = optional(message, "label", "").text(MAX_LABEL_LENGTH)
        return {"room": await rooms.rematch(connection.room, connection.caller, label)}

    playing = (play, undo, put_right, look, answer, withdraw, give_up, point, ping)
    seating = (invite, sit, rename, seat_link, claim, reseat, asking, rematch)
    return {command.__name__: command for command in (*playing, *seating)}


async def play(connection: Connection, message: Field) -> Json:
    moves = [move.text(MAX_MOVE_LENGTH) for move in message.member("moves").items(MAX_BATCH)]
    return {"asked": not await connection.room.play(connection.caller, read_revision(message), moves)}


async def undo(connection: Connection, message: Field) -> Json:
    await connection.room.undo(connection.caller, read_revision(message))
    return {}


async def put_right(connection: Connection, message: Field) -> Json:
    position = Field(message.member("position").value, "", BadPosition)
    await connection.room.put_right(connection.caller, read_revision(message), position)
    return {}


async def look(connection: Connection, message: Field) -> Json:
    seat = message.member("seat")
    if isinstance(seat.value, int):
        check_holds(connection.caller, seat.value)
    connection.look(seat)
    return {}


async def answer(connection: Connection, message: Field) -> Json:
    ask_id = message.member("ask").text(MAX_ASK_ID_LENGTH)
    await connection.room.answer(connection.caller, ask_id, yes=message.member("yes").flag())
    return {}


async def withdraw(connection: Connection, message: Field) -> Json:
    await connection.room.withdraw(connection.caller, message.member("ask").text(MAX_ASK_ID_LENGTH))
    return {}


async def give_up(connection: Connection, message: Field) -> Json:
    seats = message.member("seats").items(len(connection.room.table.seats))
    await connection.room.give_up(connection.caller, [connection.read_seat(seat) for seat in seats])
    return {}


async def point(connection: Connection, message: Field) -> Json:
    check_plays(connection.caller)
    seat = connection.caller.seats[0] if connection.seat is None else connection.seat
    tap = message.member("tap").text(MAX_TAP_LENGTH)
    connection.room.tell({"type": "point", "seat": seat, "tap": tap}, but=connection)
    return {}


async def ping(connection: Connection, message: Field) -> Json:
    return {}


async def sit(connection: Connection, message: Field) -> Json:
    invitation = message.member("invitation").text(MAX_TOKEN_LENGTH)
    name, wanted = read_name(optional(message, "name", "")), optional(message, "seat")
    room, token = connection.room, new_token()
    async with room.changing():
        seat = room.table.free_seat(
            invitation, None if wanted.value is None else connection.read_seat(wanted)
        )
        await room.set_table(room.table.with_seat(seat, Seat(HUMAN, name, digest(token))))
        connection.hold([token])
    return {"seat": seat, "token": token}


async def rename(connection: Connection, message: Field) -> Json:
    room, seat = connection.room, connection.read_seat(message.member("seat"))
    async with room.changing():
        check_holds(connection.caller, seat)
        await room.set_table(room.table.with_name(seat, read_name(message.member("name"))))
    return {}


async def claim(connection: Connection, message: Field) -> Json:
    room, keys = connection.room, keys_of(read_tokens(message.member("tokens")))
    async with room.changing():
        table, tokens = room.table.rekeyed(keys)
        await room.set_table(table)
        connection.hold(tokens)
    return {"tokens": tokens}


async def reseat(connection: Connection, message: Field) -> Json:
    room, seat = connection.room, connection.read_seat(message.member("seat"))
    kind = _HANDED_TO[message.member("kind").choice(_HANDED_TO)]
    async with room.changing():
        check_hosts(connection.caller)
        if room.table.manual:
            raise Refusal(409, "manual_table", _("at a real table every seat is a person's, at this screen"))
        if room.table.seats[seat].resigned:
            raise Refusal(409, "resigned", _("that player has given up, and a bot plays in their place"))
        if seat in room.present() and seat not in connection.caller.seats:
            raise Refusal(409, "seat_in_use", _("that player is still at the table"))
        if kind == OPEN and room.table.chosen_seed:
            reason = _("a table with open seats takes no chosen seed: its host would know the luck")
            raise Refusal(409, "chosen_seed", reason)
        await room.set_table(room.table.with_seat(seat, Seat(kind)))
    return {}


async def asking(connection: Connection, message: Field) -> Json:
    room = connection.room
    async with room.changing():
        check_hosts(connection.caller)
        await room.set_table(replace(room.table, asking=message.member("on").flag()))
    return {}


def _tokens_to_move(connection: Connection, seat: Field) -> list[str]:
    """Only ever tokens that the connection itself has shown."""
    table = connection.room.table
    wanted = table.digests if seat.value is None else {table.seats[connection.read_seat(seat)].digest}
    tokens = [token for key, token in connection.keys.items() if key in wanted]
    if not tokens:
        raise Refusal(403, "not_your_seat", _("that seat is not yours"))
    return tokens

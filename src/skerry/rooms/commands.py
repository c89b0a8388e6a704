"""What a browser can ask of its room. docs/protocol.md lists the messages."""

from dataclasses import replace

from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json
from skerry.core.match import MAX_MOVE_LENGTH
from skerry.rooms.connection import Command, Connection
from skerry.rooms.create import MAX_LABEL_LENGTH
from skerry.rooms.limits import MAX_PLAY_MOVES, MAX_TAP_LENGTH
from skerry.rooms.registry import Rooms
from skerry.rooms.room import check_holds, check_plays
from skerry.rooms.seat_commands import seat_commands
from skerry.rooms.tile_requests import MAX_ASK_ID_LENGTH
from skerry.rooms.wire import optional, read_revision


def room_commands(rooms: Rooms) -> dict[str, Command]:
    async def rematch(connection: Connection, message: Field) -> Json:
        label = optional(message, "label", "").text(MAX_LABEL_LENGTH)
        return {"room": await rooms.rematch(connection.room, connection.caller, label)}

    playing = (play, undo, put_right, look, answer, withdraw, give_up, point, ping)
    hosting = (asking, rematch)
    return {command.__name__: command for command in (*playing, *hosting)} | seat_commands(rooms)


async def play(connection: Connection, message: Field) -> Json:
    moves = [move.text(MAX_MOVE_LENGTH) for move in message.member("moves").items(MAX_PLAY_MOVES)]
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
    seats = message.member("seats").items(len(connection.room.seating.seats))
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


async def asking(connection: Connection, message: Field) -> Json:
    room = connection.room
    async with room.changing():
        room.check_may_host(connection.caller)
        await room.set_seating(replace(room.seating, asking=message.member("on").flag()))
    return {}

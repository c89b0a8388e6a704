"""The handlers that add a room to a player's list, give that list, and take a room off it."""

from skerry.core.io.fields import Json
from skerry.page.handlers import Reply, Request
from skerry.rooms.wire import to_json


async def create_room(request: Request) -> Reply:
    opened = await request.rooms.create(request.body, winnable=True)
    return Reply(to_json(opened._asdict()), status=201)


async def list_rooms(request: Request) -> Reply:
    listed = await request.rooms.listed(await request.token_list())
    encoded = [to_json(game) async for game in request.rooms.pacer.paced(listed)]
    return Reply(b'{"games":[%b]}' % b",".join(encoded))


async def leave_room(request: Request, room_id: str) -> Json:
    return {"deleted": await request.rooms.leave(room_id, request.tokens)}

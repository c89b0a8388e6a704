"""The pages of a game: where it is played, its replay, its review and its second tries, and its rulebook."""

from skerry import games
from skerry.page.companion import referee_of
from skerry.page.handlers import Reply, Request
from skerry.page.home import seat_kinds
from skerry.page.rendering import game_page
from skerry.rooms.refusals import not_found
from skerry.rooms.room import Room


async def play_page(request: Request, room_id: str) -> Reply:
    room = await request.rooms.find(room_id)
    if room.seating.origin == "link":  # Nobody here sat at that table.
        return await replay_page(request, room_id)
    return _room_page(request, "companion.html" if referee_of(room.match) else "play.html", room)


async def replay_page(request: Request, room_id: str) -> Reply:
    return _room_page(request, "replay.html", await request.rooms.find(room_id), review=False)


async def review_page(request: Request, room_id: str) -> Reply:
    return _room_page(request, "replay.html", await request.rooms.find(room_id), review=True)


async def retry_page(request: Request, room_id: str) -> Reply:
    return _room_page(request, "retry.html", await request.rooms.find(room_id))


async def rulebook_page(request: Request, game: str) -> Reply:
    if not games.has(game, "page"):
        raise not_found()
    return game_page("rules.html", game, presenter=games.presenter(game))


def _room_page(request: Request, template: str, room: Room, **context: object) -> Reply:
    game = room.match.ruleset.name
    games.require(game, "page")
    setting = {"id": room.id, "game": game, "kinds": seat_kinds(request), **context}
    return game_page(template, game, setting=setting, has_table=room.seating.origin != "link")

"""The pages of a game: its table, its replay and review, and its rules."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from skerry import games
from skerry.core.language import _
from skerry.page.companion import companion_of
from skerry.page.home import seat_kinds
from skerry.page.rendering import game_page, missing
from skerry.rooms.refusals import Refusal
from skerry.server.services import Services


def router(services: Services) -> APIRouter:
    routes = APIRouter()

    async def room_page(template: str, room_id: str, **context: object) -> HTMLResponse:
        try:
            room = await services.rooms.find(room_id)
        except Refusal as refusal:
            return missing(str(refusal), refusal.status)
        if template == "play.html" and companion_of(room.match):
            template = "companion.html"
        setting = {"id": room.id, "game": room.match.ruleset.name, "kinds": seat_kinds(), **context}
        return game_page(template, room.match.ruleset.name, setting=setting)

    @routes.get("/g/{room_id}")
    async def table(room_id: str) -> HTMLResponse:
        return await room_page("play.html", room_id)

    @routes.get("/g/{room_id}/replay")
    async def replay(room_id: str) -> HTMLResponse:
        return await room_page("replay.html", room_id, review=False)

    @routes.get("/g/{room_id}/review")
    async def review(room_id: str) -> HTMLResponse:
        return await room_page("replay.html", room_id, review=True)

    @routes.get("/rules/{game}")
    async def rules(game: str) -> HTMLResponse:
        if game not in games.NAMES:
            return missing(_("there is nothing at this address"))
        return game_page("rules.html", game, presenter=games.presenter(game))

    return routes

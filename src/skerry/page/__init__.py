"""The page: what a browser is sent. It knows no game and no rule, and it decides nothing."""

from fastapi import FastAPI

from skerry.page import assets, commands, deck_builder, editor_pages, home, pages, puzzles, replays, tutorials
from skerry.server.services import Services


def install(app: FastAPI, services: Services) -> None:
    """Add the page's routes and its WebSocket commands."""
    routers = (
        assets.router(),
        editor_pages.router(services),
        deck_builder.router(services),
        home.router(services),
        pages.router(services),
        puzzles.router(),
        replays.router(services),
        tutorials.router(),
    )
    for router in routers:
        app.include_router(router, include_in_schema=False)
    app.mount(assets.STATIC_URL, assets.Static())
    services.commands.update(commands.commands(services))

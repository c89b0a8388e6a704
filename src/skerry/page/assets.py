"""The files that pages load: scripts, styles and pictures."""

from pathlib import Path
from zlib import crc32

from fastapi import APIRouter, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from skerry import games
from skerry.core.kit.drawing import document

FOLDER = Path(__file__).with_name("static")
# The system's own table of types is not to be trusted: some Windows machines call a script plain text.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _edition() -> str:
    """Changes with any of the files, so that a browser may keep them for ever."""
    files = sorted(path for path in FOLDER.rglob("*") if path.is_file())
    return f"{crc32(b''.join(path.read_bytes() for path in files)):08x}"


STATIC_URL = f"/_/static/{_edition()}"


class Static(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER, follow_symlink=True)  # Some installers link files in.

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        if media_type := MEDIA_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = f"{media_type}; charset=utf-8"
        return response


def router() -> APIRouter:
    routes = APIRouter(prefix="/_/page/games/{game}")

    @routes.get("/style.css")
    async def style(game: str) -> Response:
        return Response(games.presenter(games.ruleset(game).name).stylesheet(), media_type="text/css")

    @routes.get("/cover.svg")
    async def cover(game: str) -> Response:
        artist = games.artist(games.ruleset(game).name)
        return Response(document(artist, artist.cover()), media_type="image/svg+xml")

    return routes

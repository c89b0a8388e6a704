"""Serves the page's scripts, styles and pictures."""

from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from skerry.page.assets import FOLDER

# The system's own table of types is not to be trusted: some Windows machines call a script plain text.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Static(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER, follow_symlink=True)  # Some installers link files in.

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        if media_type := MEDIA_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = f"{media_type}; charset=utf-8"
        return response

"""The files that pages load: scripts, styles and pictures."""

from pathlib import Path
from zlib import crc32

from skerry import games
from skerry.core.kit.drawing import document
from skerry.page.handlers import CSS, SVG, Reply, Request

FOLDER = Path(__file__).with_name("static")


def _edition() -> str:
    """Changes with any of the files, so that a browser may keep them for ever."""
    files = sorted(path for path in FOLDER.rglob("*") if path.is_file())
    return f"{crc32(b''.join(path.read_bytes() for path in files)):08x}"


STATIC_URL = f"/_/static/{_edition()}"


async def stylesheet(request: Request, game: str) -> Reply:
    return Reply(games.presenter(games.ruleset(game).name).stylesheet().encode(), CSS)


async def cover(request: Request, game: str) -> Reply:
    artist = games.artist(games.ruleset(game).name)
    return Reply(document(artist, artist.cover()).encode(), SVG)

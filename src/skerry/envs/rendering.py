"""A view as text or as pixels."""

import io

import numpy as np
from numpy.typing import NDArray

from skerry import games
from skerry.core.extras import require
from skerry.core.io.fields import Json

MODES = ("ansi", "rgb_array")
_COLUMNS = 100
_PIXELS = 640


def render(view: Json, mode: str) -> str | NDArray[np.uint8]:
    return _text(view) if mode == "ansi" else _picture(view)


def _text(view: Json) -> str:
    from rich.console import Console

    terminal, text = games.terminal(view["game"]), io.StringIO()
    console = Console(file=text, width=_COLUMNS, force_terminal=True, color_system="256")
    for block in (*terminal.boards(view, _COLUMNS), *terminal.notes(view, _COLUMNS)):
        console.print(block)
    return text.getvalue()


def _picture(view: Json) -> NDArray[np.uint8]:
    """Every frame is the same size, as a video needs. The sea fills what a board leaves over."""
    require("rl", "resvg_py", "PIL")
    from PIL import Image
    from resvg_py import svg_to_bytes

    from skerry.core.contracts.artist import Rect
    from skerry.core.kit.drawing import document

    artist = games.artist(view["game"])
    scene = artist.scene(view)
    bounds, side = scene.bounds, max(scene.bounds.width, scene.bounds.height)
    square = Rect(bounds.x - (side - bounds.width) / 2, bounds.y - (side - bounds.height) / 2, side, side)
    png = svg_to_bytes(document(artist, scene._replace(bounds=square)), width=_PIXELS, height=_PIXELS)
    return np.array(Image.open(io.BytesIO(png)).convert("RGB").resize((_PIXELS, _PIXELS)))

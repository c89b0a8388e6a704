"""Tells how one drawing of the board differs from another, so that little has to be sent."""

from skerry.core.contracts.artist import Scene
from skerry.core.io.fields import Json

Sketch = dict[str, int]
"""All that need be kept of a scene: for each key, a hash of the sprite and of the key under it."""


def compare(before: Sketch | None, scene: Scene) -> tuple[Json, Sketch]:
    """What to send to a board that shows `before`, or nothing yet; and the sketch of the new scene."""
    known = before or {}
    sketch: Sketch = {}
    put = []
    under: str | None = None
    for sprite in scene.sprites:
        layered = (under, sprite)
        under = sprite.key
        sketch[under] = mark = hash((layered, sprite.x == -1, sprite.y == -1))  # hash(-1) is hash(-2).
        if known.get(under) != mark:
            put.append(layered)
    drop = [key for key in known if key not in sketch]
    return {"box": scene.bounds, "put": put, "drop": drop, "whole": before is None}, sketch

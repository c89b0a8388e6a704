"""Tells how one drawing of the board differs from another, so that little has to be sent."""

from skerry.core.contracts.artist import Scene, Sprite
from skerry.core.io.fields import Json

Sketch = dict[str, tuple[str | None, Sprite]]
"""A scene by its sprites' keys: the key under each sprite, and the sprite."""


def compare(before: Sketch | None, scene: Scene) -> tuple[Json, Sketch]:
    """What to send to a board that shows `before`, or nothing yet; and the sketch of the new scene."""
    known, keys = before or {}, [sprite.key for sprite in scene.sprites]
    sketch = dict(zip(keys, zip([None, *keys], scene.sprites, strict=False), strict=True))
    put = [layered for key, layered in sketch.items() if known.get(key) != layered]
    drop = [key for key in known if key not in sketch]
    return {"box": scene.bounds, "put": put, "drop": drop, "whole": before is None}, sketch

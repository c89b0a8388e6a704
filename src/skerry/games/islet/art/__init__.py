"""Islet's artwork: its symbols, its board, the things in a hand, and the geometry of marks."""

from skerry.core.contracts.artist import Artist
from skerry.games.islet.art.annotated import annotated
from skerry.games.islet.art.board import scene
from skerry.games.islet.art.cards import secured_svg, tile_svg
from skerry.games.islet.art.conditions import condition_svg
from skerry.games.islet.art.cover import cover
from skerry.games.islet.art.geometry import BoardMap, layout
from skerry.games.islet.art.symbols import symbols

__all__ = ["ARTIST", "BoardMap", "condition_svg", "layout", "scene", "secured_svg", "tile_svg"]

ARTIST = Artist(symbols=symbols, scene=scene, cover=cover, annotated=annotated)

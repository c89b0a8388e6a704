"""Survive's artwork: its symbols, its board, and the geometry that marks are drawn with."""

from skerry.core.contracts.artist import Artist
from skerry.games.survive.art.annotated import annotated
from skerry.games.survive.art.board import scene
from skerry.games.survive.art.cover import cover
from skerry.games.survive.art.geometry import HAVENS, centre, outline
from skerry.games.survive.art.pieces import pawn_svg
from skerry.games.survive.art.symbols import symbols

__all__ = ["ARTIST", "HAVENS", "centre", "outline", "pawn_svg", "scene"]

ARTIST = Artist(symbols=symbols, scene=scene, cover=cover, annotated=annotated)

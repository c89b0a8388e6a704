"""Turns symbols and scenes into SVG, for the page, for notebooks and for files.

Every symbol is drawn around the origin, inside `SYMBOL_RECT`, so that it serves both on the board and as
an icon. A scene's backdrop reaches far beyond its bounds, and so fills a frame of any shape.

Parts of a drawing are plain strings of the artist's own SVG. A whole `<svg>` for a page is `Markup`.
"""

import re
import zlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from markupsafe import Markup

from skerry.core.contracts.artist import Artist, Rect, Scene, Sprite
from skerry.core.io.fields import Json

INK = "#22303f"
CREAM = "#fff8e7"
SYMBOL_RECT = Rect(-50, -50, 100, 100)
NAMESPACE = "http://www.w3.org/2000/svg"
DOCUMENT_SIZE = 640
"""The longer side of a document that stands alone, in pixels."""

# Numerals are strokes, not text, so that they look the same whatever fonts a machine has.
GLYPH_HEIGHT = 20
GLYPH_ADVANCE = 16
GLYPHS = {
    "0": "m0-8c-7 0-7 16 0 16s7-16 0-16",
    "1": "m-4-4.5 5-3.5v16",
    "2": "m-5-4c1-6 11-5 9.5 1c-1 4-7 7-9.5 11h10",
    "3": "m-4.5-6c5-5 14 2 4 5.5c10 1 5 13-4.5 6.5",
    "4": "m3 8v-16l-9 11.5h12",
    "5": "m4.5-8h-8l-1 7c12-4 13 14-.5 7.5",
    "6": "m3-8c-9 1-11 16-3 16c7 0 7-10 0-9.5q-3 0-5 3",
    "7": "m-5-8h10l-6.5 16",
    "8": "m0-1c-7-1-5-7 0-7s7 6 0 7c-8 1-6 9 0 9s8-8 0-9",
    "9": "m-3 8c9-1 11-16 3-16c-7 0-7 10 0 9.5q3 0 5-3",
    "+": "m-5 0h10m-5-5v10",
    "-": "m-4 0h8",
    "×": "m-3.5-2 7 8m0-8-7 8",
    "?": "m-4.5-5c2-6 13-2 7.5 3q-3 2-3 4m0 6v.1",
    "D": "m-5-8v16c15 1 15-17 0-16",
}


def use(symbol_id: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    """A symbol with its centre at a point."""
    return f'<use href="#{symbol_id}"{_transform(x, y, scale)}/>'


def group(markup: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    """Some markup with its origin at a point."""
    return f"<g{_transform(x, y, scale)}>{markup}</g>"


@lru_cache(maxsize=1024)
def numeral(text: str, x: float = 0, y: float = 0, size: float = GLYPH_HEIGHT, colour: str = INK) -> str:
    """Digits and the signs of `GLYPHS`, `size` high and centred on a point."""
    start = -GLYPH_ADVANCE * (len(text) - 1) / 2
    strokes = "".join(f"M{start + GLYPH_ADVANCE * at:g} 0{GLYPHS[sign]}" for at, sign in enumerate(text))
    return (
        f'<path d="{strokes}"{_transform(x, y, size / GLYPH_HEIGHT)} fill="none" stroke="{colour}" '
        'stroke-width="3.8" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def badge(text: str, x: float = 0, y: float = 0, size: float = GLYPH_HEIGHT, *, dark: bool = False) -> str:
    """A numeral on a plate, which reads on any ground."""
    paper, pen = (INK, CREAM) if dark else (CREAM, INK)
    half = GLYPH_ADVANCE * len(text) / 2 + 5
    plate = (
        f'<rect x="{-half:g}" y="-14" width="{2 * half:g}" height="28" rx="10" '
        f'fill="{paper}" stroke="{pen}" stroke-width="2.2"/>'
    )
    return group(plate + numeral(text, colour=pen), x, y, size / GLYPH_HEIGHT)


def captions(texts: Iterable[tuple[str, float, float]], size: int, opacity: float = 0.7) -> str:
    """Small, quiet texts, each centred above its point, which read on any ground."""
    pen = f'fill="{CREAM}" stroke="{INK}" stroke-width="{size / 5:g}" paint-order="stroke"'
    font = f'font-family="sans-serif" font-size="{size}" text-anchor="middle"'
    lines = "".join(Markup('<text x="{:g}" y="{:g}">{}</text>').format(x, y, text) for text, x, y in texts)
    return f'<g {pen} opacity="{opacity:g}" {font}>{lines}</g>'


def lettering(text: str, x: float, y: float, size: int, anchor: str = "start") -> str:
    """A line of text in ink, for a pale ground."""
    line = (
        '<text x="{:g}" y="{:g}" font-family="sans-serif" font-size="{}" text-anchor="{}" fill="{}">{}</text>'
    )
    return str(Markup(line).format(x, y, size, anchor, INK, text))


def with_footer(scene: Scene, markup: str, height: float) -> Scene:
    """A scene over a pale strip, whose top left corner is the origin of `markup`."""
    bounds = scene.bounds
    paper = f'<rect width="{bounds.width:g}" height="{height:g}" fill="{CREAM}"/>'
    footer = Sprite("footer", bounds.x, bounds.y + bounds.height, paper + markup)
    return Scene(bounds._replace(height=bounds.height + height), [*scene.sprites, footer])


def haloed(markup: str, width: float) -> str:
    """Parts with no pen of their own, in ink over a pale halo, which lifts a piece off any ground."""
    return (
        f'<g stroke-linejoin="round" stroke-linecap="round"><g stroke="{CREAM}" stroke-width="{width:g}">'
        f'{markup}</g><g stroke="{INK}" stroke-width="3.5">{markup}</g></g>'
    )


def symbol(symbol_id: str, markup: str) -> str:
    """The definition of a symbol that is put together from others."""
    return f'<g id="{symbol_id}">{markup}</g>'


def read_symbols(paths: Iterable[Path]) -> str:
    """The definitions in some SVG files.

    A file's `<defs>` hold paints and parts. Each group after them is a symbol, and is given the pen of
    the file's root, because a `<use>` inherits nothing from where its symbol was written.
    """
    found: list[ElementTree.Element] = []
    for path in paths:
        root = ElementTree.fromstring(path.read_text("utf-8").replace(f' xmlns="{NAMESPACE}"', ""))
        pen = {name: value for name, value in root.items() if name.startswith("stroke")}
        found += root.findall("defs/*")
        for drawing in root.findall("g"):
            drawing.attrib = pen | drawing.attrib
            found.append(drawing)
    markup = "".join(ElementTree.tostring(element, "unicode") for element in found)
    return re.sub(r"\s+", " ", re.sub(r"\s+(?=<|/>|$)", "", markup))


def figure(markup: str, label: str = "", rect: Rect = SYMBOL_RECT, kind: str = "icon") -> Markup:
    """A small inline `<svg>` of class `kind`, a little taller than a line unless a stylesheet sizes it."""
    size = f'width="{1.5 * rect.width / rect.height:.3g}em" height="1.5em"'
    return Markup(f'<svg class="{kind}" {size} {_view_box(rect)} {_role(label)}>{markup}</svg>')


@lru_cache(maxsize=1024, typed=True)
def icon(symbol_id: str, label: str = "") -> Markup:
    """A symbol for a panel or a button. Without a label, a screen reader passes over it."""
    return figure(use(symbol_id), label)


def definitions(artist: Artist) -> Markup:
    """What a page holds once for a game's icons and scenes. `display: none` would lose its gradients."""
    return Markup(
        f'<svg class="symbols" width="0" height="0" aria-hidden="true"><defs>{artist.symbols()}</defs></svg>'
    )


def inline(scene: Scene, label: str = "") -> Markup:
    """A still scene for a page that holds its artist's `definitions`."""
    return Markup(
        f'<svg class="scene" {_view_box(scene.bounds)} {_role(label)}>{flatten(scene.sprites)}</svg>'
    )


def document(artist: Artist, scene: Scene) -> str:
    """A scene as a whole SVG document. Its ids are its own, so that several can share a notebook."""
    content = f"<defs>{artist.symbols()}</defs>{flatten(scene.sprites)}"
    prefix = f"s{zlib.crc32(content.encode()):x}-"
    content = re.sub(r'( id="|href="#|url\(#)', rf"\1{prefix}", content)
    zoom = DOCUMENT_SIZE / max(scene.bounds.width, scene.bounds.height)
    size = f'width="{scene.bounds.width * zoom:.0f}" height="{scene.bounds.height * zoom:.0f}"'
    return f'<svg xmlns="{NAMESPACE}" {size} {_view_box(scene.bounds)}>{content}</svg>'


def standalone(artist: Artist, view: Json) -> str:
    """A view as a whole SVG document, with what is needed to write a move."""
    return document(artist, (artist.annotated or artist.scene)(view))


def flatten(sprites: Iterable[Sprite]) -> str:
    """Sprites as still markup."""
    return "".join(group(sprite.svg, sprite.x, sprite.y) for sprite in sprites)


def _transform(x: float, y: float, scale: float) -> str:
    steps = [f"translate({round(x, 1):g} {round(y, 1):g})"] if x or y else []
    if scale != 1:
        steps.append(f"scale({scale:.3g})")
    return f' transform="{" ".join(steps)}"' if steps else ""


def _view_box(rect: Rect) -> str:
    return f'viewBox="{rect.x:g} {rect.y:g} {rect.width:g} {rect.height:g}"'


def _role(label: str) -> str:
    return Markup('role="img" aria-label="{}"').format(label) if label else 'aria-hidden="true"'

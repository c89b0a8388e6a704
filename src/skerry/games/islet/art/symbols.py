"""Islet's symbols: those drawn in the SVG files here, and the families made from them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from skerry.core.kit.drawing import haloed, read_symbols, symbol, use

SEATS = range(4)
CARD_GROUNDS = {
    "water": "#cdeffc",
    "sand": "#fdf0c4",
    "clay": "#f7cdb2",
    "leaves": "#d3edb4",
    "branches": "#e6d2b5",
    "flowers": "#fde0ec",
}


@cache
def symbols() -> str:
    drawn = read_symbols(sorted(Path(__file__).parent.glob("*.svg")))
    return drawn + "".join([*_birds(), *_cards(), *_neighbours()])


def _birds() -> Iterator[str]:
    for seat in SEATS:
        plumage = haloed(use(f"islet-plumage-{seat}"), 9)
        yield symbol(f"islet-bird-{seat}", plumage + use("islet-legs"))
        yield symbol(f"islet-afloat-{seat}", plumage + use("islet-wash"))


def _cards() -> Iterator[str]:
    for resource, ground in CARD_GROUNDS.items():
        card = f'<use href="#islet-card" fill="{ground}"/>'
        yield symbol(f"islet-card-{resource}", card + use(f"islet-{resource}", scale=0.6))


def _neighbours() -> Iterator[str]:
    """The signs of the measures that count a terrain or a nest in the cells beside one."""
    for resource in CARD_GROUNDS:
        sign = use("islet-beside") + use(f"islet-{resource}", 22, -12, 0.72)
        yield symbol(f"islet-measure-{resource}-beside", sign)

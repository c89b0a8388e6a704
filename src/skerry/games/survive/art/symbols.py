"""Survive's symbols: those drawn in the SVG files here, and the families made from them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from skerry.core.kit.drawing import CREAM, haloed, numeral, read_symbols, symbol, use

PAINTS = {"blue": "#3b74f0", "green": "#2fb457", "red": "#e5463c", "yellow": "#ffc933"}
POSES = {"pawn": ("standing", ""), "crew": ("seated", ""), "swimmer": ("waving", use("survive-wash"))}
"""Each pose's body, and what lies over it."""
NUMBER_FACES = ("1", "2", "3", "D")
CREATURE_DICE = {
    "blue": ("#3b74f0", ("serpent", "shark", "whale", "dolphin", "boat", "squid")),
    "red": ("#d93a34", ("serpent", "shark", "whale")),
}
AT_ONCE, KEPT = "#2f9fbf", "#f9c877"
"""The grounds of the backs that act at once, and of those that go to a hand."""


@cache
def symbols() -> str:
    drawn = read_symbols(sorted(Path(__file__).parent.glob("*.svg")))
    return drawn + "".join([*_pawns(), *_backs(), *_dice()])


def _pawns() -> Iterator[str]:
    for colour, paint in PAINTS.items():
        for pose, (body, over) in POSES.items():
            pawn = haloed(use(f"survive-{body}") + use(f"survive-head-{colour}"), 8.5)
            yield symbol(f"survive-{pose}-{colour}", f'<g fill="{paint}">{pawn}</g>{over}')


def _backs() -> Iterator[str]:
    def back(name: str, ground: str, picture: str) -> str:
        return symbol(f"survive-back-{name}", f'<use href="#survive-back" fill="{ground}"/>{picture}')

    for name in ("shark", "whale", "boat", "whirlpool", "volcano"):
        yield back(name, AT_ONCE, use(f"survive-{name}", scale=0.66))
    for name in ("dolphin", "wind"):
        yield back(name, KEPT, use(f"survive-{name}", scale=0.64))
    for verb, creatures in (("move", ("serpent", "shark", "whale")), ("repel", ("shark", "whale"))):
        for creature in creatures:
            picture = use(f"survive-{creature}", -1, -7, 0.62) + use(f"survive-{verb}", 14, 24, 0.42)
            yield back(f"{verb}-{creature}", KEPT, picture)


def _dice() -> Iterator[str]:
    def die(name: str, paint: str, face: str) -> str:
        return symbol(f"survive-die-{name}", f'<use href="#survive-die" fill="{paint}"/>{face}')

    for face in NUMBER_FACES:
        yield die(face, CREAM, numeral(face, y=-2, size=56))
    for colour, (paint, faces) in CREATURE_DICE.items():
        for face in faces:
            yield die(f"{colour}-{face}", paint, use(f"survive-{face}", 0, -2, 0.76))

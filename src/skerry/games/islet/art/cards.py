"""Draws what lies beside the board: a tile in a hand, and a secured card."""

from skerry.core.kit.drawing import figure, group, use
from skerry.games.islet.art.stacks import stack_svg


def tile_svg(name: str, label: str = "") -> str:
    """An inline `<svg>` of a tile such as `water-leaves`, or of a face-down one for `?`."""
    drawing = use("islet-tile-back") if name == "?" else group(stack_svg(name, 1, True), 0, 11.5, 1)
    return figure(drawing, label, kind="icon tile")


def secured_svg(resource: str, seat: int, tipped: bool = False, label: str = "") -> str:
    """An inline `<svg>` of a card under a seat's egg. Tipped, the egg lies down and the card fades."""
    card, egg = use(f"islet-card-{resource}", -6), use(f"islet-egg-{seat}", scale=0.52)
    if tipped:
        card, egg = f'<g opacity=".55">{card}</g>', f'<g transform="translate(0 5) rotate(-90)">{egg}</g>'
    return figure(card + group(egg, 24, 24), label, kind="icon card")

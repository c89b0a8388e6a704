"""Draws what lies beside the board: a tile in a hand, a secured card and a condition card."""

from collections.abc import Mapping

from skerry.core.drawing import INK, badge, figure, group, use
from skerry.core.scene import Box
from skerry.games.islet.art.stacks import stack_svg

Test = str | tuple[int, int | None]
"""A terrain, a nest, or a measure's lowest and highest values. With no highest, there is no limit."""

CONDITION_BOX = Box(-80, -50, 160, 100)
SKIES = {"day": ("#ffe9ae", "sun"), "night": ("#3d4696", "moon")}


def tile_svg(name: str, label: str = "") -> str:
    """An inline `<svg>` of a tile such as `water-leaves`, or of a face-down one for `?`."""
    drawing = use("islet-tile-back") if name == "?" else group(stack_svg(name, 1, True), 0, 11.5, 0.97)
    return figure(drawing, label, kind="icon tile")


def secured_svg(resource: str, seat: int, tipped: bool = False, label: str = "") -> str:
    """An inline `<svg>` of a card with a seat's egg on it. A tipped egg lies on its side, on a faded card."""
    card, egg = use(f"islet-card-{resource}", -6), use(f"islet-egg-{seat}", scale=0.52)
    if tipped:
        card, egg = f'<g opacity=".55">{card}</g>', f'<g transform="translate(0 5) rotate(-90)">{egg}</g>'
    return figure(card + group(egg, 24, 24), label, kind="icon card")


def condition_svg(tests: Mapping[str, Test], side: str, label: str = "") -> str:
    """An inline `<svg>` of the `day` or `night` side of a condition card, with a sign for each test."""
    sky, light = SKIES[side]
    card = (
        f'<rect x="-78" y="-48" width="156" height="96" rx="11" fill="{sky}" stroke="{INK}" stroke-width="3"/>'
        '<rect x="-70" y="-40" width="140" height="80" rx="6" fill="#fff8e7"/>'
    )
    signs = [_sign(name, test) for name, test in tests.items()]
    rows = [signs] if len(signs) <= 3 else [signs[: len(signs) // 2], signs[len(signs) // 2 :]]
    scale = min(0.7 / len(rows), 1.26 / max(len(rows[-1]), 1))
    for row, members in enumerate(rows):
        for place, sign in enumerate(members):
            x, y = place - (len(members) - 1) / 2, row - (len(rows) - 1) / 2
            card += group(sign, x * scale * 108, y * scale * 108, scale)
    return figure(card + use(f"islet-{light}", -65, -35, 0.3), label, CONDITION_BOX, "icon condition")


def _sign(name: str, test: Test) -> str:
    if isinstance(test, str):
        return use(f"islet-{test}", scale=0.92)
    lowest, highest = test
    text = f"{lowest}+" if highest is None else str(lowest) if lowest == highest else f"{lowest}-{highest}"
    return use(f"islet-measure-{name}", 0, -13, 0.84) + badge(text, 0, 38, 24, dark=True)

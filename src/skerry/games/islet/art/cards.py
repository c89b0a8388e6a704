"""Draws what lies beside the board: a tile in a hand, a secured card and a condition card."""

from skerry.core.drawing import CREAM, INK, badge, figure, group, use
from skerry.core.scene import Box
from skerry.games.islet import ids
from skerry.games.islet.art.stacks import stack_svg
from skerry.games.islet.rules import conditions
from skerry.games.islet.rules.conditions import NO_LIMIT, AllOf, Between, Condition

MEASURES = {
    conditions.HEIGHT: "height",
    conditions.PATCH: "patch",
    conditions.SEA_BESIDE: "sea",
    conditions.EGGS_BESIDE: "eggs",
    conditions.HIGHER_BESIDE: "higher",
    conditions.LOWER_BESIDE: "lower",
}
CONDITION_BOX = Box(-80, -50, 160, 100)
SKIES = {"day": ("#ffe9ae", "sun"), "night": ("#3d4696", "moon")}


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


def condition_svg(condition: Condition, side: str, label: str = "") -> str:
    """An inline `<svg>` of the `day` or `night` side of a condition card: a sign for each test."""
    return figure(condition_face(condition, side), label, CONDITION_BOX, "icon condition")


def condition_face(condition: Condition, side: str) -> str:
    """Around the origin, within `CONDITION_BOX`."""
    sky, light = SKIES[side]
    card = (
        f'<rect x="-78" y="-48" width="156" height="96" rx="9" fill="{sky}" stroke="{INK}" stroke-width="3"/>'
        f'<rect x="-70" y="-40" width="140" height="80" rx="6" fill="{CREAM}"/>'
    )
    signs = _signs(condition)
    rows = [signs] if len(signs) <= 3 else [signs[: len(signs) // 2], signs[len(signs) // 2 :]]
    scale = min(0.74 / len(rows), 1.3 / max(len(rows[-1]), 1))
    for row, members in enumerate(rows):
        for place, sign in enumerate(members):
            x, y = place - (len(members) - 1) / 2, row - (len(rows) - 1) / 2
            card += group(sign, x * scale * 108, y * scale * 108, scale)
    return card + use(f"islet-{light}", -64, -34, 0.28)


def _signs(condition: Condition) -> list[str]:
    if isinstance(condition, AllOf):
        return [sign for part in condition.parts for sign in _signs(part)]
    assert isinstance(condition, Between)
    least, most = condition.least, condition.most
    if condition.measure not in MEASURES:
        return [use(f"islet-{ids.CARDS[least]}", scale=0.92)]
    amount = str(least) if least == most else f"{least}+" if most >= NO_LIMIT else f"{least}-{most}"
    return [
        use(f"islet-measure-{MEASURES[condition.measure]}", 0, -14, 0.8) + badge(amount, 0, 33, 27, dark=True)
    ]

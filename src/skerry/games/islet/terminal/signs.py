"""How each thing on the table is written and coloured. A resource goes by its initial."""

from rich.text import Text

from skerry.games.islet.text.names import card_name

TERRAIN_SHADES = {  # For triangles that point up, and down.
    "water": ("#5fafff", "#87d7ff"),
    "sand": ("#ffd787", "#ffffaf"),
    "clay": ("#d7875f", "#ffaf87"),
}
RESOURCE_STYLES = {terrain: f"#000000 on {shades[0]}" for terrain, shades in TERRAIN_SHADES.items()} | {
    "leaves": "#ffffff on #008700",
    "branches": "#ffffff on #875f00",
    "flowers": "#ffffff on #af0087",
}
SEAT_STYLES = (
    "bold #000000 on #ffff00",
    "bold #000000 on #ffffff",
    "bold #ffffff on #d70000",
    "bold #ffffff on #5f00af",
)
SEA_STYLES = {"": "#87afd7 on #005f87", "day": "#afd7ff on #0087af", "night": "#8787d7 on #00005f"}
BIRD, EGG, BIRD_ON_EGG = "V", "o", "&"


def piece(sign: str, seat: int) -> Text:
    return Text(f"{sign}{seat + 1}", SEAT_STYLES[seat])


def resource(name: str, text: str = "") -> Text:
    return Text(text or card_name(name), RESOURCE_STYLES[name])


def tile(name: str) -> Text:
    """As the notation writes it, with each half in its colour."""
    return Text("-").join(resource(half) for half in name.split("-"))

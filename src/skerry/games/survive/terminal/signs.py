"""How each thing on the table is written and coloured."""

from typing import Literal, NamedTuple

from rich.text import Text

from skerry.core.language import N_
from skerry.games.survive.format.ids import FigureKey
from skerry.games.survive.format.view import View


class Ground(NamedTuple):
    texture: str
    ink: str
    shades: tuple[str, str, str]
    """Neighbouring hexes take different shades, which is all the outline that they need."""
    label: str

    def style(self, shade: int = 0) -> str:
        return f"{self.ink} on {self.shades[shade]}"


class Figure(NamedTuple):
    letter: str
    style: str
    label: str


_DEEP = ("#00005f", "#000087", "#0000af")
GROUNDS = {
    "beach": Ground("::", "#5f5f00", ("#ffffaf", "#ffd787", "#d7d787"), N_("beach")),
    "forest": Ground("**", "#d7ffd7", ("#005f00", "#008700", "#5f875f"), N_("forest")),
    "mountain": Ground("/\\", "#ffffff", ("#585858", "#6c6c6c", "#808080"), N_("mountain")),
    "sea": Ground("", "#87afd7", ("#005f87", "#005faf", "#005fd7"), N_("sea")),
    "landing": Ground(">>", "#000000", ("#5fd7d7", "#87d7d7", "#87ffff"), N_("landing hex")),
    "zone": Ground("xx", "#af87ff", _DEEP, N_("whirlpool's zone")),
}
FIGURES: dict[Literal[FigureKey, "whirlpools"], Figure] = {
    "whirlpools": Figure("@", "bold #ffffff on #5f00af", N_("whirlpool")),
    "serpents": Figure("S", "bold #ffffff on #af00af", N_("sea serpent")),
    "sharks": Figure("K", "bold #ffffff on #000000", N_("shark")),
    "whales": Figure("W", "bold #000000 on #bcbcbc", N_("whale")),
    "squids": Figure("Q", "bold #000000 on #ff87d7", N_("squid")),
    "dolphins": Figure("D", "bold #000000 on #ffffff", N_("dolphin")),
}
PAWN_STYLES = {
    "b": "bold #000000 on #87d7ff",
    "g": "bold #000000 on #5fff5f",
    "r": "bold #ffffff on #d70000",
    "y": "bold #000000 on #ffff00",
}
CROWD_STYLE = "bold #ffffff on #000000"
BOAT_STYLE = "bold #ffffff on #875f00"


def pawn(view: View, name: str, *, with_value: bool = True) -> Text:
    """`b3`, or `b3=4` once it is face up."""
    value = view["pawns"][name]["value"]
    return Text(f"{name}={value}" if value and with_value else name, PAWN_STYLES[name[0]])


def boat(crew: Text) -> Text:
    return Text.assemble("[", crew or "__", "]", style=BOAT_STYLE)

"""What the board leaves out: crowded hexes, the count so far, and the hands."""

from collections import Counter

from rich.text import Text

from skerry.core.contracts.terminal import labelled
from skerry.core.language import _, seat_name
from skerry.games.survive.format.view import View
from skerry.games.survive.terminal import signs
from skerry.games.survive.terminal.board import crowded


def notes(view: View, width: int) -> list[Text]:
    hexes = [
        labelled(content.name, [part for part in (content.figures(), content.pawns()) if part])
        for content in crowded(view, width)
    ]
    return [
        *([Text("   ").join(hexes)] if hexes else []),
        _tiles(view),
        _count(view, "saved", _("Saved")),
        _count(view, "dead", _("Dead")),
        *(
            labelled(_("Hand of {name}", name=seat_name(seat)), hand, ", ")
            for seat, hand in enumerate(view["hands"])
            if hand
        ),
    ]


def _tiles(view: View) -> Text:
    counts = Counter(view["tiles"].values())
    left = [
        Text.assemble((ground.texture, ground.style()), f" {_(ground.label)} {counts[terrain]}")
        for terrain, ground in signs.GROUNDS.items()
        if counts[terrain]
    ]
    return labelled(_("Tiles"), left, "  ")


def _count(view: View, fate: str, label: str) -> Text:
    """The pawns that met a fate, after the points known so far: `Saved (7+?): b3=4 g1 r2=3`."""
    values = {name: pawn["value"] for name, pawn in view["pawns"].items() if pawn["at"] == fate}
    points = f"{sum(filter(None, values.values()))}{'+?' if None in values.values() else ''}"
    return labelled(f"{label} ({points})", [signs.pawn(view, name) for name in values])

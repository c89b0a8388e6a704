"""What the board leaves out: crowded hexes, the count so far, and the hands."""

from collections import Counter

from rich.text import Text

from skerry.core.contracts.terminal import labelled
from skerry.core.language import _, seat_name
from skerry.games.survive.format.view import View
from skerry.games.survive.terminal import signs
from skerry.games.survive.terminal.board import crowded
from skerry.games.survive.terminal.words import words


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
            labelled(_("Hand of {name}", name=seat_name(seat)), hand(tiles), ", ")
            for seat, tiles in enumerate(view["hands"])
            if tiles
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
    pawns = [signs.pawn(view, name) for name, pawn in view["pawns"].items() if pawn["at"] == fate]
    return labelled(f"{label} ({known_points(view, fate)})", pawns)


def known_points(view: View, fate: str) -> str:
    values = [pawn["value"] for pawn in view["pawns"].values() if pawn["at"] == fate]
    return f"{sum(filter(None, values))}{'+?' if None in values else ''}"


def hand(tiles: list[str]) -> list[str]:
    return [words()[tile] for tile in tiles]

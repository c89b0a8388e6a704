"""Survive's puzzles. Every pawn is face up, no mountain hides the volcano, and there is no extra action."""

from pathlib import Path

from skerry.core.contracts.artist import Rect
from skerry.core.contracts.puzzle import Goal, Grade, Puzzle
from skerry.core.language import N_, _
from skerry.games.survive.art.geometry import BOUNDS
from skerry.games.survive.rules.pieces import SAVED
from skerry.games.survive.rules.table import Table
from skerry.games.survive.rules.values import points

_HERE = Path(__file__).parent
_CORNER_SIDE = 620

_POINTS_SAVED = Goal[Table](
    lambda table: points(table, SAVED),
    lambda target: _("Save {points} points this turn, with no extra actions.", points=target),
)


def _corner(name: str) -> Rect:
    x = BOUNDS.x if "W" in name else BOUNDS.x + BOUNDS.width - _CORNER_SIDE
    y = BOUNDS.y if "N" in name else BOUNDS.y + BOUNDS.height - _CORNER_SIDE
    return Rect(x, y, _CORNER_SIDE, _CORNER_SIDE)


PUZZLES = (
    Puzzle(
        file=_HERE / "porter.json",
        title=N_("All ashore"),
        grade=Grade.EASY,
        goal=_POINTS_SAVED,
        target=12,
        nudge=N_("Sailing takes two actions, so only one pawn can lead the way ashore. Who brings the rest?"),
        answer=N_(
            "Sail to the landing hex, and land the yellow porter. From a boat or a tile, a porter drags "
            "everybody along for free."
        ),
        solution=("sail D2 C2", "sail C2 C1", "rescue y0", "drag b0", "drag r0"),
        focus=_corner("NW"),
    ),
    Puzzle(
        file=_HERE / "sailor.json",
        title=N_("The lifeguard"),
        grade=Grade.EASY,
        goal=_POINTS_SAVED,
        target=8,
        nudge=N_("Only a blue sailor makes more than one sea move in a turn. Who is most worth bringing?"),
        answer=N_(
            "The sailor swims to the 6, drags it to the landing hex, and then ashore. A sailor can swim "
            "again and again, with a different companion each time."
        ),
        solution=("swim b0 K10", "swim b0 K11", "drag g0", "rescue b0", "drag g0"),
        focus=_corner("SE"),
    ),
    Puzzle(
        file=_HERE / "dolphin.json",
        title=N_("The ferry"),
        grade=Grade.MEDIUM,
        goal=_POINTS_SAVED,
        target=12,
        nudge=N_("One action moves a dolphin two hexes, and the second may be the way back."),
        answer=N_(
            "Ride the 3 to safety. Then go out and back for the 5, and again for the 4. Getting off is "
            "free, and the dolphin shields its rider from the shark."
        ),
        solution=(
            *("ride J2 K2 y0", "ride K2 K1 y0", "rescue y0"),
            *("ride K1 K2", "ride K2 K1 b0", "rescue b0"),
            *("ride K1 J1", "ride J1 K1 g0", "rescue g0"),
        ),
        focus=_corner("SW"),
    ),
    Puzzle(
        file=_HERE / "explorer.json",
        title=N_("The last seat"),
        grade=Grade.MEDIUM,
        goal=_POINTS_SAVED,
        target=12,
        nudge=N_(
            "The green explorer reaches the boat in one action, with one companion. Think of the landing."
        ),
        answer=N_(
            "The explorer crosses the beach and boards, dragging the porter and not the 5. Sail, and the "
            "porter lands all three, where the explorer would land only two."
        ),
        solution=("board g0 D10", "drag y0", "sail D10 C11", "rescue y0", "drag b0", "drag g0"),
        focus=_corner("NE"),
    ),
    Puzzle(
        file=_HERE / "shipwright.json",
        title=N_("The price of a boat"),
        grade=Grade.HARD,
        goal=_POINTS_SAVED,
        target=11,
        nudge=N_(
            "Pawns in a forest that add up to 6, one of them red, can build a boat. Who must stay alive?"
        ),
        answer=N_(
            "Build with the red 1 and a 5, so that the porter lives to land the whole crew. Builders "
            "always cost 6 points: what matters is who is left."
        ),
        solution=("build D1", "pick r0", "pick g0", "sail D1 C1", "rescue y0", "drag b0", "drag r1"),
        focus=_corner("NW"),
    ),
    Puzzle(
        file=_HERE / "wind.json",
        title=N_("A fair wind"),
        grade=Grade.HARD,
        goal=_POINTS_SAVED,
        target=20,
        nudge=N_(
            "The wind’s three hexes can be shared between boats. "
            "And an empty boat need not get out of the way."
        ),
        answer=N_(
            "Play the wind: one hex for the near boat, two for the far one. The explorer lands with the "
            "6. The porter leads the rest into the empty boat, and then ashore."
        ),
        solution=(
            *("play wind", "sail J10 K11", "sail H11 I10", "sail I10 J10"),
            *("rescue g0", "drag b0"),
            *("board y0 K11", "drag g1", "drag r0"),
            *("rescue y0", "drag g1", "drag r0"),
        ),
        focus=_corner("SE"),
    ),
)

"""S34 at a real table. Only the saved are turned over: the dead are worth what is left of their colour.

The engine takes the values in id order, with the dead among the saved, so a colour is entered all at once.
"""

from collections.abc import Sequence

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.kit.drawing import figure
from skerry.core.language import N_, _
from skerry.games.survive.art import pawn_svg
from skerry.games.survive.page.captions import pawn_title
from skerry.games.survive.page.known_score import hidden_values
from skerry.games.survive.rules.pieces import ABSENT, COLOURS, DEAD, FACE_DOWN, PAWN_NAMES, PER_COLOUR, SAVED
from skerry.games.survive.rules.table import Table
from skerry.games.survive.text import names

_QUESTIONS = {
    SAVED: N_("{pawn}, saved and face down ({number} of {all}): what is it worth?"),
    DEAD: N_("{pawn}, dead and face down ({number} of {all}): what is it worth?"),
}
TAKE_BACK = "take-back"


class _Colour:
    """The face-down pawns of one colour, and the values that have been told of them."""

    def __init__(self, table: Table, colour: int) -> None:
        own = range(colour * PER_COLOUR, (colour + 1) * PER_COLOUR)
        piles = {
            pile: [pawn for pawn in own if table.where[pawn] == pile and table.values[pawn] == FACE_DOWN]
            for pile in (SAVED, DEAD, ABSENT)
        }
        self.pawns = piles[SAVED] + piles[DEAD]
        self.values = hidden_values(table, colour)
        self.asked = self.pawns if piles[ABSENT] else piles[SAVED] if piles[DEAD] else []
        """A position that leaves pawns out also leaves the dead's values open."""

    def left(self, told: Sequence[int]) -> list[int]:
        values = self.values.copy()
        for value in told:
            values.remove(value)
        return values

    def is_settled(self, told: Sequence[int]) -> bool:
        return len(told) >= len(self.asked) or len(set(self.left(told))) == 1

    def moves(self, told: Sequence[int]) -> list[str]:
        worth = sorted(zip(self.pawns, [*told, *self.left(told)], strict=False))
        return [f"value {PAWN_NAMES[pawn]} {value}" for pawn, value in worth]


def count_prompt(table: Table, taps: Sequence[str]) -> Prompt:
    colours = [_Colour(table, colour) for colour in range(COLOURS)]
    open_ones = [index for index, colour in enumerate(colours) if not colour.is_settled([])]
    first, second = [*open_ones, COLOURS, COLOURS][:2]
    before, after = (
        [move for colour in some for move in colour.moves([])]
        for some in (colours[:first], colours[first + 1 : second])
    )
    if not open_ones:
        counted = Choice("count", _("Count"), tuple(before), primary=True)
        return Prompt(_("Nothing more need be turned over."), [counted])
    colour = colours[first]
    told = _told(colour, taps)
    pawn = colour.asked[len(told)]
    choices = [
        Choice(
            f"outcome:{value}",
            names.points(value),
            (*before, *colour.moves([*told, value]), *after) if colour.is_settled([*told, value]) else (),
            figure(pawn_svg(PAWN_NAMES[pawn], value)),
        )
        for value in dict.fromkeys(colour.left(told))
    ]
    if told:
        choices.append(Choice(TAKE_BACK, _("Take back the {value}", value=told[-1])))
    alike = [other for other in colour.asked if table.where[other] == table.where[pawn]]
    asked = _(
        _QUESTIONS[table.where[pawn]], pawn=pawn_title(pawn, 0), number=alike.index(pawn) + 1, all=len(alike)
    )
    return Prompt(asked, choices, taps=[f"told:{value}" for value in told])


def _told(colour: _Colour, taps: Sequence[str]) -> list[int]:
    """Those that stand are renamed `told`, so that their buttons do not look chosen."""
    told: list[int] = []
    for tap in taps:
        kind, _colon, digit = tap.partition(":")
        value = next((value for value in colour.left(told) if str(value) == digit), None)
        if tap == TAKE_BACK:
            del told[-1:]
        elif kind in ("outcome", "told") and value and not colour.is_settled([*told, value]):
            told.append(value)
    return told

"""Asks the real table what was rolled, drawn or turned over."""

from collections.abc import Sequence
from dataclasses import replace

from skerry.core.contracts.companion import THROW
from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.kit.drawing import figure
from skerry.core.language import _, capitalised
from skerry.core.native.state import moves_of
from skerry.games.survive.art import labels, pawn_svg
from skerry.games.survive.companion.final_count import count_prompt
from skerry.games.survive.format.notation import write_move
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page import marks
from skerry.games.survive.page.menus.menu import pawn_choice
from skerry.games.survive.page.pictures import POSES, sign
from skerry.games.survive.page.taps import tap_of
from skerry.games.survive.rules import table as phases
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.pieces import PAWN_NAMES, TERRAIN_NAMES
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text import names
from skerry.games.survive.text.status import request

Outcomes = dict[str, str]
"""Each possible move, by its last word."""


def prompt(view: View, taps: Sequence[str]) -> Prompt:
    table = sample_state(view)
    if table.phase == phases.COUNTING:
        return count_prompt(table, taps)
    texts = [write_move(table, move) for move in moves_of(table).listed()]
    return _ASKING[table.phase](table, {text.split()[-1]: text for text in texts})


def _choice(move: str, label: str, icon: str) -> Choice:
    return Choice(f"outcome:{move.split()[-1]}", label, (move,), icon)


def _throw(label: str) -> Choice:
    return Choice(THROW, label, primary=True)


def _power(_table: Survive, outcomes: Outcomes) -> Prompt:
    faces = [_choice(outcomes[face], face, sign(f"die-{face}")) for face in sorted(outcomes)]
    return Prompt(_("Roll the number die. What does it show?"), [*faces, _throw(_("Roll for me"))])


def _creature(table: Survive, outcomes: Outcomes) -> Prompt:
    die = "red" if table.dice_rolled else "blue"
    faces = [_choice(move, labels.figure(face), sign(f"die-{die}-{face}")) for face, move in outcomes.items()]
    if table.dice_rolled:
        asked = _("Roll a red die. What does it show?")
    else:
        asked = _("Roll the blue die. What does it show? The starfish is the squid.")
    return Prompt(asked, [*faces, _throw(_("Roll for me"))])


def _sinking(table: Survive, outcomes: Outcomes) -> Prompt:
    tiles = [
        Choice(tap_of(hex), labels.ground(hex, TERRAIN_NAMES[table.terrain(NAMES.index(hex))]), (move,))
        for hex, move in outcomes.items()
    ]
    return Prompt(request(table), [*tiles, _throw(_("Pick for me"))], [*map(marks.doomed, outcomes)])


def _back(table: Survive, outcomes: Outcomes) -> Prompt:
    backs = [_choice(move, names.back(back), sign(f"back-{back}")) for back, move in outcomes.items()]
    return Prompt(_("What is on its back?"), backs, marks.spotlight(NAMES[table.focus]))


def _value(table: Survive, outcomes: Outcomes) -> Prompt:
    pawn = PAWN_NAMES[table.subject]
    pose = POSES[table.place_of(table.subject)]
    values = [
        _choice(move, names.points(int(value)), figure(pawn_svg(pawn, int(value), pose)))
        for value, move in outcomes.items()
    ]
    who = labels.pawn(pawn, pose, None)
    asked = _("{pawn}, on the marked hex: turn it over. What is it worth?", pawn=capitalised(who))
    return Prompt(asked, values, marks.spotlight(NAMES[table.where[table.subject]]))


def _victim(table: Survive, outcomes: Outcomes) -> Prompt:
    """S35: the crew is drawn from blind, and then the table says who it was."""
    crew = [
        replace(pawn_choice(table, [PAWN_NAMES.index(pawn)]), tap=f"outcome:{pawn}", moves=(move,))
        for pawn, move in outcomes.items()
    ]
    asked = _("The squid takes one of the crew on the marked hex. Draw one without looking: who is it?")
    return Prompt(asked, [*crew, _throw(_("Pick for me"))], marks.spotlight(NAMES[table.focus]))


_ASKING = {
    phases.DRAWING_VICTIM: _victim,
    phases.ROLLING_POWER: _power,
    phases.ROLLING_CREATURE: _creature,
    phases.DRAWING_TILE: _sinking,
    phases.TURNING_BACK: _back,
    phases.FLIPPING: _value,
}

"""What is asked of the seat that decides."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from skerry.core.contracts.presenter import Prompt
from skerry.core.io.fields import Json
from skerry.core.native.bits import has, size
from skerry.core.native.state import moves_of
from skerry.games.survive.format.notation import read_move, write_move
from skerry.games.survive.format.read import sample_state
from skerry.games.survive.page import captions
from skerry.games.survive.page.explanations import explain
from skerry.games.survive.page.menus.actions import actions_menu, end_warning
from skerry.games.survive.page.menus.destinations import stranding
from skerry.games.survive.page.menus.menu import Menu, follow
from skerry.games.survive.page.menus.movers import Movers
from skerry.games.survive.page.menus.picks import builders_menu
from skerry.games.survive.page.menus.required_choices import (
    hexes_menu,
    moorings_menu,
    pawn_duty_menu,
    tile_offer_menu,
)
from skerry.games.survive.page.trials import Trial, alike, subjects
from skerry.games.survive.rules import table as phases
from skerry.games.survive.rules.hands import NO_HOLDER, has_action, holder
from skerry.games.survive.rules.moves import END, PICK, PLAY, RESCUE, subject_of, verb_of
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text.questions import question

READINGS = ("actions", "stage", "tiles", "score", "back")
"""The kinds of tap that are only there to be read, and so answer a tap with their explanation."""
_OPENINGS: dict[int, Callable[[Survive], Menu]] = {
    phases.PLACING_BOATS: moorings_menu,
    phases.ACTING: actions_menu,
    phases.NAMING_BUILDERS: lambda table: builders_menu(Trial.of(table)),
    phases.NAMING_CREW: pawn_duty_menu,
    phases.CHOOSING_TILE: hexes_menu,
    phases.PLACING_SQUID: hexes_menu,
    phases.NAMING_VICTIM: pawn_duty_menu,
    phases.OFFERING_DOLPHIN: tile_offer_menu,
    phases.OFFERING_MOVES: actions_menu,
    phases.OFFERING_REPEL: tile_offer_menu,
}


def opening_menu(table: Survive) -> Menu:
    opening = _OPENINGS.get(table.phase)
    return opening(table) if opening else Menu(question(table))


def prompt(view: Json, taps: Sequence[str]) -> Prompt:
    asked = follow(opening_menu(sample_state(view)), taps)
    if asked.refusal and taps[-1].partition(":")[0] in READINGS:
        return replace(asked, refusal=explain(view, taps[-1]) or asked.refusal)
    return asked


def forced(view: Json) -> str | None:
    """A duty that leaves no choice. A turn never ends by itself, so that its last move can be undone."""
    table = sample_state(view)
    if table.phase == phases.ACTING or table.phase not in _OPENINGS:
        return None
    moves = moves_of(table).listed()
    ways = alike(table, subjects(moves)) if verb_of(moves[0]) == PICK else moves
    return write_move(table, moves[0]) if len(ways) == 1 else None


def warning(view: Json, texts: Sequence[str]) -> str:
    trial, ending = Trial.of(sample_state(view)), ""
    landings = set[int]()
    for text in texts:
        table = trial.table
        move = read_move(table, text.lower().split())
        if move == END and table.phase == phases.ACTING:
            ending = end_warning(table, idle=not Movers(table).hexes)
        if verb_of(move) == RESCUE and has(table.aboard, subject_of(move)):
            landings.add(table.where[subject_of(move)])
        trial = trial.then(move)
    aboard = 0 if has_action(trial.table) else sum(size(trial.table.crew(hex)) for hex in landings)
    return " ".join(filter(None, (captions.warning(trial), stranding(aboard), ending)))


def lender(view: Json, text: str) -> int | None:
    """S19: another seat's tile is played with its holder's word."""
    table = sample_state(view)
    move = read_move(table, text.lower().split())
    seat = holder(table, subject_of(move)) if verb_of(move) == PLAY else NO_HOLDER
    return None if seat in (NO_HOLDER, table.mover()) else seat

"""What is asked of the seat that decides. Each question and its buttons are in `menus/`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from skerry.core.contracts.presenter import Prompt
from skerry.core.kit.taps import follow
from skerry.core.native.bits import has, size
from skerry.core.native.state import moves_of
from skerry.games.survive.format.notation import read_move, write_move
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page import captions
from skerry.games.survive.page.explanations import explain
from skerry.games.survive.page.menus.actions import actions_menu
from skerry.games.survive.page.menus.destinations import stranding
from skerry.games.survive.page.menus.end_turn import end_warning
from skerry.games.survive.page.menus.menu import Menu
from skerry.games.survive.page.menus.movable import Movable
from skerry.games.survive.page.menus.pawn_choices import builders_menu
from skerry.games.survive.page.menus.required_choices import (
    hexes_menu,
    required_pawn_menu,
    starting_boats_menu,
    tile_offer_menu,
)
from skerry.games.survive.page.previews import Preview, alike, subjects
from skerry.games.survive.page.taps import READ_ONLY
from skerry.games.survive.rules import table as phases
from skerry.games.survive.rules.hands import NO_HOLDER, has_action, holder
from skerry.games.survive.rules.moves import END, PICK, PLAY, RESCUE, subject_of, verb_of
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text.status import request

_FIRST_MENUS: dict[int, Callable[[Survive], Menu]] = {
    phases.PLACING_BOATS: starting_boats_menu,
    phases.ACTING: actions_menu,
    phases.NAMING_BUILDERS: lambda table: builders_menu(Preview.of(table)),
    phases.NAMING_CREW: required_pawn_menu,
    phases.CHOOSING_TILE: hexes_menu,
    phases.PLACING_SQUID: hexes_menu,
    phases.NAMING_VICTIM: required_pawn_menu,
    phases.OFFERING_DOLPHIN: tile_offer_menu,
    phases.OFFERING_MOVES: actions_menu,
    phases.OFFERING_REPEL: tile_offer_menu,
}


def first_menu(table: Survive) -> Menu:
    opening = _FIRST_MENUS.get(table.phase)
    return opening(table) if opening else Menu(request(table))


def prompt(view: View, taps: Sequence[str]) -> Prompt:
    asked = follow(first_menu(sample_state(view)), taps)
    if asked.refusal and taps[-1].partition(":")[0] in READ_ONLY:
        return replace(asked, refusal=explain(view, taps[-1]) or asked.refusal)
    return asked


def forced(view: View) -> str | None:
    """A required choice with one answer. A turn never ends by itself, so that it can be undone."""
    table = sample_state(view)
    if table.phase == phases.ACTING or table.phase not in _FIRST_MENUS:
        return None
    moves = moves_of(table).listed()
    ways = alike(table, subjects(moves)) if verb_of(moves[0]) == PICK else moves
    return write_move(table, moves[0]) if len(ways) == 1 else None


def warning(view: View, texts: Sequence[str]) -> str:
    preview, ending = Preview.of(sample_state(view)), ""
    landings = set[int]()
    for text in texts:
        table = preview.table
        move = read_move(table, text.lower().split())
        if move == END and table.phase == phases.ACTING:
            ending = end_warning(table, idle=not Movable(table).hexes)
        if verb_of(move) == RESCUE and has(table.aboard, subject_of(move)):
            landings.add(table.where[subject_of(move)])
        preview = preview.then(move)
    aboard = 0 if has_action(preview.table) else sum(size(preview.table.crew(hex)) for hex in landings)
    return " ".join(filter(None, (captions.warning(preview), stranding(aboard), ending)))


def lender(view: View, text: str) -> int | None:
    """S19: another seat's tile is played with its holder's word."""
    table = sample_state(view)
    move = read_move(table, text.lower().split())
    seat = holder(table, subject_of(move)) if verb_of(move) == PLAY else NO_HOLDER
    return None if seat in (NO_HOLDER, table.mover()) else seat

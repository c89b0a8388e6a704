"""What the island asks of the players: hexes to name, pawns to name, and tiles to play or keep."""

from collections.abc import Iterable
from functools import partial
from math import dist

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Choice
from skerry.core.language import _, ngettext
from skerry.core.native.bits import listed, lowest
from skerry.core.native.state import moves_of
from skerry.games.survive.art import HAVENS, centre
from skerry.games.survive.page import marks
from skerry.games.survive.page.explanations import BACKS
from skerry.games.survive.page.menus.destinations import hex_label
from skerry.games.survive.page.menus.menu import Menu
from skerry.games.survive.page.menus.pawn_choices import offer_pawns, pawns_menu
from skerry.games.survive.page.menus.tiles import play_choice, tile_choice
from skerry.games.survive.page.previews import Preview, alike, legal, subjects
from skerry.games.survive.page.taps import HEX_OF_TAP, tap_of
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.moves import END, PICK, PLAY, encode, subject_of, target_of, verb_of
from skerry.games.survive.rules.pieces import BOAT, PAWN_NAMES
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import OFFERING_REPEL, PLACING_BOATS
from skerry.games.survive.text import names
from skerry.games.survive.text.refusals import refusal
from skerry.games.survive.text.status import request


def hexes_menu(table: Survive) -> Menu:
    """Where a starting boat or a squid goes, or which tile sinks."""
    moves = moves_of(table).listed()
    menu = Menu(request(table), partial(_wrong_hex, table, verb_of(moves[0])))
    for move in moves:
        hex, preview = target_of(move), Preview.of(table, move)
        pawns = [PAWN_NAMES[pawn] for pawn in listed(table.crowds[hex])]
        note = names.some_pawns(pawns) if pawns else ""
        menu.play(Choice(tap_of(NAMES[hex]), hex_label(table, hex), note=note), preview)
        menu.marks.append(_mark(preview, NAMES[hex]))
    if table.phase != PLACING_BOATS:
        menu.marks += marks.subjects(*(NAMES[target_of(move)] for move in moves))
    return menu


def _mark(preview: Preview, place: str) -> Sprite:
    if preview.losses:
        return marks.harmful(place)
    return marks.doomed(place) if preview.events_of("sink") else marks.target(place, "mark-target")


def starting_boats_menu(table: Survive) -> Menu:
    """A newcomer cannot know where boats are best, so one tap spreads them round the island."""
    menu, preview = hexes_menu(table), Preview.of(table)
    while preview.table.phase == PLACING_BOATS:
        boats = [NAMES[hex] for hex in preview.table.hexes_of(BOAT)]
        preview = preview.then(max(moves_of(preview.table).listed(), key=partial(_boat_place_score, boats)))
    label = ngettext("Place it for me", "Place them for me", table.boats_to_place)
    menu.play(Choice("spread", label, primary=True), preview)
    return menu


def _boat_place_score(boats: list[str], move: int) -> float:
    """A good place for a boat is far from the others, and near a safe island."""

    def nearest(places: Iterable[str]) -> float:
        return min((dist(centre(NAMES[target_of(move)]), centre(place)) for place in places), default=0)

    return nearest(boats) - nearest(HAVENS)


def _wrong_hex(table: Survive, verb: int, tap: str) -> str:
    hex = HEX_OF_TAP.get(tap)
    return _("tap one of the lit hexes") if hex is None else refusal(table, encode(verb, 0, 0, hex))


def required_pawn_menu(table: Survive) -> Menu:
    """Who boards a new boat, or whom the squid takes."""
    pawns = subjects(legal(table, PICK))
    if not pawns & ~table.crowds[table.where[lowest(pawns)]]:
        menu = pawns_menu(table, PICK, alike(table, pawns), request(table))
    else:
        menu = Menu(request(table))
        offer_pawns(menu, table, PICK, pawns, "mark-danger")
    menu.marks += marks.subjects(NAMES[table.focus], *(NAMES[table.where[pawn]] for pawn in listed(pawns)))
    menu.refusal = partial(_wrong_pawn, table, pawns)
    return menu


def _wrong_pawn(table: Survive, pawns: int, tap: str) -> str:
    crowd = table.crowds[HEX_OF_TAP[tap]] if tap in HEX_OF_TAP else 0
    if crowd and not crowd & pawns:
        return refusal(table, encode(PICK, lowest(crowd), 0, 0))
    return _("first choose one of the pawns on offer")


def tile_offer_menu(table: Survive) -> Menu:
    """The tile can be tapped in the hand too."""
    repels = table.phase == OFFERING_REPEL
    yes, no = (_("Repel it"), _("Let it strike")) if repels else (_("Play the tile"), _("Keep it"))
    menu = Menu(request(table), lambda _tap: _("first say whether to play the tile on offer"))
    menu.marks += marks.spotlight(NAMES[table.focus], struck=repels)
    if not repels:
        menu.question += " " + _(BACKS["dolphin"])
    (move,) = legal(table, PLAY)
    preview = Preview.of(table, move)
    menu.play(play_choice(preview, yes), preview)
    menu.play(tile_choice(table, subject_of(move)), preview)
    menu.play(Choice("end", no), Preview.of(table, END))
    return menu

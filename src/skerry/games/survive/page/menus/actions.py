"""The players' phase, and the free moves that the island offers: what to move, or whether to stop."""

from functools import lru_cache, partial

from skerry.core.contracts.presenter import Choice
from skerry.core.kit.drawing import use
from skerry.core.language import _, all_of, capitalised, voice
from skerry.core.native.bits import listed, lowest, size
from skerry.core.native.state import Moves
from skerry.games.survive.art import labels
from skerry.games.survive.foresight.threats import volcano_may_erupt
from skerry.games.survive.page import marks
from skerry.games.survive.page.captions import price
from skerry.games.survive.page.menus.destinations import boat_menu, dolphin_menu, pawn_menu
from skerry.games.survive.page.menus.drags import offer_drags
from skerry.games.survive.page.menus.end_turn import end_turn
from skerry.games.survive.page.menus.menu import Menu, pawn_choice
from skerry.games.survive.page.menus.movable import Movable
from skerry.games.survive.page.menus.pawn_choices import building, offer_pawns
from skerry.games.survive.page.menus.tiles import tile_choice, tile_menu
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.page.previews import Preview, alike, legal, subjects
from skerry.games.survive.page.taps import HEX_OF_TAP, TILE_OF_TAP, tap_of
from skerry.games.survive.page.threats import threat_marks
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules.actions import is_free, list_free_moves
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.moves import encode, source_of, verb_of
from skerry.games.survive.rules.pawns import has_sea_move
from skerry.games.survive.rules.pieces import DOLPHIN, IN_BOAT, NO_PAWN, PAWN_NAMES, TERRAIN_NAMES
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import ACTING, FLIPS, RIDES, SAILS
from skerry.games.survive.text import names
from skerry.games.survive.text.refusals import refusal
from skerry.games.survive.text.status import request


def actions_menu(table: Survive) -> Menu:
    """While a chain of flips is open, a tap on a pawn nearby turns it over."""
    ordinary = _ordinary_menu(table)
    free = Moves()
    if table.follow_up == FLIPS:
        list_free_moves(table, free)
    if not free.count:
        return ordinary
    menu = Menu(_("Turn over a pawn nearby, for free."), ordinary.refusal, further=dict(ordinary.further))
    offer_pawns(
        menu, table, verbs.FLIP, subjects(free.listed()), "mark-target", use("survive-flip", 24, 24, 0.36)
    )
    menu.lead(Choice("other", _("Do something else"), primary=True), lambda: ordinary)
    return menu


def _ordinary_menu(table: Survive) -> Menu:
    movable = Movable(table)
    menu = Menu(_question(table, movable), partial(_why_not, table))
    if table.phase == ACTING and volcano_may_erupt(table):
        menu.question += " " + _("The volcano may erupt this turn!")
    favoured = _favoured(table)
    wording = voice().language, voice().notation
    for hex in movable.hexes:
        crowd, vehicles = table.crowds[hex], (hex in movable.boats, hex in movable.dolphins)
        menu.lead(
            _hex_choice(hex, table.terrain(hex), crowd, *vehicles, wording), partial(_hex_menu, table, hex)
        )
        menu.marks.append(marks.target(NAMES[hex], "mark-target" if hex in favoured else "survive-ready"))
    menu.marks += threat_marks(table)
    for tile in sorted(movable.tiles):
        menu.lead(tile_choice(table, tile), partial(tile_menu, table, tile))
    offer_drags(menu, Preview.of(table))
    _offer_getting_off(menu, table)
    if table.phase == ACTING:
        menu.choices.append(end_turn(table, idle=not movable.hexes))
    else:
        menu.play(Choice("end", _("Leave it at that"), primary=True), Preview.of(table, verbs.END))
    return menu


def _favoured(table: Survive) -> set[int]:
    """The hexes of the boats and dolphins that can move for free."""
    free = Moves()
    if table.follow_up in (SAILS, RIDES):
        list_free_moves(table, free)
    return {source_of(move) for move in free.listed() if verb_of(move) in (verbs.SAIL, verbs.RIDE)}


def _question(table: Survive, movable: Movable) -> str:
    hexes = names.hexes(table.free_moves)
    if table.phase != ACTING:
        return request(table)
    if table.follow_up == SAILS:
        return _("The wind blows: tap a boat to sail {hexes} for free.", hexes=hexes)
    if table.follow_up == RIDES and table.free_moves:
        return _("Tap a dolphin to ride {hexes} for free.", hexes=hexes)
    if table.turn == 1 and table.actions_used == 0:
        return _("Get the pawns to the safe islands in the corners. Tap one to move it.")
    if movable.hexes and table.actions_used < table.settings.actions:
        return _("Tap a pawn or a boat to move it.") if movable.boats else _("Tap a pawn to move it.")
    return request(table) if movable.hexes else _("Nothing more can move: end the turn.")


@lru_cache(maxsize=8192)
def _hex_choice(
    hex: int, terrain: int, crowd: int, boat: bool, dolphin: bool, wording: tuple[str, bool]
) -> Choice:
    """`wording` is the current voice's language and notation, which the cache must tell apart."""
    things = [names.a_figure(kind) for kind, here in (("boat", boat), ("dolphin", dolphin)) if here]
    if crowd:
        things.append(names.some_pawns([PAWN_NAMES[pawn] for pawn in listed(crowd)]))
    ground = labels.ground(NAMES[hex], TERRAIN_NAMES[terrain])
    obvious = boat or size(crowd) + dolphin == 1
    return Choice(tap_of(NAMES[hex]), capitalised(all_of(things)), note=ground, drag=obvious)


def _offer_getting_off(menu: Menu, table: Survive) -> None:
    if table.follow_up != RIDES:
        return
    for move in legal(table, verbs.BOARD, verbs.RESCUE):
        if is_free(table, move):
            preview, lands = Preview.of(table, move), verb_of(move) == verbs.RESCUE
            label = _("Land in safety") if lands else _("Climb aboard")
            tap, symbol = ("land", "rescue") if lands else ("embark", "boat")
            menu.play(Choice(tap, label, icon=sign(symbol), note=price(preview)), preview)


def _hex_menu(table: Survive, hex: int) -> Menu:
    """The only thing in a hex, or a boat with a crew, is chosen at once. All else there is a button."""
    movable = Movable(table)
    things = [
        (pawn_choice(table, group, _pawn_note(table, group[0])), partial(pawn_menu, table, group[0]))
        for group in alike(table, movable.pawns & table.crowds[hex])
    ]
    if hex in movable.dolphins:
        things.insert(0, (_figure_choice("dolphin"), partial(dolphin_menu, table, hex)))
    if hex in movable.boats:
        things.insert(0, (_figure_choice("boat"), partial(boat_menu, table, hex)))
    if len(things) == 1 or (hex in movable.boats and table.crew(hex)):
        menu = things.pop(0)[1]()
    else:
        menu = Menu(_("Who moves?"), marks=[marks.ring(NAMES[hex], "mark-chosen")])
    for choice, next_step in things:
        menu.lead(choice, next_step)
    build = encode(verbs.BUILD, 0, 0, hex)
    if build in legal(table, verbs.BUILD):
        preview = Preview.of(table, build)
        menu.offer(
            Choice("build", _("Build a boat"), icon=sign("build"), note=price(preview)), building(preview)
        )
    return menu


def _figure_choice(figure: str) -> Choice:
    return Choice(figure, names.back(figure), icon=sign(figure))


def _pawn_note(table: Survive, pawn: int) -> str:
    if table.place_of(pawn) == IN_BOAT:
        return _("aboard")
    return "" if has_sea_move(table, pawn) else _("has swum")


def _why_not(table: Survive, tap: str) -> str:
    if tap in TILE_OF_TAP:
        return refusal(table, encode(verbs.PLAY, TILE_OF_TAP[tap], 0, 0))
    hex = HEX_OF_TAP.get(tap)
    if hex is not None and table.has_boat(hex):
        return refusal(table, encode(verbs.SAIL, 0, hex, hex))
    if hex is not None and table.count(DOLPHIN, hex):
        return refusal(table, encode(verbs.RIDE, NO_PAWN, hex, hex))
    if hex is not None and table.crowds[hex]:
        return refusal(table, encode(verbs.SWIM, lowest(table.crowds[hex]), 0, hex))
    if hex is not None and table.has_creature(hex):
        return _("creatures move only when a die shows them, or when you play a tile")
    return _("first tap what you want to move, and then where it goes")

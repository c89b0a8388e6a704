"""Naming a pawn: to turn it over, to build, to board a new boat, or for the squid."""

from functools import partial

from skerry.core.contracts.presenter import Choice
from skerry.games.survive.page import marks
from skerry.games.survive.page.menus.destinations import hex_label
from skerry.games.survive.page.menus.menu import Menu, NextStep, pawn_choice
from skerry.games.survive.page.previews import Preview, alike, legal, subjects
from skerry.games.survive.page.taps import tap_of
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.moves import PICK, encode
from skerry.games.survive.rules.pieces import PAWN_NAMES
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import NAMING_BUILDERS
from skerry.games.survive.text import names
from skerry.games.survive.text.status import request


def offer_pawns(menu: Menu, table: Survive, verb: int, pawns: int, kind: str, extra: str = "") -> None:
    """Light the hexes of some pawns. Where a hex has a choice of them, buttons follow."""
    by_hex: dict[int, list[list[int]]] = {}
    for group in alike(table, pawns):
        by_hex.setdefault(table.where[group[0]], []).append(group)
    for hex, groups in by_hex.items():
        note = names.some_pawns([PAWN_NAMES[pawn] for group in groups for pawn in group])
        choice = Choice(tap_of(NAMES[hex]), hex_label(table, hex), note=note)
        if len(groups) == 1:
            menu.play(choice, Preview.of(table, encode(verb, groups[0][0], 0, 0)))
        else:
            menu.lead(choice, partial(pawns_menu, table, verb, groups, menu.question))
        menu.marks.append(marks.target(NAMES[hex], kind, extra))


def pawns_menu(table: Survive, verb: int, groups: list[list[int]], asked: str) -> Menu:
    """A button for each group of one hex."""
    menu = Menu(asked, marks=[marks.ring(NAMES[table.where[groups[0][0]]], "mark-chosen")])
    for group in groups:
        menu.play(pawn_choice(table, group), Preview.of(table, encode(verb, group[0], 0, 0)))
    return menu


def building(preview: Preview) -> NextStep:
    """The builders are all named before any move is played, so that the player can still turn back."""
    while preview.table.phase == NAMING_BUILDERS:
        groups = alike(preview.table, subjects(legal(preview.table, PICK)))
        if len(groups) > 1:
            return partial(builders_menu, preview)
        preview = preview.then(encode(PICK, groups[0][0], 0, 0))
    return preview


def builders_menu(preview: Preview) -> Menu:
    table = preview.table
    menu = Menu(request(table), marks=[marks.ring(NAMES[table.focus], "mark-chosen")])
    for group in alike(table, subjects(legal(table, PICK))):
        menu.offer(pawn_choice(table, group), building(preview.then(encode(PICK, group[0], 0, 0))))
    return menu

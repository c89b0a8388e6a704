"""Who comes along with a pawn, from where it stands or from a hex on its way."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Choice
from skerry.core.language import _, ngettext
from skerry.core.native.bits import bit, has, listed, size
from skerry.games.survive.page import marks
from skerry.games.survive.page.captions import price
from skerry.games.survive.page.menus.menu import Menu, NextStep, pawn_choice
from skerry.games.survive.page.menus.paths import Path
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.page.previews import Preview, alike, legal, subjects
from skerry.games.survive.page.taps import tap_of
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.hands import has_action
from skerry.games.survive.rules.moves import DRAG, RESCUE, encode, subject_of
from skerry.games.survive.rules.pawns import draggable
from skerry.games.survive.rules.table import ACTING, Table


def with_company(path: Path) -> NextStep:
    """The path's moves if nobody can come along, and otherwise the question of who does."""
    return partial(_party_menu, path, 0) if path.passed else path.preview


def go_or_choose_menu(path: Path) -> Menu:
    """For a hex that may have been tapped to choose what is in it. Nothing moves until the player says."""
    place = NAMES[path.hexes[-1]]
    if path.passed:
        menu = _party_menu(path, 0)
    else:
        menu = Menu(_("Go there, or choose what is in that hex?"), marks=_way(path))
        go = Choice("go", _("Go there"), note=price(path.preview), primary=True)
        menu.play(go, path.preview)
        menu.play(replace(go, tap=tap_of(place), primary=False), path.preview)
        menu.marks.append(marks.target(place, "survive-ready"))
    menu.choices.append(Choice("instead", _("Choose that one instead")))
    menu.restarts["instead"] = tap_of(place)
    return menu


def _party_menu(path: Path, party: int) -> Menu:
    table = path.preview.start
    going = _escort(path, party) or path.preview
    menu = Menu(_("Who else comes along?") if party else _("Who comes along?"), marks=_way(path))
    candidates = sum(bit(pawn) for pawn in listed(path.passed & ~party) if _escort(path, party | bit(pawn)))
    alone = size(party | candidates) == 1
    for group in alike(table, candidates):
        note = "" if table.where[group[0]] == path.hexes[0] else _("on the way")
        choice = pawn_choice(table, group, note)
        if alone:
            choice = replace(
                choice, label=_("Bring along"), note=f"{choice.label}, {choice.note}", primary=True
            )
        menu.offer(choice, _joined(path, party | bit(group[0]), candidates))
    most = 0 if alone else _fullest(path, party, candidates)
    label = ngettext("Go with {n} pawn", "Go with {n} pawns", size(party)) if party else _("Go alone")
    menu.play(Choice("go", label, note=price(going), primary=bool(party)), going)
    if size(most & ~party) > 1 or most == party | candidates:
        everyone = most == party | candidates
        label = _("Everyone ({count})", count=size(most)) if everyone else _("Fill the boat")
        note = price(going) if everyone else _("the most valuable first")
        menu.play(Choice("everyone", label, note=note, primary=not party), _escort(path, most) or going)
    return menu


def _fullest(path: Path, party: int, candidates: int) -> int:
    """The party with as many more as can join it, the most valuable first."""
    for pawn in _by_worth(path.preview.start, candidates):
        if _escort(path, party | bit(pawn)):
            party |= bit(pawn)
    return party


def _by_worth(table: Table, pawns: int) -> list[int]:
    return [pawn for group in alike(table, pawns) for pawn in group]


def _joined(path: Path, party: int, candidates: int) -> NextStep:
    """A party sets off as soon as nobody else could join it."""
    if any(_escort(path, party | bit(pawn)) for pawn in listed(candidates & ~party)):
        return partial(_party_menu, path, party)
    return _escort(path, party) or path.preview


def _escort(path: Path, party: int) -> Preview | None:
    """The path with each of the party dragged from where the leader meets it. None unless all get there."""
    preview, brought = Preview.of(path.preview.start), 0
    for move in path.preview.moves:
        if not has(preview.table.on_board, subject_of(move)):
            return None
        led = preview.then(move)
        preview = _drag(led, listed(party))
        brought = subjects(preview.moves[len(led.moves) :])
    return preview if brought == party else None


def _drag_of(pawn: int) -> int:
    return encode(DRAG, pawn, 0, 0)


def _drag(preview: Preview, pawns: Iterable[int]) -> Preview:
    for pawn in pawns:
        if has(draggable(preview.table), pawn):
            preview = preview.then(_drag_of(pawn))
    return preview


def _way(path: Path) -> list[Sprite]:
    places = [NAMES[hex] for hex in path.hexes]
    if path.verb == RESCUE:
        places.append(marks.HAVEN_OF[places[-1]])
    line = [marks.arrow("route", places, "route")] if len(places) > 1 else []
    return [marks.ring(places[0], "mark-chosen"), marks.ring(places[-1], "mark-target"), *line]


def disembarked(preview: Preview, hex: int) -> Preview:
    """A boat's crew lands, in as few actions as may be: each time, whoever can bring the most goes first."""
    while preview.table.phase == ACTING and preview.same_turn and has_action(preview.table):
        crew = preview.table.crew(hex)
        order = _by_worth(preview.table, crew)
        rescues = [move for move in legal(preview.table, RESCUE) if has(crew, subject_of(move))]
        if not rescues:
            break
        rescues.sort(key=lambda move: order.index(subject_of(move)))
        landings = [_drag(preview.then(move), order) for move in rescues]
        preview = max(landings, key=lambda landing: len(landing.moves))
    return preview


def offer_drags(menu: Menu, preview: Preview) -> None:
    """A leader that has just moved can still bring those whom it left behind."""
    if draggable(preview.table):
        choice = Choice("bring", _("Bring a pawn along"), icon=sign("walk"), note=_("free"))
        menu.lead(choice, partial(_drags_menu, preview))


def _drags_menu(preview: Preview) -> Menu:
    table = preview.table
    menu = Menu(_("Who comes along?"), marks=[marks.ring(NAMES[table.follow_hex], "mark-chosen")])
    for group in alike(table, draggable(table)):
        menu.play(pawn_choice(table, group), preview.then(_drag_of(group[0])))
    return menu

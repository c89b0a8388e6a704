"""Who comes along with a pawn, from where it stands or from a hex on its way."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Choice
from skerry.core.language import _, ngettext
from skerry.core.native.bits import bit, has, listed, size
from skerry.games.survive.page import marks
from skerry.games.survive.page.captions import price, sign
from skerry.games.survive.page.menus.menu import Menu, Sequel, pawn_choice
from skerry.games.survive.page.menus.paths import Route
from skerry.games.survive.page.trials import Trial, alike, legal, subjects
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.hands import has_action
from skerry.games.survive.rules.moves import DRAG, RESCUE, encode, subject_of
from skerry.games.survive.rules.pawns import draggable
from skerry.games.survive.rules.table import ACTING, Table


def with_company(route: Route) -> Sequel:
    """The route's moves if nobody can come along, and otherwise the question of who does."""
    return partial(_party_menu, route, 0) if route.passed else route.trial


def second_thoughts(route: Route) -> Menu:
    """For a hex that may have been tapped to choose what is in it. Nothing moves until the player says."""
    place = NAMES[route.hexes[-1]]
    if route.passed:
        menu = _party_menu(route, 0)
    else:
        menu = Menu(_("Go there, or choose what is in that hex?"), marks=_way(route))
        go = Choice("go", _("Go there"), note=price(route.trial), primary=True)
        menu.play(go, route.trial)
        menu.play(replace(go, tap=marks.tap_of(place), primary=False), route.trial)
        menu.marks.append(marks.target(place, "survive-ready"))
    menu.choices.append(Choice("instead", _("Choose that one instead")))
    menu.restarts["instead"] = marks.tap_of(place)
    return menu


def _party_menu(route: Route, party: int) -> Menu:
    table = route.trial.start
    going = _escort(route, party) or route.trial
    menu = Menu(_("Who else comes along?") if party else _("Who comes along?"), marks=_way(route))
    candidates = sum(bit(pawn) for pawn in listed(route.passed & ~party) if _escort(route, party | bit(pawn)))
    alone = size(party | candidates) == 1
    for group in alike(table, candidates):
        note = "" if table.where[group[0]] == route.hexes[0] else _("on the way")
        choice = pawn_choice(table, group, note)
        if alone:
            choice = replace(
                choice, label=_("Bring along"), note=f"{choice.label}, {choice.note}", primary=True
            )
        menu.offer(choice, _joined(route, party | bit(group[0]), candidates))
    most = 0 if alone else _fullest(route, party, candidates)
    label = ngettext("Go with {n} pawn", "Go with {n} pawns", size(party)) if party else _("Go alone")
    menu.play(Choice("go", label, note=price(going), primary=bool(party)), going)
    if size(most & ~party) > 1 or most == party | candidates:
        everyone = most == party | candidates
        label = _("Everyone ({count})", count=size(most)) if everyone else _("Fill the boat")
        note = price(going) if everyone else _("the most valuable first")
        menu.play(Choice("everyone", label, note=note, primary=not party), _escort(route, most) or going)
    return menu


def _fullest(route: Route, party: int, candidates: int) -> int:
    """The party with as many more as can join it, the most valuable first."""
    for pawn in _by_worth(route.trial.start, candidates):
        if _escort(route, party | bit(pawn)):
            party |= bit(pawn)
    return party


def _by_worth(table: Table, pawns: int) -> list[int]:
    return [pawn for group in alike(table, pawns) for pawn in group]


def _joined(route: Route, party: int, candidates: int) -> Sequel:
    """A party sets off as soon as nobody else could join it."""
    if any(_escort(route, party | bit(pawn)) for pawn in listed(candidates & ~party)):
        return partial(_party_menu, route, party)
    return _escort(route, party) or route.trial


def _escort(route: Route, party: int) -> Trial | None:
    """The route with each of the party dragged from where the leader meets it. None unless all get there."""
    trial, brought = Trial.of(route.trial.start), 0
    for move in route.trial.moves:
        if not has(trial.table.on_board, subject_of(move)):
            return None
        led = trial.then(move)
        trial = _drag(led, listed(party))
        brought = subjects(trial.moves[len(led.moves) :])
    return trial if brought == party else None


def _drag_of(pawn: int) -> int:
    return encode(DRAG, pawn, 0, 0)


def _drag(trial: Trial, pawns: Iterable[int]) -> Trial:
    for pawn in pawns:
        if has(draggable(trial.table), pawn):
            trial = trial.then(_drag_of(pawn))
    return trial


def _way(route: Route) -> list[Sprite]:
    places = [NAMES[hex] for hex in route.hexes]
    if route.verb == RESCUE:
        places.append(marks.HAVEN_OF[places[-1]])
    line = [marks.arrow("route", places, "route")] if len(places) > 1 else []
    return [marks.ring(places[0], "mark-chosen"), marks.ring(places[-1], "mark-target"), *line]


def disembarked(trial: Trial, hex: int) -> Trial:
    """A boat's crew lands, in as few actions as may be: each time, whoever can bring the most goes first."""
    while trial.table.phase == ACTING and trial.same_turn and has_action(trial.table):
        crew = trial.table.crew(hex)
        order = _by_worth(trial.table, crew)
        rescues = [move for move in legal(trial.table, RESCUE) if has(crew, subject_of(move))]
        if not rescues:
            break
        rescues.sort(key=lambda move: order.index(subject_of(move)))
        landings = [_drag(trial.then(move), order) for move in rescues]
        trial = max(landings, key=lambda landing: len(landing.moves))
    return trial


def offer_drags(menu: Menu, trial: Trial) -> None:
    """A leader that has just moved can still bring those whom it left behind."""
    if draggable(trial.table):
        choice = Choice("bring", _("Bring a pawn along"), icon=sign("walk"), note=_("free"))
        menu.lead(choice, partial(_drags_menu, trial))


def _drags_menu(trial: Trial) -> Menu:
    table = trial.table
    menu = Menu(_("Who comes along?"), marks=[marks.ring(NAMES[table.follow_hex], "mark-chosen")])
    for group in alike(table, draggable(table)):
        menu.play(pawn_choice(table, group), trial.then(_drag_of(group[0])))
    return menu

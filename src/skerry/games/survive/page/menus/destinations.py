"""Where a chosen pawn, boat or dolphin goes."""

from dataclasses import replace
from functools import partial

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Choice
from skerry.core.language import N_, _, ngettext
from skerry.core.native.bits import size
from skerry.games.survive.art import labels
from skerry.games.survive.page import marks
from skerry.games.survive.page.captions import price, sign
from skerry.games.survive.page.menus.drags import disembarked, second_thoughts, with_company
from skerry.games.survive.page.menus.menu import HEX_OF_TAP, Menu, pawn_choice
from skerry.games.survive.page.menus.movers import Movers
from skerry.games.survive.page.menus.paths import ON_FOOT, Route, Traveller, routes
from skerry.games.survive.page.trials import Trial, alike, legal
from skerry.games.survive.rules.board import NAMES, adjacent, is_landing
from skerry.games.survive.rules.moves import BOARD, FLIP, RIDE, SAIL, SWIM, WALK, encode
from skerry.games.survive.rules.pieces import BLUE, BOAT, DOLPHIN, TERRAIN_NAMES, colour_of
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text.refusals import refusal

GIFTS = (
    N_("A sailor swims on and on, and tows one pawn."),
    N_("An explorer walks two tiles, and brings one pawn."),
    N_("A specialist can climb ashore, and tows one pawn in the water."),
    N_("A porter brings everyone along."),
)
"""What each colour is good at."""
IN_PLACE = {BOARD: ("board", N_("Climb aboard"), "boat"), SWIM: ("jump", N_("Jump into the water"), "swim")}
"""For the moves that stay in one hex: a tap, a label and a symbol."""


def hex_label(table: Survive, hex: int) -> str:
    return labels.ground(NAMES[hex], TERRAIN_NAMES[table.terrain(hex)])


def pawn_menu(table: Survive, pawn: int) -> Menu:
    traveller = Traveller(table.where[pawn], ON_FOOT, pawn)
    found = routes(table, traveller)
    question = _where_to(_(GIFTS[colour_of(pawn)]), found) if found else _("This pawn cannot move now.")
    menu = _journey_menu(table, traveller, question)
    away = [route for route in found if not route.stays]
    boats_first = sorted(away, key=lambda route: (route.rank[:3], route.verb != BOARD))
    overlooked = [route for route in _offer_places(menu, boats_first) if len(route.trial.moves) == 1]
    for route in found:
        if route.stays and len(route.trial.moves) == 1:
            tap, label, symbol = IN_PLACE[route.verb]
            menu.offer(Choice(tap, _(label), icon=sign(symbol), note=price(route.trial)), with_company(route))
    flip = encode(FLIP, pawn, 0, 0)
    if flip in legal(table, FLIP):
        trial = Trial.of(table, flip)
        menu.play(Choice("flip", _("Turn face up"), icon=sign("flip"), note=price(trial)), trial)
    if overlooked:
        choice = Choice("swim", _("Swim beside a boat"), icon=sign("swim"))
        menu.lead(choice, partial(_swim_menu, table, traveller, overlooked))
    return menu


def _swim_menu(table: Survive, traveller: Traveller, found: list[Route]) -> Menu:
    menu = _journey_menu(table, traveller, _("Beside which boat?"))
    _offer_places(menu, found)
    return menu


def boat_menu(table: Survive, hex: int) -> Menu:
    traveller = Traveller(hex, BOAT)
    found = routes(table, traveller)
    menu = _journey_menu(table, traveller, _where_to(_("The boat sets sail."), found))
    landings = [
        route._replace(trial=disembarked(route.trial, route.hexes[-1]), lands_a_crew=True)
        for route in (Route(Trial.of(table), (hex,)), *found)
        if is_landing(route.hexes[-1])
    ]
    landings = [route for route in landings if route.trial.heard("rescue")]
    landings.sort(key=lambda route: (-len(route.trial.heard("rescue")), route.rank))
    _offer_places(menu, found + landings)
    return menu


def dolphin_menu(table: Survive, hex: int) -> Menu:
    """First who rides it, if anybody can."""
    alone = partial(_ride_menu, table, Traveller(hex, DOLPHIN))
    if not table.swimmers(hex):
        return alone()
    menu = Menu(_("Who rides the dolphin?"), marks=[marks.ring(NAMES[hex], "mark-chosen")])
    for group in alike(table, table.swimmers(hex)):
        menu.lead(pawn_choice(table, group), partial(_ride_menu, table, Traveller(hex, DOLPHIN, group[0])))
    menu.lead(Choice("nobody", _("Nobody"), icon=sign("dolphin")), alone)
    return menu


def _ride_menu(table: Survive, traveller: Traveller) -> Menu:
    found = routes(table, traveller)
    menu = _journey_menu(table, traveller, _where_to(_("The dolphin sets off."), found))
    _offer_places(menu, found)
    return menu


def _where_to(opening: str, found: list[Route]) -> str:
    extra = any(route.trial.extra for route in found)
    return opening + " " + (_("Where to? Numbers are actions; “+” is extra.") if extra else _("Where to?"))


def _journey_menu(table: Survive, traveller: Traveller, question: str) -> Menu:
    chosen = marks.ring(NAMES[traveller.hex], "mark-chosen")
    return Menu(question, partial(_out_of_reach, table, traveller), marks=[chosen])


def _offer_places(menu: Menu, found: list[Route]) -> list[Route]:
    """Light each place for the first of the routes that end there. Returns the others."""
    lit: set[str] = set()
    others = []
    taken = Movers(found[0].trial.start).hexes if found else []
    for route in found:
        trial, name = route.trial, NAMES[route.hexes[-1]]
        place = marks.HAVEN_OF[name] if trial.heard("rescue") else name
        if place in lit:
            others.append(route)
            continue
        lit.add(place)
        doubtful = place == name and route.hexes[-1] in taken and not _steps_to_a_boat(route)
        sequel = partial(second_thoughts, route) if doubtful else with_company(route)
        menu.offer(_place_choice(route, place), sequel)
        menu.marks.insert(-1, _place_mark(route, place))  # Under the ring of what moves.
    return others


def _steps_to_a_boat(route: Route) -> bool:
    """A tap on the boat beside a pawn leaves no doubt of what is meant."""
    return len(route.trial.moves) == 1 and route.verb != RIDE and route.trial.start.has_boat(route.hexes[-1])


def _place_mark(route: Route, place: str) -> Sprite:
    trial, hex = route.trial, route.hexes[-1]
    if trial.losses:
        return marks.harmful(place)
    occupied = (
        trial.start.crowds[hex] != 0 if trial.start.is_tile(hex) else not trial.start.is_vacant_sea(hex)
    )
    return marks.destination(place, trial.actions, trial.extra, occupied=occupied)


def _place_choice(route: Route, place: str) -> Choice:
    trial, hex = route.trial, route.hexes[-1]
    if place == NAMES[hex]:
        return Choice(marks.tap_of(place), hex_label(trial.start, hex), note=price(trial))
    choice = Choice(marks.tap_of(place), labels.haven(place), note=price(trial))
    return replace(choice, warning=stranding(size(trial.table.crew(hex)))) if route.lands_a_crew else choice


def stranding(left: int) -> str:
    """What to ask before a landing that leaves so many of the crew behind."""
    if not left:
        return ""
    return ngettext(
        "There are not enough actions to land everybody: {n} pawn will stay aboard.",
        "There are not enough actions to land everybody: {n} pawns will stay aboard.",
        left,
    )


def _out_of_reach(table: Survive, traveller: Traveller, tap: str) -> str:
    """The engine's reason against the first step, where there is one step or none can be made."""
    hex = HEX_OF_TAP.get(tap)
    if hex is None:
        if tap.startswith("safe:"):
            return _("nobody can get from here to that safe island this turn")
        return _("tap a lit hex, or cancel")
    if traveller.kind == ON_FOOT:
        step = encode(WALK if table.is_tile(hex) else SWIM, traveller.pawn, 0, hex)
    elif traveller.kind == BOAT:
        step = encode(SAIL, 0, traveller.hex, hex)
    else:
        step = encode(RIDE, traveller.pawn, traveller.hex, hex)
    steps = traveller.steps(table, traveller.hex)
    if step not in steps and (adjacent(traveller.hex, hex) or not steps):
        return refusal(table, step)
    if traveller.kind == ON_FOOT and table.is_sea(hex) and colour_of(traveller.pawn) != BLUE:
        return _("that is out of reach: only a blue sailor swims more than one hex a turn")
    return _("that is out of reach this turn")

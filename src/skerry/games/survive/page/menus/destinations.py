"""Where a chosen pawn, boat or dolphin goes."""

from dataclasses import replace
from functools import partial

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Choice
from skerry.core.language import N_, _, ngettext
from skerry.core.native.bits import has, size
from skerry.games.survive.art import labels
from skerry.games.survive.page import marks
from skerry.games.survive.page.captions import price
from skerry.games.survive.page.menus.drags import disembarked, go_or_choose_menu, with_company
from skerry.games.survive.page.menus.menu import Menu, pawn_choice
from skerry.games.survive.page.menus.movable import Movable
from skerry.games.survive.page.menus.paths import ON_FOOT, MovingPiece, Path, find_paths
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.page.previews import Preview, alike, legal
from skerry.games.survive.page.taps import HEX_OF_TAP, tap_of
from skerry.games.survive.rules.board import NAMES, adjacent, is_landing
from skerry.games.survive.rules.moves import BOARD, FLIP, RIDE, SAIL, SWIM, WALK, encode
from skerry.games.survive.rules.pieces import BOAT, DOLPHIN, TERRAIN_NAMES, colour_of
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text.refusals import refusal

ABILITIES = (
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
    piece = MovingPiece(table.where[pawn], ON_FOOT, pawn)
    found = find_paths(table, piece)
    has_power = has(table.settings.empowered, pawn)
    ability = _(ABILITIES[colour_of(pawn)]) if has_power else _("In this game its colour has no power.")
    question = _where_to(ability, found) if found else _("This pawn cannot move now.")
    menu = _destination_menu(table, piece, question)
    away = [path for path in found if not path.stays]
    boats_first = sorted(away, key=lambda path: (path.rank[:3], path.verb != BOARD))
    overlooked = [path for path in _offer_places(menu, boats_first) if len(path.preview.moves) == 1]
    for path in found:
        if path.stays and len(path.preview.moves) == 1:
            tap, label, symbol = IN_PLACE[path.verb]
            menu.offer(Choice(tap, _(label), icon=sign(symbol), note=price(path.preview)), with_company(path))
    flip = encode(FLIP, pawn, 0, 0)
    if flip in legal(table, FLIP):
        preview = Preview.of(table, flip)
        menu.play(Choice("flip", _("Turn face up"), icon=sign("flip"), note=price(preview)), preview)
    if overlooked:
        choice = Choice("swim", _("Swim beside a boat"), icon=sign("swim"))
        menu.lead(choice, partial(_swim_menu, table, piece, overlooked))
    return menu


def _swim_menu(table: Survive, piece: MovingPiece, found: list[Path]) -> Menu:
    menu = _destination_menu(table, piece, _("Beside which boat?"))
    _offer_places(menu, found)
    return menu


def boat_menu(table: Survive, hex: int) -> Menu:
    piece = MovingPiece(hex, BOAT)
    found = find_paths(table, piece)
    menu = _destination_menu(table, piece, _where_to(_("The boat sets sail."), found))
    landings = [
        path._replace(preview=disembarked(path.preview, path.hexes[-1]), lands_a_crew=True)
        for path in (Path(Preview.of(table), (hex,)), *found)
        if is_landing(path.hexes[-1])
    ]
    landings = [path for path in landings if path.preview.events_of("rescue")]
    landings.sort(key=lambda path: (-len(path.preview.events_of("rescue")), path.rank))
    _offer_places(menu, found + landings)
    return menu


def dolphin_menu(table: Survive, hex: int) -> Menu:
    """First who rides it, if anybody can."""
    alone = partial(_ride_menu, table, MovingPiece(hex, DOLPHIN))
    if not table.swimmers(hex):
        return alone()
    menu = Menu(_("Who rides the dolphin?"), marks=[marks.ring(NAMES[hex], "mark-chosen")])
    for group in alike(table, table.swimmers(hex)):
        menu.lead(pawn_choice(table, group), partial(_ride_menu, table, MovingPiece(hex, DOLPHIN, group[0])))
    menu.lead(Choice("nobody", _("Nobody"), icon=sign("dolphin")), alone)
    return menu


def _ride_menu(table: Survive, piece: MovingPiece) -> Menu:
    found = find_paths(table, piece)
    menu = _destination_menu(table, piece, _where_to(_("The dolphin sets off."), found))
    _offer_places(menu, found)
    return menu


def _where_to(opening: str, found: list[Path]) -> str:
    extra = any(path.preview.extra for path in found)
    return opening + " " + (_("Where to? Numbers are actions; “+” is extra.") if extra else _("Where to?"))


def _destination_menu(table: Survive, piece: MovingPiece, question: str) -> Menu:
    chosen = marks.ring(NAMES[piece.hex], "mark-chosen")
    return Menu(question, partial(_out_of_reach, table, piece), marks=[chosen])


def _offer_places(menu: Menu, found: list[Path]) -> list[Path]:
    """Light each place for the first of the paths that end there. Returns the others."""
    lit: set[str] = set()
    others = []
    taken = Movable(found[0].preview.start).hexes if found else []
    for path in found:
        preview, name = path.preview, NAMES[path.hexes[-1]]
        place = marks.HAVEN_OF[name] if preview.events_of("rescue") else name
        if place in lit:
            others.append(path)
            continue
        lit.add(place)
        doubtful = place == name and path.hexes[-1] in taken and not _steps_to_a_boat(path)
        next_step = partial(go_or_choose_menu, path) if doubtful else with_company(path)
        menu.offer(_place_choice(path, place), next_step)
        menu.marks.insert(-1, _place_mark(path, place))  # Under the ring of what moves.
    return others


def _steps_to_a_boat(path: Path) -> bool:
    """A tap on the boat beside a pawn leaves no doubt of what is meant."""
    return len(path.preview.moves) == 1 and path.verb != RIDE and path.preview.start.has_boat(path.hexes[-1])


def _place_mark(path: Path, place: str) -> Sprite:
    preview, hex = path.preview, path.hexes[-1]
    if preview.losses:
        return marks.harmful(place)
    occupied = (
        preview.start.crowds[hex] != 0 if preview.start.is_tile(hex) else not preview.start.is_vacant_sea(hex)
    )
    return marks.destination(place, preview.actions, preview.extra, occupied=occupied)


def _place_choice(path: Path, place: str) -> Choice:
    preview, hex = path.preview, path.hexes[-1]
    if place == NAMES[hex]:
        return Choice(tap_of(place), hex_label(preview.start, hex), note=price(preview))
    choice = Choice(tap_of(place), labels.haven(place), note=price(preview))
    return replace(choice, warning=stranding(size(preview.table.crew(hex)))) if path.lands_a_crew else choice


def stranding(left: int) -> str:
    """What to ask before a landing that leaves so many of the crew behind."""
    if not left:
        return ""
    return ngettext(
        "There are not enough actions to land everybody: {n} pawn will stay aboard.",
        "There are not enough actions to land everybody: {n} pawns will stay aboard.",
        left,
    )


def _out_of_reach(table: Survive, piece: MovingPiece, tap: str) -> str:
    """The engine's reason against the first step, where there is one step or none can be made."""
    hex = HEX_OF_TAP.get(tap)
    if hex is None:
        if tap.startswith("safe:"):
            return _("nobody can get from here to that safe island this turn")
        return _("tap a lit hex, or cancel")
    if piece.kind == ON_FOOT:
        step = encode(WALK if table.is_tile(hex) else SWIM, piece.pawn, 0, hex)
    elif piece.kind == BOAT:
        step = encode(SAIL, 0, piece.hex, hex)
    else:
        step = encode(RIDE, piece.pawn, piece.hex, hex)
    steps = piece.steps(table, piece.hex)
    if step not in steps and (adjacent(piece.hex, hex) or not steps):
        return refusal(table, step)
    if piece.kind == ON_FOOT and table.is_sea(hex) and not has(table.settings.sailors, piece.pawn):
        if not table.settings.sailors:
            return _("that is out of reach: in this game nobody swims more than one hex a turn")
        return _("that is out of reach: only a blue sailor swims more than one hex a turn")
    return _("that is out of reach this turn")

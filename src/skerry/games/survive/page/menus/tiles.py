"""Playing a tile from a hand."""

from functools import partial

from skerry.core.contracts.presenter import Choice
from skerry.core.language import _
from skerry.games.survive.page import marks
from skerry.games.survive.page.captions import price, tile_title
from skerry.games.survive.page.explanations import BACKS
from skerry.games.survive.page.menus.destinations import hex_label
from skerry.games.survive.page.menus.menu import Menu
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.page.previews import Preview, legal
from skerry.games.survive.page.taps import HEX_OF_TAP, tap_of
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.moves import PLAY, encode, source_of, subject_of, target_of
from skerry.games.survive.rules.pieces import BACK_NAMES, is_move_tile
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text.refusals import refusal


def tile_choice(table: Survive, tile: int) -> Choice:
    return Choice(f"tile:{BACK_NAMES[tile]}", " ".join(tile_title(table, tile)).strip())


def play_choice(preview: Preview, label: str) -> Choice:
    """The button that plays the tile of a preview."""
    back = BACK_NAMES[subject_of(preview.moves[0])]
    return Choice("play", label, icon=sign(f"back-{back}"), note=price(preview), primary=True)


def tile_menu(table: Survive, tile: int) -> Menu:
    plays = [move for move in legal(table, PLAY) if subject_of(move) == tile]
    preview = Preview.of(table, plays[0])
    if not is_move_tile(tile):
        menu = Menu(_(BACKS[BACK_NAMES[tile]]))
        menu.play(play_choice(preview, _("Play the tile")), preview)
        return menu
    sources = list(dict.fromkeys(map(source_of, plays)))
    if len(sources) == 1:
        return _exile_menu(table, plays, sources[0])
    menu = Menu(_("Tap the creature to send away."), partial(_why_not, table, tile, None))
    for hex in sources:
        choice = Choice(tap_of(NAMES[hex]), hex_label(table, hex), drag=True)
        menu.lead(choice, partial(_exile_menu, table, plays, hex))
        menu.marks.append(marks.target(NAMES[hex], "mark-target"))
    return menu


def _exile_menu(table: Survive, plays: list[int], source: int) -> Menu:
    previews = [Preview.of(table, move) for move in plays if source_of(move) == source]
    asked = _("Send it to any empty sea ({price}).", price=price(previews[0]))
    menu = Menu(asked, partial(_why_not, table, subject_of(plays[0]), source))
    menu.marks.append(marks.ring(NAMES[source], "mark-chosen"))
    for preview in previews:
        hex = target_of(preview.moves[0])
        note = _("the whirlpool swallows it") if preview.losses else ""
        menu.play(Choice(tap_of(NAMES[hex]), hex_label(table, hex), note=note), preview)
        menu.marks.append(marks.target(NAMES[hex], "mark-good" if preview.losses else "survive-open"))
    return menu


def _why_not(table: Survive, tile: int, source: int | None, tap: str) -> str:
    hex = HEX_OF_TAP.get(tap)
    if hex is None:
        return _("tap a lit hex, or cancel")
    return refusal(table, encode(PLAY, tile, hex if source is None else source, hex))

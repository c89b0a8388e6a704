"""The parts of a position that are not on the board: the piles, the hands, the backs and the turn."""

from skerry.core.contracts.editor import Button, Counter, EditorState, Row, SidePanel
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import figure
from skerry.core.kit.editor_tools import counter, tool
from skerry.core.language import _, capitalised, seat_name
from skerry.games.survive.art import labels, pawn_svg
from skerry.games.survive.editor import drafts
from skerry.games.survive.editor.drafts import COLOURS, HELD_TILES
from skerry.games.survive.format.ids import LANDS
from skerry.games.survive.format.read import MOST_OF_A_KIND
from skerry.games.survive.page.captions import pawn_title
from skerry.games.survive.page.panels import PILES
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.rules.pieces import BACKS_IN_THE_BOX, LAST_TURN, MOST_BOATS, PAWN_NAMES
from skerry.games.survive.text import names


def side_panels(state: EditorState) -> list[SidePanel]:
    draft = state.draft
    hands = [_hand(hand, seat) for seat, hand in enumerate(draft["hands"])]
    backs = [_backs(draft, land) for land in LANDS]
    return [
        *(_pile(state, pile) for pile in PILES),
        SidePanel("hands", _("Tiles in hand"), hands, sign("back-wind")),
        SidePanel("backs", _("What the tiles may hide"), backs, sign("back-shark")),
        SidePanel("turn", _("Turn {number}", number=draft["turn"]), [_clock(draft)], sign("die-2")),
    ]


def pawn_button(state: EditorState, name: str) -> Button:
    """It picks the pawn up."""
    pawn = state.draft["pawns"][name]
    place, value = pawn["at"], pawn["value"]
    if place in PILES:
        return tool(
            state, f"pawn:{name}", pawn_title(PAWN_NAMES.index(name), value), figure(pawn_svg(name, value))
        )
    pose = "crew" if pawn["aboard"] else "pawn" if place in state.draft["tiles"] else "swimmer"
    return tool(state, f"pawn:{name}", labels.pawn(name, pose, value), figure(pawn_svg(name, value, pose)))


def _pile(state: EditorState, pile: str) -> SidePanel:
    pawns = drafts.pawns_at(state.draft, pile)
    rows = [Row([_colour_in_pile(state.draft, pile, colour) for colour in COLOURS])]
    if pawns:
        caption = _("Tap one to move it, or to give it its value")
        rows.append(Row([pawn_button(state, name) for name in pawns], caption, wordless=True))
    return SidePanel(pile, f"{_(PILES[pile])}: {len(pawns)}", rows, sign(pile))


def _colour_in_pile(draft: Json, pile: str, colour: str) -> Counter:
    there = [name for name in drafts.pawns_at(draft, pile) if name[0] == colour]

    def put(count: int) -> None:
        if count > len(there):
            drafts.add_pawn(draft, colour, pile)
        else:
            del draft["pawns"][there[-1]]

    most = len(there) + len(drafts.unused_pawns(draft, colour))
    label, icon = capitalised(names.a_pawn(colour)), figure(pawn_svg(colour))
    spent = _("all ten pawns of that colour are in use: move one, or take one away")
    return Counter(f"{pile}:{colour}", label, len(there), range(most + 1), put, icon, spent)


def _hand(hand: list[str], seat: int) -> Row:
    def held(tile: str) -> Counter:
        others = [other for other in hand if other != tile]

        def put(count: int) -> None:
            hand[:] = sorted(others + [tile] * count)

        room = range(MOST_OF_A_KIND - len(others) + 1)
        return Counter(
            f"hand:{seat}:{tile}", names.back(tile), hand.count(tile), room, put, sign(f"back-{tile}")
        )

    return Row([held(tile) for tile in HELD_TILES], seat_name(seat))


def _backs(draft: Json, land: str) -> Row:
    backs, column = draft["backs"][land], LANDS.index(land)
    counters = [
        counter(
            backs, back, names.back(back), range(most[column] + 1), sign(f"back-{back}"), under=f"back:{land}"
        )
        for back, most in BACKS_IN_THE_BOX.items()
        if most[column] or backs.get(back)
    ]
    return Row(counters, _("Under {tile}", tile=names.a_tile(land)))


def _clock(draft: Json) -> Row:
    turn = counter(draft, "turn", _("Turn"), range(1, LAST_TURN + 1))
    return Row([turn, counter(draft, "boats_to_place", _("Boats still to place"), range(MOST_BOATS + 1))])

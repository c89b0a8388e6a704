"""The two ways to begin beside a real board: laying an island that Skerry deals, or tapping in one's own."""

from collections import Counter
from functools import partial

from markupsafe import Markup

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.editor import Button, Editor, EditorState, Layout, Row
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import badge, figure, group, use
from skerry.core.language import N_, _, capitalised
from skerry.games.survive.art import centre, labels, pawn_svg
from skerry.games.survive.editor import drafts
from skerry.games.survive.editor.drafts import COLOURS
from skerry.games.survive.format.ids import LANDS
from skerry.games.survive.page import marks
from skerry.games.survive.page.taps import tap_of
from skerry.games.survive.rules.board import ISLAND, NAMES, RIM, spiral
from skerry.games.survive.rules.deal import TILES_IN_THE_BOX
from skerry.games.survive.rules.pieces import PER_COLOUR, TERRAIN_NAMES
from skerry.games.survive.text import names

SITES = [NAMES[hex] for hex in ISLAND]
"""In reading order."""
AT_A_TIME = 5


def _planted(land: str, colour: str, number: str = "") -> Markup:
    """A tile with its pawn."""
    corner = badge(number, -28, -32, 22, dark=True) if number else ""
    return figure(use(f"survive-{land}") + group(pawn_svg(colour), 0, -2, 0.74) + corner)


def _planted_label(land: str, colour: str) -> str:
    return capitalised(_("{tile} with {pawn}", tile=names.a_tile(land), pawn=names.a_pawn(colour)))


def _colour_at(draft: Json, hex: str) -> str:
    return "".join(name[0] for name in drafts.pawns_at(draft, hex)[:1])


def _is_whole(draft: Json, hex: str) -> bool:
    return hex in draft["tiles"] and bool(_colour_at(draft, hex))


def _outlines(hexes: list[str]) -> list[Sprite]:
    return [marks.ring(hex, "survive-open") for hex in hexes]


def _last_of_all(draft: Json, question: str, places: list[Button]) -> Layout:
    serpents = [marks.ring(hex, "survive-spotted") for hex in draft["serpents"]]
    if serpents:
        question = f"{_('Put a sea serpent on each marked hex.')} {question}"
    return Layout(drafts.scene(draft), question, places, serpents)


def dealing(state: EditorState) -> Layout:
    """S6: the spiral starts from a beach on the rim. `held` counts the tiles that are down."""
    draft = state.draft
    start = next((hex for hex in RIM if draft["tiles"].get(NAMES[hex]) == "beach"), RIM[0])
    order = [NAMES[hex] for hex in spiral(start) if _is_whole(draft, NAMES[hex])]
    down = next((count for count in range(len(order) + 1) if str(count) == state.held), 0)
    if down == len(order):
        return _last_of_all(draft, _("Then you are ready."), [])
    due, later = order[down : down + AT_A_TIME], order[down + AT_A_TIME :]
    laid = draft | {
        "tiles": {hex: land for hex, land in draft["tiles"].items() if hex not in later},
        "pawns": {name: pawn for name, pawn in draft["pawns"].items() if pawn["at"] not in later},
        "serpents": [],
    }
    drawn, steps = _outlines(later), Markup()
    for number, hex in enumerate(due, down + 1):
        land, colour = draft["tiles"][hex], _colour_at(draft, hex)
        label = Sprite(f"number:{hex}", *centre(hex), badge(str(number), -20, -32, 24, dark=True))
        drawn += [marks.ring(hex, "survive-near"), label]
        steps += Markup("<li>{}<span>{}</span></li>").format(
            _planted(land, colour, str(number)), _planted_label(land, colour)
        )
    return Layout(
        drafts.scene(laid),
        _(
            "Lay tiles {first} to {last} of {all}, each with a pawn. Look under neither.",
            first=down + 1,
            last=down + len(due),
            all=len(order),
        ),
        marks=sorted(drawn, key=lambda mark: mark.key.startswith("number")),
        answer=Markup('<ol class="line-up">{}</ol>').format(steps),
        onward=[
            Button("all", _("Show it all"), partial(state.hold, str(len(order)))),
            Button("next", _("Next"), partial(state.hold, str(down + len(due)))),
        ],
        ready=False,
    )


def copying(state: EditorState) -> Layout:
    """One tap says a hex's terrain and colour. `held` is a hex that is being corrected."""
    draft = state.draft
    empty = [hex for hex in SITES if not _is_whole(draft, hex)]
    places = [
        Button(tap_of(hex), labels.ground(hex, draft["tiles"].get(hex, "sea")), partial(_clear, state, hex))
        for hex in SITES
    ]
    if not empty:
        return _last_of_all(draft, _("Tap any tile that is wrong, or start."), places)
    here = state.held if state.held in empty else empty[0]
    gone = _used_up(draft)
    buttons = [
        Button(
            f"{land}:{colour}",
            _planted_label(land, colour),
            None if gone.keys() & {land, colour} else partial(_plant, state, here, land, colour),
            _planted(land, colour),
            why_not=_why_grey([gone[kind] for kind in (land, colour) if kind in gone]),
        )
        for land in LANDS
        for colour in COLOURS
    ]
    return Layout(
        drafts.scene(draft),
        _(
            "What is on the marked hex? Go row by row: this is {number} of {all}.",
            number=len(SITES) - len(empty) + 1,
            all=len(SITES),
        ),
        places,
        [*_outlines([hex for hex in empty if hex != here]), *marks.spotlight(here)],
        caution=_("grey means that the box has no more. To mend a slip, tap its hex") if gone else "",
        palette=[Row(buttons, wordless=True, columns=len(COLOURS))],
        ready=False,
    )


def _used_up(draft: Json) -> dict[str, str]:
    """The terrains and colours of which the box has no more, each with the words that say so."""
    laid = Counter(draft["tiles"].values())
    lands = {
        land: _("{tile} is on {count} hexes already", tile=names.a_tile(land), count=laid[land])
        for land in LANDS
        if laid[land] >= TILES_IN_THE_BOX[TERRAIN_NAMES.index(land)]
    }
    return lands | {
        colour: _("{pawn} is on {count} hexes already", pawn=names.a_pawn(colour), count=PER_COLOUR)
        for colour in COLOURS
        if not drafts.unused_pawns(draft, colour)
    }


def _why_grey(causes: list[str]) -> str:
    if not causes:
        return ""
    return _("{cause}, and the box has no more. If one of them is wrong, tap it", cause=causes[0])


def _clear(state: EditorState, hex: str) -> None:
    state.draft["tiles"].pop(hex, None)
    for name in drafts.pawns_at(state.draft, hex):
        del state.draft["pawns"][name]
    state.hold(hex)


def _plant(state: EditorState, hex: str, land: str, colour: str) -> None:
    _clear(state, hex)
    state.draft["tiles"][hex] = land
    drafts.add_pawn(state.draft, colour, hex)
    state.hold("")


DEALING = Editor(
    key="deal",
    title=N_("Deal me an island"),
    blurb=N_("Skerry shows how to lay it, and then runs the island while you play."),
    glyph="dice",
    begin=drafts.dealt,
    lay_out=dealing,
    leads_to="companion",
)
COPYING = Editor(
    key="copy",
    title=N_("Use the island on my table"),
    blurb=N_("Tap it in, one tap a hex. Skerry then runs it while you play."),
    glyph="phone",
    begin=drafts.open_sea,
    lay_out=copying,
    leads_to="companion",
)

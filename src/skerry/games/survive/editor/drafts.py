"""A position that is being drawn up: reading it, drawing it, and moving its pieces by no rule."""

from collections import Counter

from skerry.core.contracts.artist import Scene
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.options import Options, fresh_seed
from skerry.games.survive import art
from skerry.games.survive.format.ids import FIGURE_KEYS, LANDS, PILES, read_hex, read_pawn_name
from skerry.games.survive.format.options import read_options, settings_of, write_options
from skerry.games.survive.format.read import MOST_OF_A_KIND, read_keys, read_pawn
from skerry.games.survive.format.write import write_position
from skerry.games.survive.rules.board import NAMES, NUMBERS
from skerry.games.survive.rules.deal import set_up
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    DOLPHIN_TILE,
    LAST_TURN,
    MOST_BOATS,
    PAWN_NAMES,
    SEATS_IN_A_BOAT,
)

KINDS = {key: key.removesuffix("s") for key in (*FIGURE_KEYS, "whirlpools")}
"""The lists of hexes in a position, and what each is a list of."""
ALONE_IN_A_HEX = ("boats", "whirlpools")
HELD_TILES = BACK_NAMES[DOLPHIN_TILE:]
COLOURS = "bgry"


def read_draft(field: Field) -> Json:
    given = read_keys(field)
    options = read_options(given["options"])
    draft = {
        "game": "survive",
        "options": write_options(settings_of(options)),
        "turn": given["turn"].whole(1, LAST_TURN),
        "boats_to_place": given["boats_to_place"].whole(0, MOST_BOATS),
        "tiles": {NAMES[read_hex(key)]: LANDS[land.choice(LANDS)] for key, land in given["tiles"].entries()},
        "backs": {
            land: {
                BACK_NAMES[key.choice(BACK_NAMES)]: n.whole(0, MOST_OF_A_KIND) for key, n in backs.entries()
            }
            for land, backs in given["backs"].fields((), {land: {} for land in LANDS}).items()
        },
        "pawns": {PAWN_NAMES[read_pawn_name(key)]: read_pawn(pawn) for key, pawn in given["pawns"].entries()},
        **{key: [NAMES[read_hex(hex)] for hex in given[key].items(MOST_OF_A_KIND)] for key in KINDS},
        "hands": [
            [HELD_TILES[tile.choice(HELD_TILES)] for tile in hand.items(MOST_OF_A_KIND)]
            for hand in given["hands"].items(options["players"])
        ],
    }
    return _seated(draft)


def dealt(options: Options) -> Json:
    return dict(write_position(set_up(settings_of(options), fresh_seed())))


def open_sea(options: Options) -> Json:
    """All of an opening table but the island."""
    return dealt(options) | {"tiles": {}, "pawns": {}}


def refit(draft: Json, options: Options) -> Json:
    """Before the first turn, the starting boats and serpents follow their options."""
    fresh = open_sea(options)
    following = {"boats": "boats_to_place", "serpents": "serpents"} if draft["turn"] == 1 else {}
    changed = [
        key for name, key in following.items() if draft["options"].get(name) != fresh["options"].get(name)
    ]
    return _seated(draft | {key: fresh[key] for key in ("options", *changed)})


def _seated(draft: Json) -> Json:
    """A hand for each seat. The tiles of seats that have left go to the first."""
    players = draft["options"]["players"]
    hands = draft["hands"] + [[] for _seat in range(players)]
    first = [tile for hand in (hands[0], *hands[players:]) for tile in hand]
    return draft | {"hands": [sorted(first)[:MOST_OF_A_KIND], *hands[1:players]]}


def scene(draft: Json) -> Scene:
    """Whoever claims a seat that is not there is drawn in the water."""
    seats = Counter(dict.fromkeys(draft["boats"], SEATS_IN_A_BOAT))
    pawns = {}
    for name, pawn in draft["pawns"].items():
        seats[pawn["at"]] -= pawn["aboard"]
        pawns[name] = pawn | {"aboard": pawn["aboard"] and seats[pawn["at"]] >= 0}
    return art.scene(draft | {"pawns": pawns})


def pawns_at(draft: Json, place: str) -> list[str]:
    return sorted(name for name, pawn in draft["pawns"].items() if pawn["at"] == place)


def has_free_seat(draft: Json, place: str) -> bool:
    crew = sum(draft["pawns"][name]["aboard"] for name in pawns_at(draft, place))
    return place in draft["boats"] and crew < SEATS_IN_A_BOAT


def unused_pawns(draft: Json, colour: str) -> list[str]:
    return [name for name in PAWN_NAMES if name[0] == colour and name not in draft["pawns"]]


def add_pawn(draft: Json, colour: str, place: str) -> None:
    """From the box while it has one, and then from a pile."""
    piled = [name for pile in reversed(PILES.values()) if pile != place for name in pawns_at(draft, pile)]
    spare = unused_pawns(draft, colour) + [name for name in piled if name[0] == colour]
    if not spare:
        raise IllegalMove(_("all ten pawns of that colour are in use: move one, or take one away"))
    draft["pawns"].setdefault(spare[0], {"at": place, "aboard": False, "value": None})
    move_pawn(draft, spare[0], place)


def move_pawn(draft: Json, name: str, place: str) -> None:
    """It takes a seat if there is one."""
    pawn = draft["pawns"][name]
    pawn["aboard"] = False
    pawn.update(at=place, aboard=has_free_seat(draft, place))


def add_figure(draft: Json, key: str, hex: str) -> None:
    if key in ALONE_IN_A_HEX and hex in draft[key]:
        raise IllegalMove(_("there is one on that hex already"))
    if len(draft[key]) >= MOST_OF_A_KIND:
        raise IllegalMove(_("a position holds at most {most} of a kind", most=MOST_OF_A_KIND))
    draft[key] = sorted([*draft[key], hex], key=NUMBERS.__getitem__)


def remove_figure(draft: Json, key: str, hex: str) -> None:
    draft[key].remove(hex)
    for name in pawns_at(draft, hex) if key == "boats" else ():
        draft["pawns"][name]["aboard"] = False


def move_figure(draft: Json, key: str, source: str, target: str) -> None:
    """A boat takes its crew along."""
    if source == target:
        return
    crew = [name for name in pawns_at(draft, source) if key == "boats" and draft["pawns"][name]["aboard"]]
    remove_figure(draft, key, source)
    add_figure(draft, key, target)
    for name in crew:
        move_pawn(draft, name, target)


def erase(draft: Json, hex: str) -> None:
    """Whatever lies on top: a pawn, else a figure, else the tile."""
    figures = [key for key in KINDS if hex in draft[key]]
    if pawns := pawns_at(draft, hex):
        del draft["pawns"][pawns[-1]]
    elif figures:
        remove_figure(draft, figures[-1], hex)
    else:
        draft["tiles"].pop(hex, None)

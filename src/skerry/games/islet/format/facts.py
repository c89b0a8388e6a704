"""What the rules tell, as facts in the names that positions use."""

from skerry.core.facts import Fact, Shape, read_fact
from skerry.core.native.state import RawEvent
from skerry.games.islet.format import ids
from skerry.games.islet.rules.pieces import SEA

_card = ids.CARDS.__getitem__
_tile = ids.TILES.__getitem__
_islet = ids.ISLETS.__getitem__


def _covered(terrain: int) -> str | None:
    return None if terrain == SEA else ids.CARDS[terrain]


_SEAT: Shape = {"seat": int}
_CARD: Shape = {**_SEAT, "card": _card}
_AT_STACK: Shape = {**_SEAT, "cell": ids.write_spot, "tile": _tile, "height": int}
_PAID: Shape = {**_AT_STACK, "paid": ids.write_cards}
_TRIGGER: Shape = {**_SEAT, "sets_end": bool}

SHAPES: dict[str, Shape] = {
    # An Explore.
    "place": _AT_STACK,
    "reward": {**_CARD, "terrain": _card, "covered": _covered},
    "no_reward": _CARD,
    "draw": {**_SEAT, "tile": _tile},
    "discard": {**_CARD, "limit": int},
    # A Move.
    "ashore": _PAID,
    "walk": _PAID,
    "lay": _PAID,
    "tip": {**_SEAT, "cards": ids.write_cards},
    "secure": _CARD,
    "release": _CARD,
    # The end of a turn, and of the game.
    "end": _SEAT,
    "pass": _SEAT,
    "last_egg": _TRIGGER,
    "last_tile": _TRIGGER,
    "finish": {},
    "standstill": {"turns": int},
    # Solo.
    "start": _AT_STACK,
    "toll": {**_SEAT, "tiles": ids.write_tiles},
    "toll_bag": {**_SEAT, "bag": int},
    "jump": _PAID,
    "meet": {**_SEAT, "condition": ids.write_condition, "islet": _islet},
    "reveal": {"condition": ids.write_condition, "islet": _islet},
    "win": {**_SEAT, "bag": int, "tier": int},
    "lose": {**_SEAT, "bag": int, "needed": int},
}
_SECRETS = {"draw": ("tile",)}


def fact(raw_event: RawEvent) -> Fact:
    kind = raw_event[0]
    return read_fact(raw_event, SHAPES[kind], _SECRETS.get(kind, ()))

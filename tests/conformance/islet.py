"""Islet's part of the conformance suite."""

from collections import Counter
from copy import deepcopy

from tests.conformance.trials import Trial
from tests.games.islet.decks import LOPSIDED, TIDE_POOLS, deck_of

DECK, MOST_SECURED, STANDSTILL = 12, 2, 10
RICH = {"water": 2, "sand": 2, "clay": 2, "leaves": 3, "branches": 3, "flowers": 3}
ROW = {"0,0": "water-leaves", "1,0": "water-branches", "2,0": "sand-flowers", "1,1": "sand-leaves"}


def stacks(*islets):
    return {f"{islet}{cell}": {"tile": tile, "height": 2} for islet in islets for cell, tile in ROW.items()}


LAST_EGGS = {
    "game": "islet",
    "tiles": stacks(""),
    "seats": [
        {"bird": "0,0", "reserve": ["clay-leaves"], "cards": RICH, "free_eggs": 2},
        {"bird": "2,0", "reserve": ["sand-leaves"], "cards": {"sand": 2}, "free_eggs": 4},
    ],
    "bag": {"water-leaves": 6, "clay-flowers": 9},
}
STUCK = LAST_EGGS | {"idle": 12, "seats": [{"reserve": [], "free_eggs": 2}] * 2}
SOLO_LAST_EGGS = {
    "game": "islet",
    "tiles": stacks("day:", "night:"),
    "seats": [{"bird": "day:0,0", "reserve": [], "cards": RICH, "free_eggs": 2}],
    "bag": {"water-leaves": 6, "clay-flowers": 9},
    "conditions": {"day": ["c1", "c2"], "night": ["c12"], "deck": ["c3", "c7", "c11"]},
}
SMALL_DECK = deck_of({"any": [{"sea": 2}, {"sand_beside": 1}]}, cards=11) | {"tiles": LOPSIDED}

TRIALS = [
    Trial("two", 1),
    Trial("three", 2, {"players": 3, "chaining": False}),
    Trial("four", 3, {"players": 4, "eggs": 2, "hand_limit": 5, "reserve": 6}),
    Trial("solo", 4, {"players": 1}),
    Trial("easy", 5, {"players": 1, "easy": True, "chaining": False}),
    Trial("last-eggs", 6, position=LAST_EGGS),
    Trial("stuck", 7, position=STUCK),
    Trial("solo-last-eggs", 8, position=SOLO_LAST_EGGS),
    Trial("solo-empty-bag", 9, position=SOLO_LAST_EGGS | {"bag": {"water-leaves": 2}}),
    Trial("own-deck", 10, {"players": 1, "deck": TIDE_POOLS}),
    Trial("own-tiles", 11, {"players": 2, "eggs": 2, "deck": {"tiles": LOPSIDED}}),
    Trial(
        "own-last-eggs", 12, position=SOLO_LAST_EGGS | {"options": {"deck": {"cards": TIDE_POOLS["cards"]}}}
    ),
]
TARGETS = {
    *("place", "walk", "lay", "secure", "release", "discard", "end", "start"),
    *("toll", "jump", "meet", "draw", "reveal"),
    *("toll from the bag", "toll from the reserve"),
    *("ended by a last egg", "ended by the last tile", "ended by a standstill", "one winner", "shared win"),
    *("solo won", "solo lost at a toll", "solo lost at a refill"),
}
SECRET_OUTCOMES = {"draw"}
ANY_ORDER_FROM = {"walk": 2, "jump": 2, "lay": 1, "toll": 1}
NOTATION = r"-?\d+,-?\d+|\bc\d+\b"
DIGESTS = [
    (1, {}, "4b15a909dc2a4430"),
    (2**127 + 1, {"players": 4, "chaining": False}, "3bebaf4ab401a0b1"),
    (3, {"players": 1}, "d047e2d42e5bb225"),
    (4, {"players": 1, "deck": SMALL_DECK}, "8ccad854729b6f52"),
]

_KEENNESS = {"lay": 100, "place": 4, "jump": 2, "walk": 2}


def weight(view, move):
    return _KEENNESS.get(move.split()[0], 1)


def disguises(position, seat):
    """Each rival with one tile of their reserve exchanged for another from the bag."""
    for rival, holdings in enumerate(position["seats"]):
        others = sorted(position["bag"].keys() - holdings["reserve"][:1])
        if rival != seat and holdings["reserve"] and others:
            twin, given = deepcopy(position), holdings["reserve"][0]
            twin["seats"][rival]["reserve"][0] = others[0]
            twin["bag"] = dict(Counter(position["bag"]) + Counter([given]) - Counter(others[:1]))
            yield twin


def landmarks(match):
    moves, position = [step.entry for step in match.steps], match.view(None)
    winners, seats = match.result["winners"], position["seats"]
    for move in moves:
        if move.startswith("toll"):
            yield "toll from the bag" if move == "toll bag" else "toll from the reserve"
    if len(seats) == 1:
        yield (
            "solo won"
            if winners
            else "solo lost at a refill"
            if moves[-1] == "end"
            else "solo lost at a toll"
        )
        return
    yield "one winner" if len(winners) == 1 else "shared win"
    if position["idle"] == STANDSTILL * len(seats):
        yield "ended by a standstill"
    elif any(not seat["free_eggs"] and not seat["secured"] for seat in seats):
        yield "ended by a last egg"
    else:
        yield "ended by the last tile"


def check_census(start, position):
    _check_tiles(start, position)
    held = Counter()
    for number, seat in enumerate(position["seats"]):
        held.update(seat["cards"])
        held.update(seat["secured"])
        assert max(seat["secured"].values(), default=0) <= MOST_SECURED
        # Between a `lay` and its `release`, the egg is on the islet and its card is still secured.
        awaiting_release = position.get("pending", {}).get("phase") == "releasing" and _plays(
            position, number
        )
        assert _eggs(position, number) == _eggs(start, number) + awaiting_release
    assert all(0 < count <= DECK for count in held.values())
    if "conditions" in position:
        cards = [card for pile in position["conditions"].values() for card in pile]
        assert Counter(cards) <= Counter(card for pile in start["conditions"].values() for card in pile)


def _check_tiles(start, position):
    """Only the toll takes tiles out of a position, three at a time."""
    missing = _tiles(start) - _tiles(position)
    assert missing in (range(0, _tiles(start), 3) if len(position["seats"]) == 1 else [0])
    assert position.get("boxed", 0) <= sum(position["bag"].values())
    assert Counter(position["bag"]) <= Counter(start["bag"])
    assert all(position["tiles"][cell]["height"] >= stack["height"] for cell, stack in start["tiles"].items())


def _tiles(position):
    stacked = sum(stack["height"] for stack in position["tiles"].values())
    return stacked + sum(len(seat["reserve"]) for seat in position["seats"]) + sum(position["bag"].values())


def _eggs(position, number):
    seat = position["seats"][number]
    laid = sum(stack["egg"] == number for stack in position["tiles"].values())
    return laid + seat["free_eggs"] + sum(seat["secured"].values())


def _plays(position, number):
    return (position["turn"] - 1) % len(position["seats"]) == number


def worth_tapping(view, legal, prompt, taps):
    """All paths lead to the same tolls, so one is followed there."""
    paths = [tap for tap in taps if "toll bag" in legal and tap.startswith(("cell", "go", "lay"))]
    return [tap for tap in taps if tap not in paths[:-1]]

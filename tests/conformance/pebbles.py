"""The toy game's part of the conformance suite."""

from tests.conformance.trials import Trial

TRIALS = [
    Trial("two", 1),
    Trial("three", 2, {"players": 3}),
    Trial("both-burst", 3, position={"game": "pebbles", "pouches": [8, 9], "turn": 7}),
]
TARGETS = {"take", "pass", "handful", "somebody won", "all burst"}
SECRET_OUTCOMES = {"handful"}
ANY_ORDER_FROM = {}
NOTATION = r"handful \d"
DIGESTS = [(1, {}, "92998f056592a3b7")]


def weight(view, move):
    return 2 if move == "take" else 1


def disguises(position, seat):
    """Each rival with a pebble more or fewer, until the pouches are opened."""
    pouches = position["pouches"]
    for rival, count in enumerate(pouches):
        if rival != seat:
            yield position | {"pouches": [*pouches[:rival], count ^ 1, *pouches[rival + 1 :]]}


def landmarks(match):
    yield "somebody won" if match.result["winners"] else "all burst"


def check_census(start, position):
    """A pouch never loses a pebble, and a turn adds at most three."""
    gains = [now - then for now, then in zip(position["pouches"], start["pouches"], strict=True)]
    assert min(gains) >= 0
    assert sum(gains) <= 3 * (position["turn"] - start["turn"])

"""Survive's part of the conformance suite."""

import re
from collections import Counter

from skerry import games
from skerry.games.survive.rules.pieces import PAWN_NAMES
from tests.conformance.trials import Trial

PAWN_VALUES = Counter([1, 1, 1, 2, 2, 3, 3, 4, 5, 6])
HELD = ["dolphin", "wind", "move-serpent", "move-shark", "move-whale", "repel-shark", "repel-whale"]
BACKS = ["shark", "whale", "boat", "whirlpool", "volcano", *HELD]
MOST_BOATS, SEATS, LAST_TURN = 12, 3, 100


def pawns(**places):
    return {pawn: {"at": hex} for hex, names in places.items() for pawn in names.split()}


NEARLY_SAFE = {
    "game": "survive",
    "tiles": {"G6": "mountain"},
    "pawns": pawns(C1="b0 g0 y0", L10="r0", K11="b1"),
    "boats": ["C1"],
}
SHIPYARD = {
    "game": "survive",
    "options": {"players": 2},
    "tiles": {"F4": "forest", "F5": "forest", "F6": "beach", "G5": "mountain"},
    "pawns": pawns(F4="r0 r1 b0 b1 b2 g0 g1 y0 y1 y2", F5="r2 b3 b4 g2 g3 y3", E4="b5 g5", G7="y5"),
    "boats": ["E7", "H6"],
    "sharks": ["D4", "H9"],
    "whales": ["E9"],
    "serpents": ["A1"],
    "dolphins": ["E4"],
    "hands": [HELD, HELD],
}
SQUIDS = {
    "game": "survive",
    "options": {"squid": "blind", "hunters": "all", "powers": "none", "actions": 1, "extra_actions": 0},
    "pawns": {
        f"{colour}{n}": {"at": hex, "aboard": True}
        for colour, hex in (("b", "G5"), ("r", "G7"))
        for n in range(3)
    },
    "boats": ["G5", "G7"],
    "squids": ["G5", "G7"],
}
OUT_OF_TIME = {"game": "survive", "turn": LAST_TURN - 1, "pawns": pawns(G6="g0 y0")}

TRIALS = [
    Trial("default", 1),
    Trial("two", 2, {"players": 2, "boats": 4, "sinking": "random"}),
    Trial("three", 3, {"players": 3, "hunters": "all"}),
    Trial("four", 4, {"players": 4, "boats": 8, "volcano": "whirlpool"}),
    Trial("five", 5, {"players": 5, "actions": 5, "extra_actions": 0, "serpents": 9}),
    Trial(
        "six", 6, {"players": 6, "boats": 1, "sinking": "random", "hunters": "all", "volcano": "whirlpool"}
    ),
    Trial("strict", 10, {"boats": 8, "flips": "tiles", "squid": "blind", "powers": "gy", "build_cost": 2}),
    Trial("squids", 11, position=SQUIDS),
    Trial("nearly-safe", 7, position=NEARLY_SAFE),
    Trial("shipyard", 8, position=SHIPYARD),
    Trial("out-of-time", 9, position=OUT_OF_TIME),
]
TARGETS = {
    *("boat", "walk", "board", "swim", "rescue", "drag", "sail", "ride"),
    *("flip", "build", "pick", "play", "sink", "squid", "end"),
    *("value", "roll", "back", "creature"),
    *(f"back {back}" for back in BACKS),
    *(f"play {tile}" for tile in HELD),
    *(f"creature {face}" for face in ("serpent", "shark", "whale", "squid", "dolphin", "boat")),
    *(f"roll {face}" for face in "123D"),
    *("won", "lost", "ended by the volcano", "ended by the last turn", "ended with the board empty"),
}
SECRET_OUTCOMES = set()
ANY_ORDER_FROM = {}
NOTATION = r"\b([bgry]\d|[A-M]\d\d?)\b"
DIGESTS = [
    (1, {}, "423c1faa974b419e"),
    (
        2**127 + 1,
        {"players": 3, "boats": 6, "sinking": "random", "hunters": "all", "volcano": "whirlpool"},
        "606f4a99c9502c57",
    ),
]

_KEENNESS = {"rescue": 50, "build": 50, "drag": 4, "board": 3, "play": 2, "end": 2, "swim": 0.5}


def weight(view, move):
    return _KEENNESS.get(move.split()[0], 1)


def disguises(position, seat):
    """There are none: what lies face down is in no position."""
    return []


def landmarks(match):
    moves = [step.entry for step in match.steps]
    position = match.view(None)
    yield from (
        " ".join(move.split()[:2]) for move in moves if move.startswith(("back", "play", "creature", "roll"))
    )
    yield "won" if match.result["winners"] else "lost"
    if "back volcano" in moves and position["options"]["volcano"] == "ends":
        yield "ended by the volcano"
    else:
        yield "ended by the last turn" if position["turn"] == LAST_TURN else "ended with the board empty"


def check_census(start, position):
    _check_pawns(start, position)
    assert position["tiles"].items() <= start["tiles"].items()
    tiles = Counter(position["tiles"].values())
    for terrain, backs in position["backs"].items():
        assert Counter(backs) <= Counter(start["backs"][terrain])
        assert sum(backs.values()) >= tiles[terrain]
    turned = _unseen_backs(start) - _unseen_backs(position)
    assert turned.total() <= len(start["tiles"]) - len(position["tiles"])
    assert _held(position) <= _held(start) + turned

    sources = {
        "sharks": "shark",
        "whales": "whale",
        "squids": "whale",
        "dolphins": "dolphin",
        "serpents": None,
    }
    for figures, back in sources.items():
        assert len(position[figures]) <= len(start[figures]) + turned[back]
        assert not set(position[figures]) & set(position["tiles"])
    assert len(set(position["boats"])) == len(position["boats"]) <= MOST_BOATS


def _check_pawns(start, position):
    assert position["pawns"].keys() == start["pawns"].keys()
    for colour in "bgry":
        shown = [pawn["value"] for name, pawn in position["pawns"].items() if name[0] == colour]
        assert Counter(filter(None, shown)) <= PAWN_VALUES
    crews = Counter(pawn["at"] for pawn in position["pawns"].values() if pawn["aboard"])
    assert crews <= Counter(position["boats"] * SEATS)


def _unseen_backs(position):
    return sum(map(Counter, position["backs"].values()), Counter())


def _held(position):
    return Counter(tile for hand in position["hands"] for tile in hand)


def situation(match):
    return match.state.phase, match.state.follow_up


def rare_moments():
    """A new boat with too many swimmers for it, and a shark that can be repelled."""
    position = {
        "game": "survive",
        "tiles": {"F4": "beach", "F5": "beach"},
        "pawns": pawns(F4="b0 b1 g0 y0") | {"r0": {"at": "F4", "value": 6}},
        "sharks": ["F2"],
        "hands": [["repel-shark"]],
    }
    for back in ("boat", "shark"):
        match = games.match_from_position(position, manual=True)
        match.play("end", "roll 1", "sink F4", f"back {back}")
        yield match


def worth_tapping(view, legal, prompt, taps):
    """Far places and large parties add no first move."""
    start = next((tap for tap in prompt.taps if tap.startswith("hex:")), None)
    steps = (move.split()[1:] for move in legal if move.startswith(("walk", "board", "swim")))
    ways = [(view["pawns"][pawn]["at"], hex) for pawn, hex in steps]
    ways += [move.split()[1:3] for move in legal if move.startswith(("sail", "ride"))]
    near = {f"hex:{end}" for origin, end in ways if f"hex:{origin}" == start}
    in_party = any(choice.tap == "go" for choice in prompt.choices)
    return [tap for tap in taps if (not start or tap in near if tap.startswith("hex:") else not in_party)]


def commits_to_no_more(moves):
    """Only a boat's builders are named all at once."""
    return len(moves) == 1 or moves[0].startswith(("build", "pick"))


def looks(view, move):
    """A move with its pawn replaced by all that a player can see of it."""
    pending = view.get("pending", {})

    def seen(found):
        name = found[0]
        number = PAWN_NAMES.index(name)
        sailor = name[0] == "b" and "b" in view["options"].get("powers", "bgry")
        tired = not sailor and pending.get("have_swum", 0) >> number & 1
        return str((name[0], view["pawns"][name], bool(tired), pending.get("rider") == number))

    return re.sub(r"\b[bgry]\d\b", seen, move)

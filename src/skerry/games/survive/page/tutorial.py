"""The guided first game: two turns on what is left of an island."""

from skerry.core.contracts.presenter import Lesson, Tutorial
from skerry.core.language import N_

_START = {
    "game": "survive",
    "tiles": {
        **dict.fromkeys(("D3", "F3", "G3"), "beach"),
        **dict.fromkeys(("D4", "D5", "E4", "E6", "F4", "F6", "G4", "H4", "H5"), "forest"),
        **dict.fromkeys(("E5", "F5", "G5"), "mountain"),
    },
    "pawns": {
        pawn: {"at": hex}
        for pawn, hex in {"b0": "D3", "r1": "D3", "r0": "F3", "y0": "F4", "g0": "F6", "y1": "G3"}.items()
    },
    "boats": ["E2"],
    "serpents": ["B1", "C11", "G6", "K1", "L10"],
    "whales": ["I1"],
}

_LESSONS = (
    Lesson(
        N_(
            "The island is sinking, and six people are still on it. Get them to a safe island, in any "
            "corner. Each is worth 1 to 6 points: you win if the saved are worth more than the dead."
        ),
        taps=("safe:NW",),
    ),
    Lesson(
        N_(
            "You have 3 actions a turn, and may move any pawn. Tap the green explorer, then the yellow "
            "porter's tile, and go there. Most pawns walk one tile for an action; explorers walk two."
        ),
        ("walk g0 F4",),
        ("hex:F6", "hex:F4", "go"),
    ),
    Lesson(
        N_("Nobody knows what a pawn is worth until it is turned over. Tap the red one, and turn it over."),
        ("flip r0",),
        ("hex:F3", "flip"),
        ("value r0 6",),
    ),
    Lesson(
        N_("A 6! Any value above 1 lets you turn over a neighbour for free. Try the porter on the beach."),
        ("flip y1",),
        ("hex:G3",),
        ("value y1 1",),
    ),
    Lesson(
        N_(
            "A 1 ends the chain. Now the porters' gift: they bring any number of pawns along, for free. "
            "Walk the other porter to the red 6, and bring the explorer."
        ),
        ("walk y0 F3", "drag g0"),
        ("hex:F4", "pawn:y0", "hex:F3", "pawn:g0"),
    ),
    Lesson(
        N_(
            "Your 3 actions are spent. You may take extra ones, but each adds 1 to the island's power. "
            "This one is worth it: take the porter to the boat, with everyone."
        ),
        ("board y0 E2", "drag g0", "drag r0"),
        ("hex:F3", "pawn:y0", "hex:E2", "everyone"),
    ),
    Lesson(
        N_("End your turn. The island rolls a die for its power, and adds your extra action."),
        ("end",),
        ("end",),
        ("roll 1",),
    ),
    Lesson(
        N_(
            "Power 2: two tiles sink. Blue arrows mark those that can go, beaches first, and you choose. "
            "Start with the empty one."
        ),
        ("sink F3",),
        ("hex:F3",),
        ("back wind",),
    ),
    Lesson(
        N_(
            "Every tile hides something: that one was a wind, to keep. Now somebody must get wet. "
            "This is why you turn pawns over: risk the one that is worth only 1."
        ),
        ("sink G3",),
        ("hex:G3",),
        ("back shark", "creature whale"),
    ),
    Lesson(
        N_(
            "A shark lay under it! Then a die sent this whale hunting, as many hexes as the power. Whales "
            "wreck boats, sharks eat swimmers, and serpents do both."
        ),
        taps=("hex:G1",),
    ),
    Lesson(
        N_(
            "Red dots show what a creature could reach this turn. Time to flee! The first tile that you "
            "play in a turn is free: play the wind."
        ),
        ("play wind",),
        ("tile:wind", "play"),
    ),
    Lesson(
        N_(
            "Tap the boat, then the safe island. You need only say where to go: the route is found for "
            "you, and the number on it is its cost in actions."
        ),
        ("sail E2 D1", "sail D1 C1", "rescue y0", "drag r0", "drag g0"),
        ("hex:E2", "safe:NW"),
    ),
    Lesson(
        N_(
            "Three saved! To learn what anything does, hold your finger or the pointer on it. A red "
            "specialist, say, can build a boat in a forest, at the cost of some lives."
        ),
        taps=("hex:D3",),
    ),
    Lesson(
        N_(
            "After the beaches the forests sink, and more creatures hunt. Last come the mountains, and under "
            "one is the volcano, which kills everybody still on the board. Do not linger."
        ),
        taps=("hex:F5",),
    ),
    Lesson(
        N_(
            "Pawns swim only one hex a turn, but a blue sailor swims on and on, and tows a friend. "
            "Take the sailor to the safe island with the specialist. Then comes the count."
        ),
        (
            *("swim b0 C3", "drag r1", "swim b0 C2", "drag r1"),
            *("swim b0 C1", "drag r1", "rescue b0", "drag r1"),
        ),
        ("hex:D3", "pawn:b0", "safe:NW", "pawn:r1"),
        ("value b0 3", "value g0 2", "value r1 4", "value y0 2"),
    ),
)

TUTORIAL = Tutorial("first", N_("Your first escape"), _START, _LESSONS)

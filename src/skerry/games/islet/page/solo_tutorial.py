"""The guided first solo game: one egg by day and one by night, with the best tier at stake."""

from skerry.core.contracts.presenter import Lesson, Tutorial
from skerry.core.language import N_
from skerry.games.islet.format.ids import TILES
from skerry.games.islet.rules.deal import HEXAGON

_ISLETS = {
    "day": ("sand-flowers", "sand-leaves", "clay-flowers", "clay-leaves", "water-leaves", "sand-branches"),
    "night": (
        "water-branches",
        "clay-flowers",
        "sand-leaves",
        "sand-flowers",
        "clay-branches",
        "water-flowers",
    ),
}
_START = {
    "game": "islet",
    "options": {"eggs": 2},
    "tiles": {
        f"{islet}:{x},{y}": {"tile": tile}
        for islet, tiles in _ISLETS.items()
        for (x, y), tile in zip(HEXAGON, tiles, strict=True)
    },
    "seats": [
        {
            "reserve": ["clay-leaves", "water-branches", "water-flowers", "water-leaves"],
            "cards": {"leaves": 1, "branches": 2},
            "free_eggs": 2,
        }
    ],
    "bag": dict.fromkeys(TILES, 2) | dict.fromkeys(TILES[:4], 3),
    "conditions": {"day": ["c1", "c13"], "night": ["c2"], "deck": ["c5", "c8", "c11"]},
}

_LESSONS = (
    Lesson(
        N_(
            "Alone, you race the bag: lay all your eggs before it runs out. In this short game you have "
            "two eggs, and a few cards to start with."
        ),
        taps=("eggs", "bag"),
    ),
    Lesson(
        N_("There is a day islet and a night islet. Your bird starts on any tile: take this one."),
        ("start day:0,0",),
        ("cell:day:0,0",),
    ),
    Lesson(
        N_(
            "An egg must meet a condition card of its islet. This one asks for water, at height 2 or more. "
            "These cards are Skerry's own, not those of the box."
        ),
        taps=("condition:c1",),
    ),
    Lesson(
        N_(
            "Build that spot by exploring. The first tile goes in the sea, and earns its terrain. The next "
            "goes on top of a neighbour: water on sand earns branches."
        ),
        ("place water-flowers day:1,-1", "place water-branches day:1,0"),
        ("tile:water-flowers", "cell:day:1,-1", "tile:water-branches", "cell:day:1,0"),
    ),
    Lesson(
        N_("A star marks a tile that meets a card. End your turn, and watch the bag refill your reserve."),
        ("end",),
        ("end",),
        ("draw clay-flowers", "draw sand-leaves"),
    ),
    Lesson(
        N_(
            "You have 1 water card for the step, and 3 branches for the nest. Tap the green egg. "
            "Every Move also costs a toll of three tiles: take them from the bag."
        ),
        ("toll bag", "walk day:1,0 water", "lay branches branches branches"),
        ("cell:day:1,0", "toll:bag"),
    ),
    Lesson(
        N_("As a reward, a spare egg secures a card: it pays once in every turn, and stays. Take water."),
        ("secure water",),
        ("secure:water",),
    ),
    Lesson(
        N_(
            "Each egg uses up one card that it met, and new cards come only to the other islet. "
            "This egg meets both, so you choose."
        ),
        ("meet c1",),
        ("meet:c1",),
        ("reveal c11",),
    ),
    Lesson(
        N_(
            "So you must cross over. A bird jumps to an identical tile on the other islet, for 1 card of its "
            "terrain. The toll is paid, so jump now, with your secured water."
        ),
        ("jump night:0,0 water", "end"),
        ("move", "cell:night:0,0", "go", "end"),
    ),
    Lesson(
        N_(
            "You explore only where your bird is. The new card asks for height 2 or more, with no egg "
            "beside it. Build that, and end your turn."
        ),
        ("place clay-leaves night:1,-1", "place water-leaves night:1,0", "end"),
        ("tile:clay-leaves", "cell:night:1,-1", "tile:water-leaves", "cell:night:1,0", "end"),
        ("draw sand-branches", "draw sand-flowers"),
    ),
    Lesson(
        N_(
            "The tiles left in the bag rank a win, and 15 is just enough for tier 1, the best. If the bag "
            "cannot refill your reserve or pay a toll, you lose."
        ),
        taps=("tier", "bag"),
    ),
    Lesson(
        N_(
            "Water and clay stand in for your third leaves card, so you can lay. This time, spare the bag: "
            "pay the toll from your reserve, and tap the one tile that you keep."
        ),
        (
            "toll clay-flowers sand-branches sand-flowers",
            *("walk night:1,0", "lay water clay leaves leaves", "release water"),
        ),
        ("cell:night:1,0", "toll:reserve", "tile:sand-leaves"),
    ),
    Lesson(
        N_("Tier 1! The easy game has six eggs, and the full game ten. Lay several for each toll if you can.")
    ),
)

FIRST_SOLO = Tutorial("solo", N_("Your first solo game"), _START, _LESSONS, names=(N_("Duck"),))

"""The guided first game: a race to two eggs against one rival."""

from skerry.core.contracts.presenter import Lesson, Tutorial
from skerry.core.language import N_
from skerry.games.islet.format.ids import TILES

_START = {
    "game": "islet",
    "options": {"eggs": 2},
    "tiles": {
        "0,0": {"tile": "sand-leaves", "height": 2},
        "1,0": {"tile": "sand-flowers"},
        "2,0": {"tile": "clay-flowers"},
        "0,1": {"tile": "water-flowers", "height": 3},
        "1,1": {"tile": "clay-branches", "height": 2},
        "2,1": {"tile": "sand-branches"},
    },
    "seats": [
        {"reserve": ["sand-leaves", "water-branches", "water-flowers", "water-leaves"], "free_eggs": 2},
        {
            "reserve": ["clay-leaves", "sand-branches", "sand-flowers", "water-leaves"],
            "cards": {"leaves": 2},
            "free_eggs": 2,
        },
    ],
    "bag": dict.fromkeys(TILES, 5),
}

_LESSONS = (
    Lesson(
        N_(
            "You are the yellow duck, and you want more eggs on the islet than the white egret. "
            "In this short game you have two eggs each."
        ),
        taps=("seat:0",),
    ),
    Lesson(
        N_(
            "Every tile is a terrain (water, sand or clay) with a nest on it (leaves, branches or flowers). "
            "This one is sand, with a nest of flowers."
        ),
        taps=("cell:1,0",),
    ),
    Lesson(
        N_("Birds need cards, and you earn them by exploring. Pick this water tile, and put it in the sea."),
        ("place water-leaves 1,-1",),
        ("tile:water-leaves", "cell:1,-1"),
    ),
    Lesson(
        N_(
            "That earned a water card. Now stack a tile on a neighbour. Two different terrains earn a "
            "nest card: water and sand make branches, whatever nests they show."
        ),
        ("place water-branches 1,0",),
        ("tile:water-branches", "cell:1,0"),
    ),
    Lesson(
        N_(
            "The numbers are heights. Go on while each tile lands beside the last, and higher. "
            "Climb twice more, for more branches."
        ),
        ("place water-flowers 0,0", "place sand-leaves 0,1"),
        ("tile:water-flowers", "cell:0,0", "tile:sand-leaves", "cell:0,1"),
    ),
    Lesson(
        N_("Four tiles, four cards. End your turn: your reserve refills, and the egret plays."),
        ("end",),
        ("end",),
        (
            *("draw clay-branches", "draw clay-leaves", "draw sand-branches", "draw water-branches"),
            *(
                "place clay-leaves 3,0",
                "place water-leaves 2,0",
                "end",
                "draw clay-flowers",
                "draw sand-leaves",
            ),
        ),
    ),
    Lesson(
        N_(
            "In a turn you either explore or move. A step onto a terrain costs 1 card of it, and an egg "
            "costs 3 of its nest. Move your bird to the nest of branches, and lay."
        ),
        ("walk 1,0 water", "lay branches branches branches"),
        ("move", "cell:1,0", "lay"),
    ),
    Lesson(
        N_(
            "Your first egg! As a reward, a spare egg secures a card of your choice: it pays once in "
            "every turn, and you keep it. Take sand, and end your turn."
        ),
        ("secure sand", "end"),
        ("secure:sand", "end"),
        ("walk 3,0 clay", "lay leaves leaves leaves", "secure leaves", "end"),
    ),
    Lesson(
        N_(
            "The egret has laid too. Your next nest is this one, of flowers. It is on water, like your bird, "
            "so the walk is free. You only need 3 flowers cards."
        ),
        taps=("cell:0,0",),
    ),
    Lesson(
        N_("Sand and clay make flowers. Put clay in the sea, then clay on sand, then sand on clay."),
        ("place clay-leaves 3,1", "place clay-branches 2,1", "place sand-branches 1,1", "end"),
        (
            "tile:clay-leaves",
            "cell:3,1",
            "tile:clay-branches",
            "cell:2,1",
            "tile:sand-branches",
            "cell:1,1",
            "end",
        ),
        (
            *("draw sand-flowers", "draw water-leaves", "draw clay-flowers"),
            *("place sand-flowers 4,0", "end", "draw water-flowers"),
        ),
    ),
    Lesson(
        N_(
            "Only 2 flowers cards? Terrains can stand in: your clay and your secured sand make the third. "
            "Likewise, two equal terrains pay for a step onto another."
        ),
        taps=("card:clay", "secured:sand"),
    ),
    Lesson(
        N_(
            "A green egg marks each nest that you can pay for, and one tap walks there and lays. "
            "With no free egg left, this one comes off your secured card."
        ),
        ("walk 0,0", "lay sand clay flowers flowers", "release sand"),
        ("cell:0,0",),
    ),
    Lesson(
        N_(
            "That was your last egg, so this round is the last. Most eggs wins, and the highest eggs "
            "break a tie. End your turn."
        ),
        ("end",),
        ("end",),
        ("place sand-branches 4,1", "end", "draw clay-leaves"),
    ),
    Lesson(N_("You win! A real game has ten eggs each, and you keep 8 cards at most after exploring.")),
)

FIRST_GAME = Tutorial("first", N_("Your first game"), _START, _LESSONS, names=(N_("Duck"), N_("Egret")))

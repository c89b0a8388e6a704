import random
import re

import pytest

import skerry
from skerry.games.islet.format import ids
from tests.games.islet.positions import MODES, played, position, random_game, row, seat, solo, stack

STRIP = row("water-leaves", "water-flowers", "sand-leaves", "clay-branches")
LAY = "lay leaves leaves leaves"
TILES = ["sand-flowers"] * 3


def strip(*rivals, bird="0,0", **fields):
    return position(STRIP, seat(bird, **fields), *map(seat, rivals))


def exploring(*stacks, rival=None):
    """After `place sand-flowers -1,0`, the first of these stacks is next."""
    return position(row(*stacks), seat(reserve=TILES), seat(rival))


FIRST = "place sand-flowers -1,0"
RINGED = position(dict.fromkeys(["-1,0", "1,0", "0,1"], stack("sand-leaves")) | row("water-leaves"))
OVER_THE_LIMIT = strip(reserve=TILES, cards={"clay": 8}, secured={"water": 1}) | {"bag": {}}
SOLO_LAYER = solo(cards={"leaves": 3})
MET = ["toll bag", LAY, "secure sand"]

# A position, then moves of which the last is refused, and why.
REFUSALS = [
    (strip(), ["fly 1,0"], "a move starts with end, place, draw, discard, walk, lay, secure or release, not"),
    (strip(), ["toll bag"], '"toll" is a move of the solo game only'),
    (strip(), ["place 1,0"], 'this move is written "place TILE CELL"'),
    (strip(), ["end now"], 'this move is written "end"'),
    (strip(), ["walk there"], 'expected a cell such as "1,0", not "there"'),
    (strip(), ["walk 2,0 gold"], 'not "gold"'),
    (strip(), ["lay" + " sand" * 40], "nothing costs that many cards"),
    (solo(), ["toll sand-leaves"], 'written "toll TILE TILE TILE" or "toll bag"'),
    (strip(), ["place sand-leaves -1,0"], "you have no sand-leaves tile in your reserve"),
    (strip(reserve=TILES), ["place sand-flowers 1,0"], "the first tile of an Explore goes in the sea"),
    (strip(reserve=TILES), ["place sand-flowers 9,9"], "must share an edge with another tile"),
    (strip(reserve=TILES), [FIRST, "place sand-flowers 4,0"], "only the first tile"),
    (strip(reserve=TILES), [FIRST, "place sand-flowers 1,0"], "beside the one that you just placed"),
    (strip(reserve=TILES), [FIRST, "place sand-flowers 0,0"], "cannot cover a bird"),
    (exploring("water-leaves", rival="0,0"), [FIRST, "place sand-flowers 0,0"], "cannot cover a bird"),
    (exploring(stack("water-leaves", egg=0)), [FIRST, "place sand-flowers 0,0"], "cannot cover an egg"),
    (
        exploring(stack("water-leaves", 2), "sand-leaves"),
        [FIRST, "place sand-flowers 0,0", "place sand-flowers 1,0"],
        "higher than the last, at height 3, and this one would be at 2",
    ),
    (strip(reserve=TILES), [FIRST, "walk 1,0"], "this turn is an Explore"),
    (strip(reserve=TILES), ["walk 1,0", FIRST], "this turn is a Move"),
    (strip(reserve=TILES), [FIRST, "end", "end"], "a tile must be drawn"),
    (strip(reserve=TILES), [FIRST, "end", "draw sand-leaves"], "no sand-leaves tile is left in the bag"),
    (strip(), ["draw clay-leaves"], "tiles are drawn only at the end of an Explore"),
    (strip(cards={"clay": 1}), ["discard clay"], "you discard only after an Explore"),
    (OVER_THE_LIMIT, [FIRST, "end", "end"], "first discard down to the hand limit"),
    (OVER_THE_LIMIT, [FIRST, "end", "discard leaves"], "you have no leaves card"),
    (OVER_THE_LIMIT, [FIRST, "end", "discard water"], "a secured card cannot be discarded"),
    (strip(), ["walk -1,0"], "there is no tile there"),
    (strip(), ["walk 0,0"], "your bird is already there"),
    (strip(cards={"water": 1}), ["walk 1,0 water"], "walking within a patch is free"),
    (strip(cards={"clay": 1}), ["walk 3,0 clay"], "that patch does not touch your bird's"),
    (RINGED, ["walk 0,0 water"], "only on a patch that touches the sea"),
    (strip(), ["walk 2,0"], "entering sand costs sand, water + water or clay + clay"),
    (strip(cards={"clay": 1}), ["walk 2,0 clay clay"], "you are short of 1 clay card"),
    (
        strip(cards={"water": 1}, secured={"sand": 1}),
        ["walk 2,0 sand", "walk 1,0 water", "walk 2,0 sand"],
        "a secured card pays only once a turn",
    ),
    (strip("2,0", cards={"sand": 1}), ["walk 2,0 sand"], "the bird of Player 2 is there"),
    (strip("1,0"), ["walk 1,0", "end"], "you cannot end your turn where the bird of Player 2 is"),
    (strip("1,0"), ["walk 1,0", LAY], "you cannot lay where the bird of Player 2 is"),
    (strip(bird=None), [LAY], "must come ashore"),
    (strip(free_eggs=0), [LAY], "you have no eggs left"),
    (strip(cards={"leaves": 6}), [LAY, "secure sand", LAY], "there is already an egg"),
    (
        strip() | {"options": {"chaining": False}},
        ["lay water water water leaves leaves"],
        "exactly three units of leaves, each paid with leaves or water + clay",
    ),
    (strip(cards={"leaves": 1}), [LAY], "you are short of 2 leaves cards"),
    (strip(cards={"leaves": 3}), [LAY, "end"], "first secure a card"),
    (strip(cards={"leaves": 3}, secured={"sand": 2}), [LAY, "secure sand"], "already have two secured sand"),
    (strip(cards={"leaves": 3, "sand": 12}), [LAY, "secure sand"], "the sand deck is empty"),
    (strip(), ["secure sand"], "only just after laying a free egg"),
    (strip(cards={"leaves": 3}, secured={"sand": 1}, free_eggs=0), [LAY, "end"], "first release"),
    (strip(cards={"leaves": 3}, secured={"sand": 1}, free_eggs=0), [LAY, "release clay"], "no secured clay"),
    (solo(None), ["toll bag"], "first choose the tile where your bird starts"),
    (solo(None), ["start day:2,0"], "there is no tile there"),
    (solo(), ["start day:1,0"], "your bird has already started"),
    (solo(), ["end"], "a solo turn starts by placing a tile, or by paying the toll"),
    (solo(reserve=TILES), ["place sand-flowers night:2,0"], "only on the islet where your bird is"),
    (solo(reserve=TILES[:2]), ["toll " + " ".join(TILES)], "too few sand-flowers tiles"),
    (solo(), ["toll bag", "toll bag"], "already paid the toll"),
    (solo(), ["toll bag", "walk night:0,0"], "which takes a jump"),
    (solo(), ["toll bag", "jump day:1,0"], "a jump goes to the other islet"),
    (solo(), ["toll bag", "jump night:1,0 water"], "the same terrain and nest as your bird's tile"),
    (solo(), ["toll bag", "jump night:0,0 water"], "you are short of 1 water card"),
    (solo("night:0,0"), ["toll bag", LAY], "meets none of the condition cards"),
    (SOLO_LAYER, [*MET, "meet c2"], "does not meet that condition"),
    (SOLO_LAYER, [*MET, "meet c4"], "not on your bird's islet"),
    (SOLO_LAYER, [*MET, "meet c1", "reveal c2"], "not in the deck"),
]


@pytest.mark.parametrize(("start", "moves", "reason"), REFUSALS, ids=[reason for *_, reason in REFUSALS])
def test_a_refusal_gives_the_real_reason_and_changes_nothing(start, moves, reason):
    game = played(start, *moves[:-1])
    before = game.position()
    with pytest.raises(skerry.IllegalMove, match=re.escape(reason)):
        game.play(moves[-1])
    assert game.position() == before


def test_a_move_may_be_typed_loosely():
    start = solo(reserve=["water-leaves", "clay-flowers", "sand-leaves"], cards={"leaves": 2, "clay": 1})
    start["seats"][0]["secured"] = {"water": 1}
    game = played(start, "TOLL  water-leaves sand-leaves Clay-Flowers", " lay leaves clay leaves water")
    assert game.moves == ["toll clay-flowers sand-leaves water-leaves", "lay water clay leaves leaves"]
    assert played(solo(None), "start Night : 1, 0").moves == ["start night:1,0"]


def any_move(rng, solo):
    cell = f"{rng.choice(['day:', 'night:']) if solo else ''}{rng.randint(-2, 4)},{rng.randint(-1, 2)}"
    tile, card, condition = rng.choice(ids.TILES), rng.choice(ids.CARDS), f"c{rng.randint(1, 13)}"
    price = " ".join([card] * rng.randint(0, 3))
    return rng.choice(
        [
            *["end", "toll bag", f"place {tile} {cell}", f"draw {tile}", f"toll {tile} {tile} {tile}"],
            *[f"walk {cell} {price}", f"jump {cell} {price}", f"lay {price}", f"start {cell}"],
            *[f"{verb} {card}" for verb in ("discard", "secure", "release")],
            *[f"{verb} {condition}" for verb in ("meet", "reveal")],
        ]
    ).strip()


@pytest.mark.parametrize("options", MODES, ids=str)
def test_every_unlisted_move_has_a_reason(options):
    rng = random.Random(0)
    for match in random_game(options, 1):
        listed = {*match.legal_moves(), *match.chances()}
        for move in sorted({any_move(rng, options["players"] == 1) for _ in range(12)} - listed):
            with pytest.raises(skerry.IllegalMove, match=r'^[a-z"][^{}]+[^.]$'):
                match.read(move)

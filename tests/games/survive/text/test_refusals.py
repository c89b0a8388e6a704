import pytest

import skerry
from tests.games.survive.positions import aboard, table

SHORE = {"F3": "beach", "F4": "beach", "F5": "forest", "F6": "forest"}
PAWNS = {
    "b3": "F3",
    "g0": "F3",
    "y0": "F3",
    "r0": "F5",
    "y1": "D1",
    "b0": aboard("E2"),
    "r1": "saved",
    "r2": "dead",
    "g1": {"at": "F4", "value": 3},
}
SPENT = ["walk b3 F4", "walk b3 F3"] * 4 + ["walk b3 F4"]
SINKING = ["end", "roll 1"]


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        (["swim y0 F2"], "swim y0 F1", "y0 has already swum this turn"),
        ([], "walk b3 F5", "b3 can move only to an adjacent hex"),
        ([], "walk g0 F6", "g0 can cross one tile and no more"),
        ([], "walk b3 F3", "b3 is already there"),
        ([], "walk b3 F2", "F2 is sea, not a tile"),
        ([], "swim b3 F4", "F4 is a tile, not sea"),
        ([], "board b3 F2", "F2 has no boat"),
        (["board y0 E2", "drag b3"], "drag g0", "the boat at E2 is full"),
        ([], "walk b0 F3", "cannot go back to the island"),
        ([], "swim b0 D1", "only into the water of its own hex"),
        ([], "board y1 E2", "only the boat in its own hex"),
        ([], "walk y1 F3", "only a red specialist"),
        ([], "rescue y1", "y1 is not in a landing hex"),
        ([], "flip r1", "r1 is already safe"),
        ([], "flip r2", "r2 is dead"),
        ([], "flip r3", "r3 is not in this game"),
        ([], "flip g1", "g1 is already face up"),
        ([], "drag g0", "nobody who can drag"),
        (["walk y0 F4"], "drag r0", "r0 is not in the place that the leader left"),
        ([], "sail E2 C1", "an adjacent hex"),
        ([], "ride D1 C1", "D1 has no dolphin"),
        ([], "build F3", "only in a forest"),
        ([], "build F6", "needs a red specialist"),
        ([], "build F5", "add up to exactly 6"),
        ([], "play dolphin", "nobody holds the tile “Dolphin”"),
        ([], "play repel-shark", "only in the island's phase"),
        ([], "play move-serpent B1 D1", "no pawn, boat, creature or dolphin"),
        ([], "play move-serpent A1 A2", "A1 does not have a sea serpent"),
        (SPENT, "walk b3 F3", "no action is left"),
        (["end"], "flip b3", "cannot be done now. Roll the number die"),
        (SINKING, "sink F5", "now it must be a beach"),
        ([*SINKING, "sink F4"], "back volcano", "no “Volcano” is left to be found under a beach"),
        (["flip b3"], "value g0 1", "the pawn being turned over is b3"),
        ([], "fly b3", 'not "fly"'),
        ([], "walk b3", 'write this move as "walk PAWN HEX"'),
        ([], "walk b3 Z9", 'expected a hex of the board, such as G6, not "z9"'),
    ],
)
def test_a_refusal_gives_the_reason_and_changes_nothing(moves, move, reason):
    hands = [["move-serpent", "repel-shark"]]
    game = table(PAWNS, moves, tiles=SHORE, boats=["E2"], serpents=["B1"], hands=hands)
    before = game.position()
    with pytest.raises(skerry.IllegalMove, match=reason):
        game.play(move)
    assert (game.position(), game.moves) == (before, moves)

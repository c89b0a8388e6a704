"""Events, questions, verdicts and names."""

import re

import pytest

from skerry.core.game import match_of
from skerry.core.language import Voice, speaking
from skerry.games.islet.format.facts import SHAPES
from skerry.games.islet.ruleset import RULESET
from skerry.games.islet.text.names import condition_text
from tests.games.islet.positions import MODES, played, position, random_game, row, seat, solo, stack

LAY = "lay leaves leaves leaves"
EXPLORER = position(None, seat(reserve=["sand-leaves", "clay-flowers"]), bag={"clay-leaves": 1})
LAST_EGG = {"cards": {"leaves": 2}, "secured": {"leaves": 1}, "free_eggs": 0}
NO_SAND = position(None, seat(reserve=["sand-leaves"]), seat(cards={"sand": 12}))
EXPLORE = ["place sand-leaves 1,0", "place clay-flowers 0,0", "end", "draw clay-leaves"]

# A position, then moves, and the events of the last.
EVENTS = [
    (
        EXPLORER,
        EXPLORE[:1],
        "Player 1 placed a sand-leaves tile in the sea at 1,0. "
        "Player 1 took a sand card, because a tile in the sea gives its terrain.",
    ),
    (
        EXPLORER,
        EXPLORE[:2],
        "Player 1 stacked a clay-flowers tile on 0,0, at height 2. "
        "Player 1 took a leaves card, the nest that clay makes on water.",
    ),
    (EXPLORER, EXPLORE, "Player 1 drew a clay-leaves tile. The bag is empty, so the next round is the last."),
    (
        NO_SAND,
        EXPLORE[:1],
        "Player 1 placed a sand-leaves tile in the sea at 1,0. "
        "Player 1 took nothing, because the sand deck is empty.",
    ),
    (
        position(None, seat("0,0", **LAST_EGG)),
        [LAY],
        "Player 1 laid an egg on 0,0 (water, height 1), paying 3 leaves cards. "
        "Of that payment, Player 1 keeps 1 leaves card: a secured card pays by tipping its egg.",
    ),
    (
        position(None, seat("0,0", **LAST_EGG)),
        [LAY, "release leaves"],
        "Player 1 had no free egg, so it came off a secured leaves card, which returns to its deck. "
        "Player 1 has no eggs left, so this round is the last.",
    ),
    (
        position(idle=19),
        ["end"],
        "Player 1 passed. The game is over: 20 turns in a row have passed with no new tile or egg.",
    ),
    (
        solo(cards={"clay": 2}),
        ["toll bag", "jump night:0,0 clay clay"],
        "Player 1 jumped to the same tile on the other islet, "
        "night:0,0 (water, height 1), paying 2 clay cards.",
    ),
    (
        solo(cards={"leaves": 3}),
        ["toll bag", LAY, "secure sand", "meet c1", "reveal c10"],
        "Condition c10 was revealed on the night islet.",
    ),
    (
        solo(**LAST_EGG),
        ["toll bag", LAY, "release leaves"],
        "Player 1 had no free egg, so it came off a secured leaves card, which returns to its deck. "
        "The last egg is laid and the game is won, with 3 tiles left in the bag: tier 5.",
    ),
    (solo(table={"boxed": 4}), ["toll bag"], "The game is lost: 3 tiles had to be taken, and the bag has 2."),
]


@pytest.mark.parametrize(("start", "moves", "text"), EVENTS, ids=[moves[-1] for _, moves, _ in EVENTS])
def test_events_say_what_happened_and_why(start, moves, text):
    assert " ".join(map(str, played(start, *moves[:-1]).play(moves[-1]))) == text


def test_a_draw_is_secret_to_its_seat():
    match = match_of(played(EXPLORER, *EXPLORE))
    heard = [RULESET.words(match.facts(match.steps[-1], listener)[0]) for listener in (0, 1, None)]
    assert heard == ["Player 1 drew a clay-leaves tile.", *["Player 1 drew a tile."] * 2]


def test_every_kind_of_fact_is_worded_in_both_languages_without_coordinates():
    matches = [list(random_game(options, 1))[-1] for options in MODES]
    matches += [match_of(played(start, *moves)) for start, moves, _ in EVENTS]
    facts = [fact for match in matches for step in match.steps for fact in match.facts(step, 0)]
    assert {fact.kind for fact in facts} == SHAPES.keys()
    for fact in facts:
        texts = set()
        for language in ("en", "es"):
            with speaking(Voice(language, names=("Ana",) * 4, notation=False)):
                texts.add(RULESET.words(fact))
        assert len(texts) == 2
        assert all(re.fullmatch(r"[A-Z][^{}]+\.", text) for text in texts)
        assert not any(re.search(r"\d,-?\d|None|\bc\d", text) for text in texts)


def finished(*heights):
    eggs = [stack("water-leaves", height, owner) for owner, own in enumerate(heights) for height in own]
    return position(row(*eggs), *[seat()] * len(heights), turn=13, last_turn=12)


@pytest.mark.parametrize(
    ("start", "text"),
    [
        (finished([5], [1, 1]), "Player 2 wins with 2 eggs on the islet, more than anybody else."),
        (finished([3], [2]), "have 1 egg each. Player 1 wins with the highest egg, at height 3 against 2."),
        (
            finished([4, 3, 1], [2, 2, 2], [4, 3, 2]),
            "Player 3, Player 1 and Player 2 have 3 eggs each. Player 3 and Player 1 are level on the "
            "2 highest, and Player 3 wins on the next: height 2 against 1.",
        ),
        (
            finished([3, 1], [3, 2], [3, 1], [3, 1]),
            "Player 2, Player 1, Player 3 and Player 4 have 2 eggs each. "
            "Their highest egg is level, and Player 2 wins on the next: height 2 against 1.",
        ),
        (finished([1], [2], [3]), "Player 3, Player 1 and Player 2 have 1 egg each. Player 3 wins with the"),
        (finished([2], [1], [2], [1]), "Player 2 and Player 4 have as many, but lose on height."),
        (finished([2], [2], [2]), "Player 1, Player 2 and Player 3 share the win"),
        (finished([2], [1], [2]), "Player 1 and Player 3 share the win, with 1 egg each at the same height."),
        (position(idle=20), "no new tile or egg. Nobody laid an egg, so everybody shares the win."),
        (solo(free_eggs=0), "with 6 tiles left in the bag: tier 4. These condition cards are Skerry's own"),
    ],
)
def test_the_verdict_explains_the_result(start, text):
    assert text in RULESET.verdict(match_of(played(start)).state)


@pytest.mark.parametrize(
    ("start", "moves", "text"),
    [
        (solo(), [], "Player 1 may explore by placing a tile, or pay the toll to move the bird."),
        (
            position(None, seat(reserve=["sand-leaves"], cards={"clay": 9}), bag={}),
            ["place sand-leaves 1,0", "end"],
            "Player 1 must discard 2 cards.",
        ),
        (
            position(row("water-leaves", "water-leaves"), seat("0,0"), seat("1,0")),
            ["walk 1,0"],
            "Player 1 must walk on, because another bird is on this cell.",
        ),
    ],
)
def test_the_question_says_what_is_due(start, moves, text):
    assert RULESET.question(match_of(played(start, *moves)).state) == text


@pytest.mark.parametrize(
    ("card", "islet", "english", "spanish"),
    [
        ("c1", "day", "On water, at height 2 or more", "En agua, a altura 2 o más"),
        ("c7", "night", "At height 1, with no sea beside it", "A altura 1, sin mar al lado"),
        ("c10", "day", "With sea on exactly 2 sides", "Con mar por exactamente 2 lados"),
        ("c10", "night", "In a patch of 4 or more cells", "En una zona de 4 o más casillas"),
        ("c11", "day", "Beside 1 or more eggs", "Junto a 1 o más huevos"),
    ],
)
def test_a_condition_is_worded_from_its_tests(card, islet, english, spanish):
    settings = match_of(played(solo())).state.settings
    assert condition_text(settings, card, islet) == english
    with speaking(Voice("es")):
        assert condition_text(settings, card, islet) == spanish

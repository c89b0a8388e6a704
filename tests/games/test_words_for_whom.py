"""Words tell the truth, and say "you" only to the person who is meant."""

import random
import re

import pytest

import skerry
from skerry import games
from skerry.core.contracts.puzzle import SOLVER
from skerry.core.game import match_of
from skerry.core.language import Voice, speaking
from tests.bots.test_bots import played
from tests.games.survive.positions import position

PAGE = Voice(names=("Ann", "Bo", "Cy"), notation=False)
TO_THE_READER = re.compile(r"\byour?\b|^(choose|place|pick|roll|turn over|end the)\b|\?", re.IGNORECASE)


def words_of(html):
    return re.sub(r"<[^>]*>", " ", html)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("survive", {"players": 3, "boats": 4}),
        ("survive", {"players": 2, "sinking": "random"}),
        ("islet", {"players": 3}),
        ("islet", {"players": 1}),
    ],
)
def test_what_everybody_is_told_is_said_to_nobody_in_particular(game, options):
    match, rng = match_of(skerry.new_game(game, seed=2, **options)), random.Random(2)
    while not match.over and len(match.steps) < 1500:
        match.play(rng.choice(match.legal_moves()))
    with speaking(PAGE):
        for step, state in match.history():
            for line in (match.ruleset.question(state), *map(match.ruleset.words, match.facts(step, None))):
                assert not TO_THE_READER.search(line)


def test_a_waiting_player_is_told_whose_actions_are_left_and_the_terminal_asks_the_mover():
    state = match_of(
        skerry.from_position(position({"b0": {"at": "C1"}}, options={"players": 2}, turn=2))
    ).state
    with speaking(PAGE):
        assert games.ruleset("survive").question(state) == "Bo has 3 actions left."
        assert games.terminal("survive").request(state) == "You have 3 actions left."


@pytest.mark.parametrize("mode", ["survive-calm", "islet-2", "islet-solo"])
def test_a_watcher_is_not_told_that_they_won(mode):
    match = match_of(played(mode, "greedy"))
    presenter, view = games.presenter(match.ruleset.name), match.view(None)
    assert match.result["winners"] or mode == "islet-solo"
    with speaking(PAGE):
        panel = presenter.panel(view)
        shown = [presenter.ending(view, match.result), panel.status, panel.hand, panel.details]
        assert not re.search(r"(?i)\byour?\b", " ".join([*shown, match.ruleset.verdict(match.state)]))


def test_the_solo_log_names_no_card_by_a_number_that_the_page_never_shows():
    match = match_of(played("islet-solo", "greedy"))
    facts = [fact for step in match.steps for fact in match.facts(step, 0) if "condition" in fact.data]
    with speaking(PAGE):
        assert {re.sub("day|night", "*", match.ruleset.words(fact)) for fact in facts} == {
            "Ann met a condition card on the * islet, and that card leaves the game.",
            "A new condition card was revealed on the * islet.",
        }


def test_a_red_pawn_that_climbs_ashore_did_not_come_from_another_tile():
    match = match_of(skerry.from_position(position({"r0": {"at": "F2"}}, tiles={"F3": "beach"})))
    (step,) = match.play("walk r0 F3")
    with speaking(PAGE):
        assert match.ruleset.words(match.facts(step, 0)[0]) == "A red specialist stepped onto a tile."


@pytest.mark.parametrize(
    ("volcano", "backs", "warned"),
    [("ends", {"volcano": 1}, True), ("whirlpool", {"volcano": 1}, False), ("ends", {"shark": 1}, False)],
)
def test_the_volcano_is_warned_of_only_where_it_can_erupt(volcano, backs, warned):
    start = {
        "game": "survive",
        "options": {"volcano": volcano},
        "pawns": {"b0": {"at": "F3"}},
        "tiles": {"F3": "mountain"},
        "backs": {"mountain": backs},
    }
    view, presenter = skerry.from_position(start).view(0), games.presenter("survive")
    for text in (presenter.prompt(view, []).question, presenter.explain(view, "hex:F3")):
        assert ("volcano" in text) == warned


@pytest.mark.parametrize("puzzle", games.puzzles("survive"), ids=lambda puzzle: puzzle.key)
def test_no_puzzle_warns_of_the_volcano(puzzle):
    view, presenter = skerry.from_position(puzzle.position()).view(SOLVER), games.presenter("survive")
    texts = [
        presenter.prompt(view, []).question,
        *(presenter.explain(view, f"hex:{hex}") for hex in view["tiles"]),
    ]
    assert "volcano" not in " ".join(texts)


@pytest.mark.parametrize(
    "ruling",
    [
        "The choice of the tile is yours",
        "Only one creature of the kind moves",
        "The chain may cross water",
        "Any group that makes exactly 6 may build",
        "A dolphin may change riders",
        "only a boat or a safe island counts as getting off",
        "These two faces give you free moves",
        "do not steer round whirlpools",
    ],
)
def test_our_rulings_are_marked_as_ours(ruling):
    rules = games.presenter("survive").rulebook_html()
    boxes = re.findall(r"<aside.*?</aside>", rules, re.DOTALL)
    assert ruling in " ".join(words_of("".join(boxes)).split())
    assert "as written" not in rules.lower()

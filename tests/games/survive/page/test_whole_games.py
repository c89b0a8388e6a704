"""Over seeded games: taps reach every legal move and no illegal one, and any tap gets an answer."""

import random
import re
from functools import cache

import pytest

from skerry import games
from skerry.core.game import match_of
from skerry.core.language import LANGUAGES, Voice, speaking
from skerry.games.survive.format.pending import PHASE_NAMES
from skerry.games.survive.format.read import sample_state
from skerry.games.survive.page.prompts import first_menu
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.pieces import BACK_NAMES, PAWN_NAMES
from skerry.games.survive.rules.table import FLIPPING
from tests.conformance.survive import NOTATION, TRIALS
from tests.conformance.trials import play
from tests.games.survive.page.tapping import PRESENTER, Seat, land

DECISIONS = PHASE_NAMES[:FLIPPING]
OF_EACH_KIND = 4
CHECKED_IN_FULL = 25
STRAY_TAPS = ["", "hex:", "hex:Z9", "tile:volcano", "pawn:b0", "<b>", "safe:NW", "stage", "back:x", "go"]


@cache
def moments():
    """A few moments of each phase and follow-up."""
    crowd = Seat(
        {"F4": "b0 b1 g0 r0=6 y0"}, tiles=land(beach="F4 F5"), sharks=["F2"], hands=[["repel-shark"]]
    )
    sunk = crowd.after("end", "roll 1", "sink F4").match
    matches = [sunk.copy(), sunk.copy()]
    matches[0].play("back boat")
    matches[1].play("back shark")
    matches += [match_of(stop) for trial in TRIALS for stop in play("survive", trial).stops[:-1]]
    kinds = {}
    for match in matches:
        kinds.setdefault((match.state.phase, match.state.follow_up), []).append(match)
    rng = random.Random(1)
    return [match for alike in kinds.values() for match in rng.sample(alike, min(len(alike), OF_EACH_KIND))]


def moments_of(phase):
    found = [match for match in moments() if PHASE_NAMES[match.state.phase] == phase]
    assert found
    return found


def offers(menu, aims, start=None):
    """The choices that play moves. Far places and large parties add no first move, and are left out."""
    for choice in menu.choices:
        on_board = choice.tap.startswith("hex:")
        if choice.moves:
            yield choice
        elif on_board and not start:
            yield from offers(menu.further[choice.tap](), aims, choice.tap)
        elif (start, choice.tap) in aims or not (on_board or any(each.tap == "go" for each in menu.choices)):
            yield from offers(menu.further[choice.tap](), aims, start)


def steps_of_movers(view, legal):
    """The taps of the hex where each move of a pawn, boat or dolphin starts, and of that where it ends."""
    steps = (move.split()[1:] for move in legal if move.startswith(("walk", "board", "swim")))
    ways = [(view["pawns"][pawn]["at"], hex) for pawn, hex in steps]
    ways += [move.split()[1:3] for move in legal if move.startswith(("sail", "ride"))]
    return {(f"hex:{start}", f"hex:{end}") for start, end in ways}


def looks(view, move):
    """A move with its pawn replaced by all that a player can see of it."""
    pending = view.get("pending", {})

    def seen(found):
        name = found[0]
        number = PAWN_NAMES.index(name)
        tired = name[0] != "b" and pending.get("have_swum", 0) >> number & 1
        return str((name[0], view["pawns"][name], bool(tired), pending.get("rider") == number))

    return re.sub(r"\b[bgry]\d\b", seen, move)


@pytest.mark.parametrize("phase", DECISIONS)
def test_taps_reach_exactly_the_legal_moves(phase):
    rng = random.Random(2)
    for match in moments_of(phase):
        view, legal = match.view(match.to_move), match.legal_moves()
        menu = first_menu(sample_state(view))
        batches = [choice.moves for choice in offers(menu, steps_of_movers(view, legal))]

        assert {batch[0] for batch in batches} <= set(legal)
        alone = [batch[0] for batch in batches if len(batch) == 1 or batch[0].startswith(("build", "pick"))]
        assert {looks(view, move) for move in alone} == {looks(view, move) for move in legal}
        for batch in rng.sample(batches, min(len(batches), CHECKED_IN_FULL)):
            match.copy().play(*batch)


@pytest.mark.parametrize("phase", DECISIONS)
def test_every_tap_is_taken_or_refused_with_a_reason(phase):
    rng = random.Random(3)
    for match in moments_of(phase)[:OF_EACH_KIND]:
        view = match.view(match.to_move)
        opening = PRESENTER.prompt(view, [])
        starts = [choice.tap for choice in opening.choices if not choice.moves]
        for taps in ([], rng.sample(starts, min(len(starts), 1))):
            offered = {choice.tap for choice in PRESENTER.prompt(view, taps).choices}
            places = [f"hex:{hex}" for hex in rng.sample(NAMES, 5)]
            for tap in sorted({*STRAY_TAPS[::2], *places, f"tile:{rng.choice(BACK_NAMES)}"} - offered):
                answer = PRESENTER.prompt(view, [*taps, tap])
                assert bool(answer.refusal) == (list(answer.taps) == taps), (taps, tap)


def play_by_taps(match, rng):
    """Tap at random to the end, and gather every text that a player would read."""
    texts = []
    while not match.over:
        view = match.view(match.to_move)
        moves, taps = tuple(filter(None, [PRESENTER.forced(view)])), []
        while not moves:
            asked = PRESENTER.prompt(view, [*taps, rng.choice(STRAY_TAPS[:3])])
            choice = rng.choice(asked.choices)
            assert len({choice.tap for choice in asked.choices}) == len(asked.choices)
            texts += [asked.question, asked.refusal, PRESENTER.explain(view, choice.tap)]
            texts += [f"{each.label} {each.note} {each.warning}" for each in asked.choices]
            moves, taps = choice.moves, [*asked.taps, choice.tap]
        assert len({sprite.key for sprite in PRESENTER.plan(view, moves)}) == len(PRESENTER.plan(view, moves))
        for step in match.play(*moves):
            texts += [PRESENTER.cue(view, fact).banner for fact in match.facts(step, 0)]
        panel = PRESENTER.panel(match.view(0))
        texts += [panel.status, panel.hand, panel.details]
    return [*texts, PRESENTER.ending(match.view(0), match.result), PRESENTER.score(match.result)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("trial", [TRIALS[1], TRIALS[7]], ids=lambda trial: trial.label)
def test_a_game_is_played_out_by_taps_without_showing_an_id(trial, language):
    match = match_of(trial.start("survive"))
    with speaking(Voice(language, notation=False)):
        texts = play_by_taps(match, random.Random(language))
    words = re.sub(r"<[^>]*>", " ", " ".join(texts))
    assert re.findall(NOTATION, words) == []


@pytest.mark.parametrize("level", [*PRESENTER.levels, PRESENTER.daily], ids=lambda level: level.key)
def test_each_level_starts(level):
    match = games.new_match("survive", level.options, 1)
    assert match.state.players == len(level.seats)
    assert PRESENTER.prompt(match.view(0), []).choices

"""Over seeded games: any tap gets an answer, and no id is shown."""

import random
import re

import pytest

from skerry import games
from skerry.core.game import match_of
from skerry.core.language import LANGUAGES, Voice, speaking
from skerry.games.survive.format.ids import PHASE_NAMES
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.pieces import BACK_NAMES
from skerry.games.survive.rules.table import FLIPPING
from tests.conformance.survive import NOTATION, TRIALS
from tests.conformance.tapping import moments
from tests.games.survive.page.tapping import PRESENTER

DECISIONS = PHASE_NAMES[:FLIPPING]
STRAY_TAPS = ["", "hex:", "hex:Z9", "tile:volcano", "pawn:b0", "<b>", "safe:NW", "stage", "back:x", "go"]


def moments_of(phase):
    found = [match for match in moments("survive") if PHASE_NAMES[match.state.phase] == phase]
    assert found
    return found


@pytest.mark.parametrize("phase", DECISIONS)
def test_every_tap_is_taken_or_refused_with_a_reason(phase):
    rng = random.Random(3)
    for match in moments_of(phase)[:4]:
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

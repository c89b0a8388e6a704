"""What must hold of the presenter at every moment of a game."""

from itertools import islice

import pytest

from skerry.core.language import Voice, speaking
from skerry.core.native.state import moves_of
from skerry.games.islet.foresight.paths import empty_path, layings_by_cell, paths_by_cell
from skerry.games.islet.page import PRESENTER
from skerry.games.islet.page.panels import bag_size
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.table import MOVING, OPENING
from tests.conformance.tapping import prompts
from tests.games.islet.page.tapping import VARIANTS, ask, lively_game, well_formed

SEED = 3
each_variant = pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)


def decisions(options, step=1):
    """Every `step`th decision of a game, and every one that has a verb not met before."""
    met = set()
    for number, match in enumerate(lively_game(options, SEED)):
        verbs = {move.split()[0] for move in match.legal_moves()}
        if verbs and (number % step == 0 or not verbs <= met):
            met |= verbs
            yield match


def every_future(table):
    """The cheapest way to stand on each cell and to lay there, by trying every legal move."""
    stops, eggs, waiting, seen = {}, {}, [empty_path(table)], set()
    for path in waiting:
        for move in moves_of(path.after).listed():
            if moves.verb_of(move) in (moves.WALK, moves.JUMP, moves.LAY):
                onward = path.then(move)
                bird, found = onward.after.seat.bird, eggs if moves.verb_of(move) == moves.LAY else stops
                found[bird] = min(found.get(bird, (1, 0)), onward.expense()[:2])
                if found is stops and (bird, onward.paid) not in seen:
                    seen.add((bird, onward.paid))
                    waiting.append(onward)
    return stops, eggs


@each_variant
def test_paths_agree_with_trying_every_move(options):
    layings = 0
    for match in islice(decisions(options, step=3), 40):
        table = match.state
        if table.phase in (OPENING, MOVING):
            stops, eggs = every_future(table)
            found = {cell: paths[0].expense()[:2] for cell, paths in paths_by_cell(table).items()}
            assert found | {table.seat.bird: None} == stops | {table.seat.bird: None}
            assert {cell: paths[0].expense()[:2] for cell, paths in layings_by_cell(table).items()} == eggs
            layings += len(eggs)
    assert layings


@each_variant
def test_every_tap_does_something_or_says_why_not(options):
    for match in decisions(options, step=40):
        view = match.view(match.to_move)
        panel = PRESENTER.panel(view)
        named = well_formed(panel.status + panel.hand + panel.details).iterfind(".//*[@data-tap]")
        things = [element.get("data-tap") for element in named] + [f"cell:{name}" for name in view["tiles"]]
        for tap in things:
            assert PRESENTER.explain(view, tap), tap
        for prompt in islice(prompts("islet", match), 3):
            lit = {choice.tap for choice in prompt.choices}
            for tap in {*things, "", "cell:99,99", "tile:<b>", "toll:reserve", "go:9"} - lit:
                after = ask(match, *prompt.taps, tap)
                assert after.refusal or after.taps != prompt.taps, (prompt.taps, tap)


@each_variant
@pytest.mark.parametrize("language", ["en", "es"])
def test_a_whole_game_is_shown(options, language):
    shown = 0
    with speaking(Voice(language, ("<Ann & Bo>",), notation=False)):
        for match in lively_game(options, SEED):
            view = match.view(0)
            panel = PRESENTER.panel(view)
            well_formed(panel.status + panel.hand + panel.details)
            assert bag_size(view) == match.state.bag_size()
            for step in match.steps[-1:]:
                for fact in match.facts(step, 0):
                    cue = PRESENTER.cue(view, fact)
                    shown += len(well_formed(cue.banner + "".join(mark.svg for mark in cue.marks)))
            if not match.over and (move := PRESENTER.forced(match.view(match.to_move))):
                assert match.legal_moves() == [move]
        assert "<Ann & Bo>" in "".join(well_formed(PRESENTER.ending(view, match.result)).itertext())
        assert PRESENTER.score(match.result)
    assert shown

"""A view is enough to play from, holds no rival's secret, and everything can be put into words."""

import json
import re

import pytest

from skerry import games
from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field
from skerry.core.language import Voice, speaking
from skerry.core.match import possible_moves
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, NOBODY
from tests.conformance.trials import VOICES, module_of, needs, play, verb_of
from tests.toy import NAMES


def viewers(state):
    return [None, *range(state.players)]


def test_a_sampled_state_gives_the_same_view_and_moves(played):
    ruleset, rng = played.match.ruleset, seeded("1", "imagine")
    for index, state in enumerate(played.states()):
        actor, anybody = state.actor(), viewers(state)[index % len(viewers(state))]
        for seat in {anybody, actor} if actor >= 0 else {anybody}:
            view = ruleset.view(state, seat)
            sampled = ruleset.sample_state(json.loads(json.dumps(view)), rng)
            assert (ruleset.view(sampled, seat), sampled.actor()) == (view, actor)
            if seat == actor:
                assert notations(ruleset, sampled) == notations(ruleset, state)


def notations(ruleset, state):
    return {ruleset.write_move(state, move) for move in possible_moves(state).listed()}


def disguised(played):
    """Each viewer's view, with another position that should give the very same."""
    for game, _ in played.turns(every=5):
        position = game.position()
        for seat in viewers(played.match.state) if "pending" not in position else ():
            for disguise in played.module.disguises(position, seat):
                assert disguise != position
                yield game.view(seat), disguise


@pytest.mark.parametrize("name", NAMES)
def test_a_game_with_secrets_has_disguises_and_no_view_sees_through_one(name):
    ruleset, trials = games.ruleset(name), [play(name, trial) for trial in module_of(name).TRIALS]
    pairs = [pair for played in trials for pair in disguised(played)]
    assert bool(pairs) == any(ruleset.has_secrets(played.match.start) for played in trials)
    for view, disguise in pairs:
        assert ruleset.view(ruleset.read_position(Field(disguise, "", BadPosition)), view["seat"]) == view


@pytest.mark.parametrize("name", NAMES)
def test_a_game_says_that_it_has_secrets_exactly_if_its_seats_know_different_things(name):
    """The page shows one seat's view to all, in a game that says it has none."""
    said, found = set(), set()
    for trial in module_of(name).TRIALS:
        played = play(name, trial)
        match, seats = played.match, range(played.match.state.players)
        if match.ruleset.has_secrets(match.start):
            said.add(trial.label)
        for state, step in zip(played.states(), match.steps, strict=False):
            known = [
                (match.ruleset.view(state, seat) | {"seat": None}, match.facts(step, seat)) for seat in seats
            ]
            if any(each != known[0] for each in known):
                found.add(trial.label)
    assert found <= said
    assert bool(found) == bool(said)


@pytest.mark.parametrize("name", NAMES)
def test_the_outcomes_that_a_view_hides_are_the_secret_ones_and_nobody_else_hears_them(name):
    ruleset, hidden = games.ruleset(name), set()
    for trial in module_of(name).TRIALS:
        for state, verb, owner, outcomes in chances(play(name, trial)):
            whole = [ruleset.write_position(after(state, outcome)) for outcome in outcomes]
            for seat in viewers(state):
                first, last = (perceived(ruleset, state, outcome, seat) for outcome in outcomes)
                if whole[0] != whole[1] and first[0] == last[0]:
                    hidden.add(verb)
                if verb in module_of(name).SECRET_OUTCOMES and not is_last(state, outcomes):
                    assert (first == last) == (seat != owner)
    assert hidden == module_of(name).SECRET_OUTCOMES


def chances(played):
    """Each state in which chance has a choice: the verb, the seat that moved last, and two outcomes."""
    owner = None
    for state, step in zip(played.states(), played.match.steps, strict=False):
        if step.actor != CHANCE:
            owner = step.actor
        elif len(outcomes := possible_moves(state).listed()) > 1:
            yield state, verb_of(step.entry), owner, (outcomes[0], outcomes[-1])


def after(state, outcome):
    later = state.copy()
    later.raw_events = []
    later.apply(outcome)
    return later


def is_last(state, outcomes):
    """The end of a game may lay every secret open."""
    return after(state, outcomes[0]).actor() == NOBODY


def perceived(ruleset, state, outcome, seat):
    later = after(state, outcome)
    facts = [ruleset.fact(each).seen_by(seat) for each in later.raw_events]
    return ruleset.view(later, seat), facts, [ruleset.words(fact) for fact in facts], ruleset.question(later)


def test_everything_has_words_in_every_voice(played):
    match, said = played.match, {}
    facts = [fact for step in match.steps for seat in (0, None) for fact in match.facts(step, seat)]
    for voice in VOICES:
        with speaking(voice):
            said[voice] = [*map(match.ruleset.words, facts), *map(match.ruleset.question, played.states())]
            said[voice].append(match.ruleset.verdict(match.state))
        for sentence in set(said[voice]):
            assert re.fullmatch(r"[^{}]+[.!?”»]", sentence)
            assert not re.search(r"[^.] None\b|  ", sentence)
            assert voice.notation or not re.search(played.module.NOTATION, sentence), sentence
    english, spanish = said[Voice("en")], said[Voice("es")]
    assert {one for one, other in zip(english, spanish, strict=True) if one == other} == set()


@needs("terminal")
def test_the_terminal_draws_every_view_within_its_width(played):
    terminal = games.terminal(played.name)
    for game in [*played.stops[::60], played.game]:
        view = game.view(game.to_move)
        for width in (40, 80, 160):
            lines = [line for board in terminal.boards(view, width) for line in board.plain.splitlines()]
            assert 0 < max(map(len, lines)) <= width
        assert terminal.notes(view, 80)

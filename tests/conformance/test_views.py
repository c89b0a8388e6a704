"""A view is enough to play from, holds no rival's secret, and everything can be put into words."""

import json
import re

from skerry import games
from skerry.core.io.fields import Field
from skerry.core.language import Voice, speaking
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, moves_of
from tests.conformance.trials import VOICES, verb_of


def viewers(state):
    return [None, *range(state.players)]


def test_an_imagined_state_gives_the_same_view_and_moves(played):
    ruleset, rng = played.match.ruleset, seeded("1", "imagine")
    for index, state in enumerate(played.states()):
        actor, anybody = state.actor(), viewers(state)[index % len(viewers(state))]
        for seat in {anybody, actor} if actor >= 0 else {anybody}:
            view = ruleset.view(state, seat)
            imagined = ruleset.sample_state(json.loads(json.dumps(view)), rng)
            assert (ruleset.view(imagined, seat), imagined.actor()) == (view, actor)
            if seat == actor:
                assert notations(ruleset, imagined) == notations(ruleset, state)


def notations(ruleset, state):
    return {ruleset.write_move(state, move) for move in moves_of(state).listed()}


def test_a_view_is_the_same_whatever_a_rival_holds(played):
    ruleset = played.match.ruleset
    for game, _ in played.turns(every=5):
        position = game.position()
        for seat in viewers(played.match.state) if "pending" not in position else ():
            for disguise in played.module.disguises(position, seat):
                assert disguise != position
                assert ruleset.view(
                    ruleset.read_position(Field(disguise, "", ValueError)), seat
                ) == game.view(seat)


def test_all_secret_outcomes_look_and_sound_alike_to_the_others(played):
    match = played.match
    for state, step in zip(played.states(), match.steps, strict=False):
        if step.actor != CHANCE:
            owner = step.actor
        elif verb_of(step.entry) in played.module.SECRET_OUTCOMES:
            outcomes = moves_of(state).listed()
            for seat in viewers(state):
                first, last = (
                    perceived(match.ruleset, state, move, seat) for move in (outcomes[0], outcomes[-1])
                )
                assert (first == last) == (seat != owner or len(outcomes) == 1)


def perceived(ruleset, state, outcome, seat):
    after = state.copy()
    after.raw_events = raw_events = []
    after.apply(outcome)
    facts = [ruleset.fact(each).seen_by(seat) for each in raw_events]
    return ruleset.view(after, seat), facts, [ruleset.words(fact) for fact in facts], ruleset.question(after)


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


def test_the_terminal_draws_every_view_within_its_width(played):
    terminal = games.terminal(played.name)
    for game in [*played.stops[::60], played.game]:
        view = game.view(game.to_move)
        for width in (40, 80, 160):
            lines = [line for board in terminal.boards(view, width) for line in board.plain.splitlines()]
            assert 0 < max(map(len, lines)) <= width
        assert terminal.notes(view, 80)

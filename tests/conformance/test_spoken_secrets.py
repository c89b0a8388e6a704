"""`question`, `verdict` and `refusal` read the true state, and yet tell nothing that a view does not."""

from skerry.core.errors import IllegalMove
from skerry.core.match import possible_moves
from skerry.core.native.rng import seeded
from skerry.core.native.state import NOBODY


def test_the_question_and_the_verdict_follow_from_a_spectators_view(played):
    ruleset, rng = played.match.ruleset, seeded("1", "question")
    for state in played.states():
        sampled = ruleset.sample_state(ruleset.view(state, None), rng)
        assert ruleset.question(sampled) == ruleset.question(state)
        if state.actor() == NOBODY:
            assert ruleset.verdict(sampled) == ruleset.verdict(state)


def test_a_refusal_follows_from_the_view_of_the_seat_that_is_refused(played):
    ruleset, rng = played.match.ruleset, seeded("1", "refusal")
    tried = sorted({step.entry for step in played.match.steps})
    decisions = [state.copy() for state in played.states() if state.actor() >= 0]
    for state in decisions[:: len(decisions) // 12 + 1]:
        sampled = ruleset.sample_state(ruleset.view(state, state.actor()), rng)
        assert refusals(ruleset, sampled, tried) == refusals(ruleset, state, tried)


def refusals(ruleset, state, texts):
    legal, found = possible_moves(state), {}
    for text in texts:
        try:
            move = ruleset.read_move(state, text.lower().split())
            found[text] = None if legal.holds(move) else ruleset.refusal(state, move)
        except IllegalMove as malformed:
            found[text] = str(malformed)
    return found

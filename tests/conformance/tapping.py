"""Works any game's presenter by taps, as the page does.

A game's module here may refine the search, with any of the functions of `Hooks`.
"""

import random
from functools import cache

from skerry import games
from skerry.core.game import match_of
from tests.conformance.trials import module_of, play, verb_of

OF_EACH_SITUATION = 2


class Hooks:
    @staticmethod
    def situation(match):
        """Decisions that are alike in this are sampled together."""
        return verbs_of(match)

    @staticmethod
    def rare_moments():
        """Matches at decisions that the trials miss."""
        return ()

    @staticmethod
    def worth_tapping(view, legal, prompt, taps):
        """Those of a prompt's taps to another prompt that may add a first move."""
        return taps

    @staticmethod
    def commits_to_no_more(moves):
        """Whether a choice of these moves counts as a way to play the first of them."""
        return True

    @staticmethod
    def looks(view, move):
        """The same for moves that no player could tell apart, of which one need be offered."""
        return move


def hook(name, function):
    return getattr(module_of(name), function, getattr(Hooks, function))


def verbs_of(match):
    return frozenset(map(verb_of, match.legal_moves()))


@cache
def moments(name):
    """A few decisions of each situation in a game's trials, and one for any verb that those lack."""
    stops = [match_of(stop) for trial in module_of(name).TRIALS for stop in play(name, trial).stops[:-1]]
    situations, rng = {}, random.Random(1)
    for match in [*hook(name, "rare_moments")(), *stops]:
        situations.setdefault(hook(name, "situation")(match), []).append(match)
    found = [
        match
        for alike in situations.values()
        for match in rng.sample(alike, min(len(alike), OF_EACH_SITUATION))
    ]
    met = set().union(*map(verbs_of, found))
    for match in stops:
        if not verbs_of(match) <= met:
            met |= verbs_of(match)
            found.append(match)
    return found


def prompts(name, match):
    """Every prompt that lit taps lead to."""
    view, legal = match.view(match.to_move), match.legal_moves()
    waiting, seen = [()], set()
    while waiting:
        taps = waiting.pop()
        prompt = games.presenter(name).prompt(view, taps)
        assert not prompt.refusal, taps
        if tuple(prompt.taps) not in seen:
            seen.add(tuple(prompt.taps))
            yield prompt
            onward = [choice.tap for choice in prompt.choices if not choice.moves]
            waiting += [
                (*prompt.taps, tap) for tap in hook(name, "worth_tapping")(view, legal, prompt, onward)
            ]

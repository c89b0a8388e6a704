"""Plays each game's trials once, at random but steered, for all the tests to share."""

import random
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from itertools import product

import pytest

import skerry
from skerry import games
from skerry.core.game import match_of
from skerry.core.language import LANGUAGES, Voice
from tests import toy

MOST_STEPS = 3_000
VOICES = [Voice(language, notation=notation) for language, notation in product(LANGUAGES, (True, False))]


@dataclass(frozen=True, eq=False)
class Trial:
    """A new game with these options, or one from this position."""

    label: str
    seed: int
    options: dict = field(default_factory=dict)
    position: dict | None = None

    def start(self, name):
        if self.position:
            return skerry.from_position(self.position, seed=self.seed)
        return skerry.new_game(name, seed=self.seed, **self.options)


def module_of(name):
    return import_module(f"tests.conformance.{name}")


def trials_having(part):
    with toy.installed():
        names = games.having(part)
    return [
        pytest.param((name, trial), id=f"{name}-{trial.label}")
        for name in names
        for trial in module_of(name).TRIALS
    ]


def needs(part):
    """Marks a test of an optional part: its `played` comes only from the games that have that part."""
    return pytest.mark.parametrize("played", trials_having(part), indirect=True)


def verb_of(move):
    return move.split()[0]


def steered_move(name, game, chooser):
    """Each verb is as likely as its keenest move, however many moves it has."""
    view, weight = game.view(game.to_move), module_of(name).weight
    by_verb = {}
    for move in game.legal_moves():
        by_verb.setdefault(verb_of(move), {})[move] = weight(view, move)
    [moves] = chooser.choices(list(by_verb.values()), [max(moves.values()) for moves in by_verb.values()])
    return chooser.choices(list(moves), list(moves.values()))[0]


@dataclass(frozen=True)
class Played:
    name: str
    stops: list
    """A copy of the game at each decision, and at the end."""
    decisions: list

    @property
    def game(self):
        return self.stops[-1]

    @property
    def match(self):
        return match_of(self.game)

    @property
    def module(self):
        return module_of(self.name)

    def turns(self, every=1):
        """Each decision, or every so many, with a copy of the game just before it."""
        return [(stop.copy(), move) for stop, move in zip(self.stops, self.decisions, strict=False)][::every]

    def states(self):
        """The state before each step, outcomes included, and the last. Copy one to keep it."""
        yield self.match.start
        yield from (state for _, state in self.match.history())


@cache
def play(name, trial):
    game, chooser = trial.start(name), random.Random(trial.seed)
    stops, decisions = [game.copy()], []
    while game.result is None and len(decisions) < MOST_STEPS:
        decisions.append(steered_move(name, game, chooser))
        game.play(decisions[-1])
        stops.append(game.copy())
    return Played(name, stops, decisions)

"""Fingerprints of whole seeded games. `python -m tests.conformance.digests` prints them as JSON.

They cover the set-up, the order of the legal moves, every outcome and the result. A seed must give the same
game in every release, so a change in a pinned one is a fault, unless a rule was being corrected.
"""

import hashlib
import json

import skerry
from skerry.core.native.rng import seeded
from tests import toy
from tests.conformance.trials import module_of


def digest(name, seed, options):
    game, chooser = skerry.new_game(name, seed=seed, **options), seeded("1", "digests")
    start = game.position()
    while moves := game.legal_moves():
        game.play(moves[chooser.below(len(moves))])
    return hashlib.sha256(json.dumps([start, game.moves, game.result], sort_keys=True).encode()).hexdigest()[
        :16
    ]


def digests(name):
    return [digest(name, seed, options) for seed, options, _ in module_of(name).DIGESTS]


if __name__ == "__main__":
    with toy.installed():
        print(json.dumps({name: digests(name) for name in toy.NAMES}))

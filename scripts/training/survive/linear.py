"""Learns the linear weights of Survive's easy bots: least-squares TD(λ). Run it on a compiled Skerry.

    python -m scripts.training.survive.linear MODE ROUNDS GAMES [--start MODE] [--width N]

Each round plays GAMES games with the current weights, and then solves for the weights by which each
table is worth what the tables soon after it are worth, and the last what it saved. The seeds are
texts that no whole number equals, so measurements never meet these games.
"""

import argparse
import json
import math
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.linalg import solve

from skerry import games
from skerry.bots.search.beam import Beam
from skerry.bots.search.budget import budget_of
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, moves_of
from skerry.games.survive.advice.weights import plain as stored
from skerry.games.survive.rules.table import FLIPPING, Table
from skerry.games.survive.strategy.pawn_values import TENTHS
from skerry.games.survive.strategy.plain_evaluator import WEIGHT_SCALE
from skerry.games.survive.strategy.plain_features import FEATURES, PAIR, PAIRED, ROWS, SPOTS, STEPS
from skerry.games.survive.strategy.plain_strategy import PlainStrategy
from skerry.games.survive.strategy.time_left import time_left

FOLDER = Path(__file__).parents[3] / "src/skerry/games/survive/advice/weights"
HARSH = {"sinking": "random", "hunters": "all"}
OPTIONS = {
    "written": [{}, {}, {}, {}, {"boats": 4}],
    "random sinking": [HARSH, HARSH, HARSH, HARSH, {"sinking": "random", "boats": 4}],
}
KEPT = 3  # Neighbouring tables are much alike, so one in this many is enough.
LAMBDA = 0.5
MEMORY = 0.95  # What is left of earlier rounds' evidence after each new one.
NOISE = 0.15  # In points: it makes the bot try things.
# How strongly a weight is held: to where it started, to its last value, to itself at the next knot,
# and in line with its neighbours on the way to safety.
ANCHOR, CAUTION, STEADINESS, STRAIGHTNESS = 3.0, 8.0, 10.0, 60.0
KNOTS = len(stored.TIMES)
RULES = games.ruleset("survive")


def first_guess() -> np.ndarray:
    """A pawn is worth less the farther it is from safety, and the less time is left."""
    guess = np.zeros((KNOTS, FEATURES))
    for knot, time in enumerate(stored.TIMES):
        for spot in range(SPOTS):
            share = min(time / 9, 1) * (0.1 + time / 100 + (0.75 - time / 100) * 0.72 ** (spot % STEPS))
            guess[knot, ROWS["pawns"][spot * PAIR + 1]] = share
        guess[knot, ROWS["extra actions"][0]] = -min(time / 4, 2)
        guess[knot, ROWS["phase"][FLIPPING]] = time / 20
    return guess


def doubts() -> np.ndarray:
    """How far each weight is expected to stray: less for one that is multiplied by many points."""
    doubt = np.full(FEATURES, 0.4)
    for name in PAIRED:
        row = ROWS[name]
        doubt[row.start : row.stop : PAIR], doubt[row.start + 1 : row.stop : PAIR] = 0.2, 0.08
    doubt[ROWS["pawns on the board, squared"]] = 0.2
    for name in ("phase", "actions left", "extra actions"):
        doubt[ROWS[name]] = 3.0
    return doubt


def bends() -> np.ndarray:
    """The second differences along every run of steps from safety, leaving out the last, which is "far"."""
    unit, found = np.eye(FEATURES), []
    for name, row in ROWS.items():
        stride = PAIR if name in PAIRED else 1
        if len(row) % (STEPS * stride) == 0:
            for run in np.array(row).reshape(-1, STEPS, stride).transpose(0, 2, 1).reshape(-1, STEPS):
                found.append(np.diff(unit[run[:-1]], 2, axis=0))
    return np.vstack(found)


def play(strategy: PlainStrategy, options: dict, seed: str, width: int) -> list[tuple[Table, float]]:
    """The tables of one game, before and after each tactic, each with the luck up to then."""
    state = RULES.set_up(RULES.read_options(Field(options, "", BadOptions)), seed)
    dealer, tables, luck = RULES.dealer(state, seed), [], 0.0
    beam = Beam(strategy, budget_of(1.0, 1), seeded(seed, "noise"), NOISE)
    while state.on_board:
        if state.actor() == CHANCE:
            outcome = dealer.outcome(state, moves_of(state))
            luck += luck_of(strategy, state, outcome)
            state.apply(outcome)
            continue
        line, plan = beam.search(state, width, 1, math.inf)[0], []
        while line:
            plan.insert(0, line.state)
            line = line.earlier
        tables += [(table, luck) for table in plan]
        state = plan[-1].copy()
    return [*tables[len(tables) % KEPT :: KEPT], (state, luck)]


def luck_of(strategy: PlainStrategy, state: Table, outcome: int) -> float:
    """How much better an outcome looks than the mean of them all.

    It averages 0, so taking it off the points leaves what is learnt the same, with far less noise.
    """
    outcomes, looks = moves_of(state), {}
    for move in outcomes.listed():
        after = state.copy()
        after.apply(move)
        looks[move] = strategy.evaluator.expected_points(after)
    weights = [outcomes.weights[index] for index in range(outcomes.count)]
    return looks[outcome] - fmean(looks.values(), weights)


class Evidence:
    """The equations of all the rounds so far."""

    def __init__(self, start: np.ndarray) -> None:
        self.start = start
        self.system, self.gains = np.zeros((KNOTS * FEATURES,) * 2), np.zeros(KNOTS * FEATURES)
        self.pending: list[list] = [[] for _ in range(KNOTS - 1)]

    def add_game(self, strategy: PlainStrategy, tables: list) -> float:
        """Returns the points saved, less luck, a face-down pawn counting at its mean."""
        later, saved_later, final = None, 0.0, strategy.evaluate(tables[-1][0], 0) - tables[-1][1]
        for table, luck in reversed(tables):
            knot, share = stored.between_knots(time_left(table))
            amounts = np.frombuffer(strategy.evaluator.features(table), np.int64) / TENTHS
            row, saved = (
                np.zeros((KNOTS, FEATURES), np.float32),
                strategy.evaluator.worth.saved / TENTHS - luck,
            )
            row[knot : knot + 2] = np.outer([1 - share, share], amounts)
            if later is None:
                later, saved_later = row, saved
                continue
            change = (row - later)[: knot + 2].ravel()
            self.pending[knot].append((row[knot : knot + 2].ravel(), change, saved_later - saved))
            later = LAMBDA * later + (1 - LAMBDA) * row
            saved_later = LAMBDA * saved_later + (1 - LAMBDA) * saved
        return final

    def fit(self, last: np.ndarray) -> np.ndarray:
        self.system *= MEMORY
        self.gains *= MEMORY
        for knot, rows in enumerate(self.pending):
            inputs, changes, gains = (np.array(column, np.float32) for column in zip(*rows, strict=True))
            span = slice(knot * FEATURES, (knot + 2) * FEATURES)
            self.system[span, : span.stop] += inputs.T @ changes
            self.gains[span] += inputs.T @ gains
            rows.clear()
        stiffness, drifts, bent = np.diag(doubts() ** -2), np.diff(np.eye(KNOTS), axis=0), bends() / doubts()
        anchor = np.kron(np.eye(KNOTS), ANCHOR * stiffness + STRAIGHTNESS * bent.T @ bent)
        anchor += np.kron(STEADINESS * drifts[1:].T @ drifts[1:], stiffness)
        caution = np.kron(np.eye(KNOTS), CAUTION * stiffness)
        pull = anchor @ self.start.ravel() + caution @ last.ravel()
        return solve(self.system + anchor + caution, self.gains + pull, check_finite=False).reshape(
            last.shape
        )


def whole(weights: np.ndarray) -> list[list[int]]:
    return np.rint(weights * WEIGHT_SCALE).astype(int).tolist()


def write(path: Path, knots: list[list[int]]) -> None:
    """A line for each row of features at each knot."""

    def lines(row: range) -> str:
        return ",\n".join(f"    {weights[row.start : row.stop]}" for weights in knots)

    rows = ",\n".join(f"  {json.dumps(name)}: [\n{lines(row)}\n  ]" for name, row in ROWS.items())
    path.write_text(f"{{\n{rows}\n}}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=OPTIONS)
    parser.add_argument("rounds", type=int)
    parser.add_argument("games", type=int)
    parser.add_argument("--start", choices=OPTIONS, help="begin with these weights, not with a guess")
    parser.add_argument("--width", type=int, default=1, help="of the beam")
    given = parser.parse_args()
    weights = np.array(stored.read_knots(given.start)) / WEIGHT_SCALE if given.start else first_guess()
    evidence, variants = Evidence(weights), OPTIONS[given.mode]
    for number in range(1, given.rounds + 1):
        strategy, saved = PlainStrategy(stored.spread(whole(weights))), []
        for game in range(given.games):
            tables = play(strategy, variants[game % len(variants)], f"{given} {number} {game}", given.width)
            saved.append(evidence.add_game(strategy, tables))
        weights = evidence.fit(weights)
        write(FOLDER / stored.file_name(given.mode), whole(weights))
        print(f"round {number}: {np.mean(saved):.1f} points saved", flush=True)


if __name__ == "__main__":
    main()

"""Training in rounds: the workers play, this process learns, and a folder keeps both.

Each file is replaced whole, and a round depends only on the files before it. So a run that is killed
at any moment goes on to the weights that it would have reached.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import BinaryIO, Protocol

import numpy as np

from scripts.training.course import AnyCourse, weights_text
from scripts.training.examples import Examples, joined, load_examples
from scripts.training.self_play import play_games
from skerry.core.errors import SkerryError
from skerry.core.io.fields import Json
from skerry.core.io.files import replacing
from skerry.lab.running.pools import Pool, T, Task

BATCH = 512
GAMES_A_TASK = 5


class Learner(Protocol):
    rounds: int
    """That it has learnt from."""

    def weights(self) -> Json: ...

    def learn(self, batch: Examples) -> float:
        """Returns the mean squared error before it did."""

    def save(self, file: BinaryIO) -> None: ...

    def load(self, file: BinaryIO) -> None: ...


def train(course: AnyCourse, learner: Learner, pool: Pool, folder: Path, rounds: int) -> None:
    """Until the folder's checkpoint has had that many rounds."""
    checkpoint = folder / f"{course.name}.checkpoint"
    if checkpoint.exists():
        with checkpoint.open("rb") as file:
            learner.load(file)
    while True:
        with replacing(folder / f"{course.name}.json") as file:
            file.write(weights_text(learner.weights()))
        if learner.rounds >= rounds:
            return
        kept = [
            folder / f"{course.name}-{number}.npz"
            for number in range(learner.rounds + 1)[-course.recipe.remembered :]
        ]
        print(_play_round(course, learner, pool, kept[-1]), end="; ", flush=True)
        print(_learn_round(course, learner, [path for path in kept if path.exists()]), flush=True)
        with replacing(checkpoint) as file:
            learner.save(file)
        for forgotten in set(folder.glob(f"{course.name}-[0-9]*.npz")) - set(kept):
            forgotten.unlink()


def spread(pool: Pool, work: Callable[[range], T], numbers: range) -> list[T]:
    """The results of all the games, a few to a task."""
    dying = partial(SkerryError, "workers keep dying: memory may be short")
    shares = [numbers[first : first + GAMES_A_TASK] for first in range(0, len(numbers), GAMES_A_TASK)]
    receipts = [pool.submit(Task(partial(work, share), dying)) for share in shares]
    return [receipt() for receipt in receipts]


def _play_round(course: AnyCourse, learner: Learner, pool: Pool, path: Path) -> str:
    began, games = time.perf_counter(), course.recipe.games
    numbers = range(learner.rounds * games, (learner.rounds + 1) * games)
    played = spread(pool, partial(play_games, course, learner.weights()), numbers)
    joined([share.examples for share in played]).save(path)
    groups = defaultdict(list)
    for group, score in (pair for share in played for pair in share.scores):
        groups[group].append(score)
    means = ", ".join(f"{group} {fmean(scores):.1f}" for group, scores in sorted(groups.items()))
    return f"round {learner.rounds + 1}: {games} games in {time.perf_counter() - began:.1f} s ({means})"


def _learn_round(course: AnyCourse, learner: Learner, paths: Sequence[Path]) -> str:
    began, rng = time.perf_counter(), np.random.default_rng(learner.rounds)
    examples = joined([load_examples(path) for path in paths])
    count = len(examples.targets)
    batches = rng.integers(count, size=(1 + int(course.recipe.reuse * count / len(paths) / BATCH), BATCH))
    error = fmean(learner.learn(examples.take(chosen)) for chosen in batches) ** 0.5
    learner.rounds += 1
    return f"{len(batches)} batches in {time.perf_counter() - began:.1f} s (error {error:.3f})"

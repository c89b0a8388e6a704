"""Learns the bots' networks by self-play, and tries them. See docs/training.md."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Annotated

import typer
from filelock import FileLock, Timeout

from scripts.training import rounds as in_rounds
from scripts.training.course import AnyCourse
from scripts.training.islet import course as islet
from scripts.training.survive import course as survive
from scripts.training.trial import Trial
from skerry.core.errors import BadOptions, SkerryError
from skerry.core.extras import require
from skerry.core.io.fields import Field, Json
from skerry.core.io.files import parse_json, read_bytes
from skerry.lab.running.pools import Pool, Processes, cores

_ALL: list[AnyCourse] = [*survive.COURSES, *islet.COURSES]
COURSES = {course.name: course for course in _ALL}

Name = Annotated[str, typer.Argument(metavar="COURSE", help=", ".join(COURSES))]
Workers = Annotated[int | None, typer.Option(min=1, help="Processes that play. By default, one a core.")]
Scheduler = Annotated[str | None, typer.Option(help="Play on this Dask cluster instead.")]

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)


@app.command()
def train(
    name: Name,
    folder: Path,
    rounds: Annotated[int, typer.Option(min=0, help="In all, counting those that FOLDER holds.")] = 20,
    games: Annotated[int | None, typer.Option(min=1, help="In a round.")] = None,
    rate: Annotated[float | None, typer.Option(min=0, help="Of learning.")] = None,
    afresh: Annotated[bool, typer.Option(help="Start from nothing, not from the shipped weights.")] = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Write better weights to FOLDER/COURSE.json. Stop it at any moment: the same command goes on."""
    require("training", "torch")
    from scripts.training.learner import TorchLearner

    course = _course(name)
    usual = course.recipe
    course = replace(course, recipe=replace(usual, games=games or usual.games, rate=rate or usual.rate))
    start = course.afresh(Random(name)) if afresh else _weights(course.path)
    model = import_module(f"scripts.training.{course.game}.model").model_of(course, start)
    with FileLock(folder / f"{name}.lock", blocking=False), _pool(workers, scheduler) as pool:
        in_rounds.train(course, TorchLearner(model, course.recipe.rate), pool, folder, rounds)


@app.command()
def trial(
    name: Name,
    weights: Path,
    against: Annotated[Path | None, typer.Option(help="By default, the shipped weights.")] = None,
    options: Annotated[str, typer.Option(help="Of the game, as JSON.")] = "{}",
    deals: Annotated[int, typer.Option(min=2)] = 100,
    seed: Annotated[int, typer.Option(help="Of the first deal.")] = 7000,
    think: Annotated[float, typer.Option(min=0.001, help="Seconds for a plan.")] = 0.1,
    effort: Annotated[int | None, typer.Option(min=1, help="A fixed effort instead.")] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Set WEIGHTS against others on the same deals. Intervals are at 95%."""
    course = _course(name)
    chosen = course.options | parse_json(options.encode(), BadOptions)
    match = Trial(course, _weights(weights), _weights(against or course.path), chosen, think, effort)
    with _pool(workers, scheduler) as pool:
        shares = in_rounds.spread(pool, match.play, range(seed, seed + deals))
    rows = [(new, old, new - old) for share in shares for new, old in share]
    for title, scores in zip(("new", "old", "gain"), zip(*rows, strict=True), strict=True):
        print(f"{title} {fmean(scores):.3f} ± {1.96 * stdev(scores) / deals**0.5:.3f}")


def _course(name: str) -> AnyCourse:
    return _ALL[Field(name, "course", BadOptions).choice(list(COURSES))]


def _weights(path: Path) -> Json:
    weights: Json = parse_json(read_bytes(path, BadOptions), BadOptions)
    return weights


@contextmanager
def _pool(workers: int | None, scheduler: str | None) -> Iterator[Pool]:
    if scheduler:
        require("cluster", "distributed")
        from skerry.lab.running.cluster import Cluster

        pool: Pool = Cluster(scheduler)
    else:
        pool = Pool() if workers == 1 else Processes(workers or cores())
    with closing(pool):
        pool.wait_until_ready()
        yield pool


if __name__ == "__main__":
    try:
        app()
    except Timeout as busy:
        sys.exit(f"another run holds {busy.lock_file}")
    except SkerryError as refusal:
        sys.exit(str(refusal))

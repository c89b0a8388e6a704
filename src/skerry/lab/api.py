"""The lab's commands as functions."""

from collections.abc import Callable, Collection, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict, Unpack

from skerry.core.errors import BadOptions
from skerry.core.game import Game
from skerry.core.io.fields import Field
from skerry.core.language import _
from skerry.core.options import read_seed
from skerry.lab.experiments.comparison import Comparison
from skerry.lab.experiments.experiment import Experiment
from skerry.lab.experiments.simulation import Simulation
from skerry.lab.experiments.tournament import Tournament
from skerry.lab.results import Results
from skerry.lab.running.run import RunSettings, run_study
from skerry.lab.storage.read import find_row
from skerry.lab.storage.rows import match_of_row
from skerry.lab.study.user_functions import name_of
from skerry.lab.study.variants import DEFAULT_SEED, VariantSpec

Bots = str | type | Sequence[str | type]
"""The names of our bots, and users' own classes."""


class Settings(TypedDict, total=False):
    """Each means what the command's option of that name does."""

    seed: int | str
    options: Mapping[str, Any] | None
    start: Mapping[str, Any] | None
    setup: Callable[[dict[str, Any]], Mapping[str, Any]] | str | None
    measures: Mapping[str, Callable[[Game], float | None] | str] | None
    effort: int | None
    think: float | None
    workers: int | None
    scheduler: str | None
    out: str | PathLike[str] | None
    timeout: int | None


def simulate(game: str, *, games: int, bots: Bots, **settings: Unpack[Settings]) -> Results:
    """Have bots play many games, with their seats rotating."""
    return _run("simulate", Simulation, game, {"games": games, "bots": bots, **settings})


def compare(
    game: str, *, vary: Mapping[str, Collection[Any]], games: int, bots: Bots, **settings: Unpack[Settings]
) -> Results:
    """Play the same deals with each value of an option, `"start"`, `"setup"`, `"effort"` or `"bot"`."""
    arguments = {"games": games, "bots": bots, **settings}
    return _run("compare", lambda spec: Comparison(spec, vary), game, arguments, vary=vary)


def tournament(game: str, *, games: int, bots: Bots, **settings: Unpack[Settings]) -> Results:
    """Rate some bots. Every group that fills a table plays `games` games."""
    return _run("tournament", Tournament, game, {"games": games, "bots": bots, **settings})


def extract(path: str | PathLike[str], row: int) -> Game:
    """The game in one row of a results file, with every move checked."""
    return Game(match_of_row(find_row(Path(path), row)))


def _run(
    name: str,
    design: Callable[[VariantSpec], Experiment],
    game: str,
    arguments: dict[str, Any],
    **shown: object,
) -> Results:
    defaults = dict.fromkeys(Settings.__annotations__) | {"seed": DEFAULT_SEED}
    given = Field(arguments, name, BadOptions).fields(["games", "bots"], defaults)
    seed = read_seed(given.pop("seed"))
    values = {key: field.value for key, field in given.items()}
    out = values.pop("out")
    if not isinstance(out, str | PathLike | None):
        given["out"].expected(_("the name of a file"))
    run_settings = RunSettings(
        values.pop("games"),
        values.pop("workers"),
        values.pop("scheduler"),
        None if out is None else Path(out),
        values.pop("timeout"),
    )
    experiment = design(VariantSpec(game=game, seed=seed, **values))
    run = run_study(experiment.study, run_settings)
    if run.interrupted:
        raise KeyboardInterrupt
    keywords = ", ".join(
        f"{key}={_as_typed(value)}" for key, value in (shown | arguments | {"seed": int(seed)}).items()
    )
    return Results(experiment.findings(run), f"skerry.lab.{name}({game!r}, {keywords})")


def _as_typed(value: object) -> str:
    """Like `repr`, but a function or a class goes by its name."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key!r}: {_as_typed(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_typed, value))}]"
    return name_of(value) if callable(value) else repr(value)

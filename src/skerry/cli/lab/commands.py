"""`skerry simulate`, `compare` and `tournament`: each asks its own question, and they are run alike."""

from typing import Annotated

import typer

from skerry.cli.arguments import AsJson, Effort, GameName, Seed, Settings, Think
from skerry.cli.lab.arguments import (
    GAMES,
    SEED,
    Bots,
    Games,
    Measures,
    Out,
    Report,
    Scheduler,
    Setup,
    Start,
    Timeout,
    Workers,
)
from skerry.core.language import N_

Vary = Annotated[
    list[str] | None,
    typer.Option(
        "--vary",
        metavar="NAME=A,B",
        help=N_("The values to compare, of an option, start, setup, effort or first bot. Repeat for a grid."),
    ),
]
Field = Annotated[
    str,
    typer.Option("--bots", metavar="A,B,C", help=N_("The bots to rate: our own by name, or FILE.py:Class.")),
]


def simulate(
    context: typer.Context,
    game: GameName,
    games: Games = GAMES,
    seed: Seed = SEED,
    bots: Bots = "greedy",
    effort: Effort = None,
    think: Think = None,
    settings: Settings = None,
    start: Start = None,
    setup: Setup = None,
    measures: Measures = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    timeout: Timeout = None,
    out: Out = None,
    report: Report = None,
    as_json: AsJson = False,
) -> None:
    from skerry.cli.lab.run import read_spec, run_experiment
    from skerry.lab.experiments.simulation import Simulation
    from skerry.lab.running.run import RunSettings

    experiment = Simulation(read_spec(game, bots, settings, start, seed, think, effort, setup, measures))
    run_experiment(context, experiment, RunSettings(games, workers, scheduler, out, timeout), report, as_json)


def compare(
    context: typer.Context,
    game: GameName,
    vary: Vary = None,
    games: Games = GAMES,
    seed: Seed = SEED,
    bots: Bots = "greedy",
    effort: Effort = None,
    think: Think = None,
    settings: Settings = None,
    start: Start = None,
    setup: Setup = None,
    measures: Measures = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    timeout: Timeout = None,
    out: Out = None,
    report: Report = None,
    as_json: AsJson = False,
) -> None:
    from skerry.cli.lab.run import read_spec, read_sweeps, run_experiment
    from skerry.lab.experiments.comparison import Comparison
    from skerry.lab.running.run import RunSettings

    spec = read_spec(game, bots, settings, start, seed, think, effort, setup, measures)
    experiment = Comparison(spec, read_sweeps(game, vary))
    run_experiment(context, experiment, RunSettings(games, workers, scheduler, out, timeout), report, as_json)


def tournament(
    context: typer.Context,
    game: GameName,
    games: Games = GAMES,
    seed: Seed = SEED,
    bots: Field = "random,novice,greedy",
    effort: Effort = None,
    think: Think = None,
    settings: Settings = None,
    start: Start = None,
    setup: Setup = None,
    measures: Measures = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    timeout: Timeout = None,
    out: Out = None,
    report: Report = None,
    as_json: AsJson = False,
) -> None:
    from skerry.cli.lab.run import read_spec, run_experiment
    from skerry.lab.experiments.tournament import Tournament
    from skerry.lab.running.run import RunSettings

    experiment = Tournament(read_spec(game, bots, settings, start, seed, think, effort, setup, measures))
    run_experiment(context, experiment, RunSettings(games, workers, scheduler, out, timeout), report, as_json)

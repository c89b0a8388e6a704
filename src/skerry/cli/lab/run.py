"""Reads an experiment from the command line, runs it with a progress bar, and shows what it found."""

import shlex
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from skerry import games
from skerry.bots.player_specs import Player, typed_player
from skerry.cli.lab.findings import show
from skerry.cli.output import console, print_json, warn
from skerry.core.errors import BadOptions, BadPosition
from skerry.core.io.fields import Field, folded, quoted
from skerry.core.io.file_kinds import FileKind, expecting
from skerry.core.io.files import parse_json, read_bytes
from skerry.core.language import _
from skerry.core.options import NO_DOCUMENT, read_seed, typed_options
from skerry.lab.experiments.comparison import BOT, EFFORT, SETUP, START, sweepable
from skerry.lab.experiments.experiment import Experiment
from skerry.lab.report import check_ready, write_report
from skerry.lab.running.run import RunSettings, run_study
from skerry.lab.study.variants import StartFile, VariantSpec


def read_spec(
    game: str,
    bots: str,
    settings: list[str] | None,
    start: Path | None,
    seed: str | None,
    think: float | None,
    effort: int | None,
    setup: str | None,
    measures: list[str] | None,
) -> VariantSpec:
    named = [(each.rpartition(":")[2].strip(), each) for each in measures or []]
    if len(dict(named)) < len(named):
        raise BadOptions(_("two measures have the same name"))
    return VariantSpec(
        game=game,
        options=typed_options(games.ruleset(game).options, settings or []),
        bots=[_player(name, "--bots") for name in bots.split(",")],
        start=start and _position(start, game),
        seed=read_seed(Field(seed, "seed", BadOptions)),
        think=think,
        effort=effort,
        setup=setup,
        measures=dict(named),
    )


def read_sweeps(game: str, sweeps: list[str] | None) -> dict[str, list[Any]]:
    """From what was typed after each `--vary`."""
    if not sweeps:
        raise BadOptions(_("say what to compare, with --vary NAME=A,B or --vary bot=greedy,strong"))
    names, read = sweepable(game), dict[str, list[Any]]()
    for sweep in sweeps:
        typed, equals, values = sweep.partition("=")
        if not equals:
            raise BadOptions(_("write --vary {sweep} as NAME=A,B", sweep=quoted(sweep)))
        name = names[Field(typed, "--vary", BadOptions).choice(names)]
        read.setdefault(name, []).extend(_value(game, name, text) for text in values.split(","))
    return read


def run_experiment(
    context: typer.Context,
    experiment: Experiment,
    run_settings: RunSettings,
    report: Path | None,
    as_json: bool,
) -> None:
    if report:
        check_ready(report)
    with _progress_bar(run_settings.games) as progress, _stopping_gently():
        run = run_study(experiment.study, run_settings, progress)
    if run.tally.games:
        findings = experiment.findings(run)
        if as_json:
            print_json(findings.data)
        else:
            show(findings)
        if report:
            write_report(findings, report, _command(context))
    if run.interrupted:
        warn(_farewell(run.tally.games, run_settings))
        raise KeyboardInterrupt


def _player(name: str, flag: str) -> Player:
    return typed_player(Field(name, flag, BadOptions))


def _value(game: str, name: str, text: str) -> object:
    if name == BOT:
        return _player(text, "--vary")
    if name in (START, SETUP) and folded(text) == NO_DOCUMENT:
        return None
    if name == START:
        return _position(Path(text.strip()), game)
    if name == SETUP:
        return text
    if name == EFFORT:
        return int(text) if text.strip().isdecimal() else text
    return typed_options(games.ruleset(game).options, [f"{name}={text}"])[name]


def _position(path: Path, game: str) -> StartFile:
    ruleset = games.ruleset(game)
    try:
        content = read_bytes(path, BadPosition)
        with expecting(content, BadPosition, FileKind.POSITION, game=ruleset.name):
            position = parse_json(content, BadPosition)
            Field(position, "", BadPosition).member("game").choice([ruleset.name])
        return StartFile(str(path), position)
    except BadPosition as refusal:
        raise BadPosition(f"{path}: {refusal}") from None


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (_("Playing"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def _stopping_gently() -> Iterator[None]:
    """A batch system's SIGTERM keeps what is done, as Ctrl-C does."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _farewell(done: int, run_settings: RunSettings) -> str:
    progress = {"done": done, "total": run_settings.games}
    if run_settings.out:
        return _(
            "Stopped at {done} of {total}, kept in {path}. The same command resumes.",
            path=run_settings.out,
            **progress,
        )
    return _("Stopped at {done} of {total}. With --out FILE, a run can be resumed.", **progress)


def _command(context: typer.Context) -> str:
    """The command again, with its defaults spelt out."""
    words = context.command_path.split()
    for param in context.command.params:
        given = context.params[param.name or ""]
        flag = [min(param.opts, key=len)] if param.opts[0].startswith("-") else []
        for value in given if isinstance(given, list | tuple) else [given]:
            if value is not None and not isinstance(value, bool):
                words += [*flag, str(value)]
    return shlex.join(words)

"""An experiment's answer, as the terminal and the report both show it."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from skerry import games
from skerry.core.contracts.measures import Breakdown, MapHex, Places, Quantity
from skerry.core.io.fields import Json
from skerry.core.language import _, all_of, ngettext
from skerry.core.native.playout import MAX_TURN_MOVES
from skerry.core.version import VERSION
from skerry.lab.analysis import numbers
from skerry.lab.analysis.metrics import Figure, Unit
from skerry.lab.analysis.statistics import Estimate
from skerry.lab.running.run import Run, moves_in
from skerry.lab.study.tally import SEAT_WINS, STOPPED, WINS, Counts
from skerry.lab.study.variants import Variant, changed_options, setting

_MAP_GAMES = 100


class Line(NamedTuple):
    label: str
    estimate: Estimate
    change: Estimate | None = None
    """From the baseline, in a comparison."""


class Section(NamedTuple):
    title: str
    unit: Unit
    lines: Sequence[Line]
    brief: int
    """How many of its lines the terminal shows."""
    measure: str = ""

    def headings(self) -> list[str]:
        changes = [_("Difference"), _("Interval")] if self._compares() else []
        return [self.title, "", _("95% interval"), *changes]

    def cells(self, line: Line) -> list[str]:
        cells = [
            line.label,
            numbers.value(line.estimate, self.unit),
            numbers.interval(line.estimate, self.unit),
        ]
        if line.change:
            return [
                *cells,
                *(write(line.change, self.unit, change=True) for write in (numbers.value, numbers.interval)),
            ]
        return [*cells, "", ""] if self._compares() else cells

    def _compares(self) -> bool:
        return any(line.change for line in self.lines)


class Panel(NamedTuple):
    heading: str
    lines: Sequence[Line]
    fair_share: float | None


class PanelChart(NamedTuple):
    """All the parts of one measure, with a panel for each variant. It stands for that measure's sections."""

    measure: str
    title: str
    unit: Unit
    panels: Sequence[Panel]


class Histogram(NamedTuple):
    title: str
    counts: Counter[int]


class Map(NamedTuple):
    title: str
    legend: str
    spots: Sequence[MapHex]
    rates: Sequence[float]
    """For each spot, in a hundred games."""


@dataclass(frozen=True, kw_only=True)
class Findings:
    title: str
    setup: str
    """Who played, and how."""
    verdicts: Sequence[str] = ()
    sections: Sequence[Section]
    panel_charts: Sequence[PanelChart] = ()
    histograms: Sequence[Histogram] = ()
    maps: Sequence[Map] = ()
    notes: Sequence[str]
    inputs: Mapping[str, str]
    """The text of each position and function that was given, by the name of its file or its own."""
    data: Json
    """What `--json` prints."""


def run_data(run: Run, seed: str) -> Json:
    """The part of `--json` that every experiment has."""
    return {
        "version": VERSION,
        "game": run.study.variants[0].game,
        "seed": seed,
        "games": run.tally.games,
        "moves": moves_in(run.tally),
        "seconds": run.seconds,
        "resumed": run.resumed,
        "interrupted": run.interrupted,
    }


def game_title(run: Run) -> str:
    return games.ruleset(run.study.variants[0].game).title


def describe(variant: Variant, seed: str, bots: Sequence[str], leaving_out: Container[str] = ()) -> str:
    sentences = [_("Played by {bots}.", bots=all_of(bots))]
    if options := [
        setting(*option) for option in changed_options(variant).items() if option[0] not in leaving_out
    ]:
        sentences.append(_("Options: {options}.", options=", ".join(options)))
    if variant.start and "start" not in leaving_out:
        sentences.append(_("Every game starts from the given position."))
    if variant.hook and "setup" not in leaving_out:
        sentences.append(_("Set-up hook: {name}.", name=variant.hook.name))
    if variant.effort and "effort" not in leaving_out:
        sentences.append(_("Effort: {effort}.", effort=variant.effort))
    if variant.think:
        sentences.append(_("Seconds for a decision: {think}.", think=numbers.plain(variant.think)))
    return " ".join([*sentences, _("Seed: {seed}.", seed=seed)])


def notes_on(run: Run) -> Iterator[str]:
    yield from dict.fromkeys(caveat for each in run.study.variants for caveat in each.measures().caveats)
    if stopped := sum(counts[STOPPED][1] for counts in run.tally.variants if counts):
        yield ngettext(
            "{n} game was stopped because a turn passed {most} moves. It has no winner or score.",
            "{n} games were stopped because a turn passed {most} moves. They have no winner or score.",
            stopped,
            most=MAX_TURN_MOVES,
        )
    if any(_shares_wins(*pair) for pair in zip(run.study.variants, run.tally.variants, strict=True)):
        yield _("Some wins were shared, so the winners add up to more than the games.")
    yield from dict.fromkeys(_partly_measured(run))
    if run.resumed:
        resumed = run.resumed * len(run.study.variants)
        yield ngettext(
            "{n} game was read from the results file.", "{n} games were read from the results file.", resumed
        )
    if run.moves and run.seconds:
        yield _(
            "Played in {seconds} s, at {speed} moves a second.",
            seconds=numbers.plain(run.seconds, digits=2),
            speed=numbers.plain(run.moves / run.seconds, digits=0),
        )


def _partly_measured(run: Run) -> Iterator[str]:
    for variant, counts in zip(run.study.variants, run.tally.variants, strict=True):
        for measure in variant.measures().measures:
            if counts and isinstance(measure, Breakdown | Quantity):
                measured = max(
                    (each.total() for key, each in counts.items() if key[0] == measure.name), default=0
                )
                if measured < counts[STOPPED][0]:
                    yield _("{title}: not every game was measured.", title=measure.title)


def _shares_wins(variant: Variant, counts: Counts) -> bool:
    wins = sum(values[1] for (measure, _of), values in counts.items() if measure == SEAT_WINS)
    return variant.measures().rivals and wins > counts[WINS, ""][1]


def panel_chart(figures: Sequence[tuple[Variant, Figure]]) -> PanelChart:
    """Of one measure. A seat's fair share is the mean of them all, which allows for shared wins."""
    metric = figures[0][1].metric
    lines: dict[str, list[Line]] = {}
    for variant, figure in figures:
        lines.setdefault(variant.label, []).append(Line(figure.metric.labels[figure.of], figure.estimate))
    panels = [
        Panel(
            label, each, fmean(line.estimate.value for line in each) if metric.measure == SEAT_WINS else None
        )
        for label, each in lines.items()
    ]
    return PanelChart(metric.measure, metric.title, metric.unit, panels)


def maps_of(variant: Variant, counts: Counts, played: int) -> Iterator[Map]:
    for measure in variant.measures().measures:
        if isinstance(measure, Places) and (tallied := counts.get((measure.name, ""))):
            finished = played - counts[STOPPED][1]
            rates = [_MAP_GAMES * tallied[spot] / finished for spot in range(len(measure.spots))]
            title = f"{measure.title}: {variant.label}" if variant.label else measure.title
            yield Map(title, measure.legend, measure.spots, rates)

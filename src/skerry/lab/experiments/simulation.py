"""`simulate`: how do games go when they are played in one way?"""

from collections.abc import Iterator
from itertools import groupby

from skerry.core.language import ngettext
from skerry.lab.analysis import numbers
from skerry.lab.analysis.findings import (
    Findings,
    Histogram,
    Line,
    Section,
    describe,
    game_title,
    maps_of,
    notes_on,
    panel_chart,
    run_data,
)
from skerry.lab.analysis.metrics import Figure, figures_of, variant_data
from skerry.lab.running.run import Run
from skerry.lab.study.tally import SEAT_WINS, TURNS
from skerry.lab.study.variants import Study, VariantSpec

_BRIEF_RANKING = 5


class Simulation:
    def __init__(self, spec: VariantSpec) -> None:
        self.study = Study((spec.variant(),))

    def findings(self, run: Run) -> Findings:
        (variant,), (counts,), played = self.study.variants, run.tally.variants, run.tally.games
        figures = figures_of(variant, counts)
        spreads = (variant.measures().measures[0].name, TURNS[0])
        seats = [(variant, figure) for figure in figures if figure.metric.measure == SEAT_WINS]
        count = {"game": game_title(run), "count": numbers.plain(played)}
        return Findings(
            title=ngettext("{game}: {count} game", "{game}: {count} games", played, **count),
            setup=describe(variant, variant.seed, variant.bot_names()),
            sections=list(_sections(figures)),
            panel_charts=[panel_chart(seats)] if seats else [],
            histograms=[
                Histogram(each.title, counts[each.key]) for each in figures if each.key[0] in spreads
            ],
            maps=list(maps_of(variant, counts, played)),
            notes=list(notes_on(run)),
            inputs=self.study.inputs(),
            data=run_data(run, variant.seed)
            | variant_data(variant, counts)
            | {"figures": [figure.as_data(variant) for figure in figures]},
        )


def _sections(figures: list[Figure]) -> Iterator[Section]:
    for metric, group in groupby(figures, lambda figure: figure.metric):
        lines = [Line(metric.labels[figure.of], figure.estimate) for figure in group]
        if metric.ranked:
            lines.sort(key=lambda line: (line.estimate.value, -line.estimate.games))
        elif metric.unit == "mean" and not metric.headline and len(lines) > 1:
            lines.sort(key=lambda line: -line.estimate.value)
        brief = _BRIEF_RANKING if metric.ranked else len(lines)
        yield Section(metric.title, metric.unit, lines, brief, metric.measure)

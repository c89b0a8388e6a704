"""What is worth reporting of a variant, and the estimates of it."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from skerry.core.contracts.measures import Amount, Breakdown, BySeat, Challenges, Choice, Measure, Quantity
from skerry.core.io.fields import Json
from skerry.core.language import _, seat_name
from skerry.lab.analysis import statistics
from skerry.lab.analysis.statistics import Estimate
from skerry.lab.study.tally import ALL_SEATS, BOT_WINS, MOVES, SEAT_WINS, STOPPED, TURNS, WINS, Counts, Key
from skerry.lab.study.variants import Variant

Unit = Literal["share", "mean", "rating"]


class Metric(NamedTuple):
    measure: str
    title: str
    unit: Unit
    labels: Mapping[str, str]
    """What it may be of. A metric that is one number has one empty key."""
    headline: bool = False
    """Whether a comparison shows it in the terminal."""
    ranked: bool = False
    """Whether it is a long list, of which the lowest matter most."""


class Figure(NamedTuple):
    metric: Metric
    of: str
    estimate: Estimate

    @property
    def key(self) -> Key:
        return self.metric.measure, self.of

    @property
    def title(self) -> str:
        label = self.metric.labels[self.of]
        return f"{self.metric.title}: {label}" if label else self.metric.title

    def as_data(self, variant: Variant) -> Json:
        names = {"variant": variant.label, "measure": self.metric.measure, "of": self.of, "label": self.title}
        return names | self.estimate._asdict()


_WHOLE = {"": ""}


def figures_of(variant: Variant, counts: Counts) -> list[Figure]:
    """What no game gave a value for is left out."""
    return [
        Figure(metric, of, (statistics.share if metric.unit == "share" else statistics.mean)(values))
        for metric in _metrics(variant)
        for of in metric.labels
        if (values := counts.get((metric.measure, of)))
    ]


def variant_data(variant: Variant, counts: Counts) -> Json:
    """The part of `--json` that is about one variant."""

    def games_with(key: Key) -> int:
        return counts[key][1] if counts else 0

    return {
        "options": variant.options,
        "bots": [player.name for player in variant.players],
        "think": variant.think,
        "effort": variant.effort,
        "wins": [games_with((BOT_WINS, str(entry))) for entry in range(len(variant.players))],
        "stopped": games_with(STOPPED),
    }


def _metrics(variant: Variant) -> Iterator[Metric]:
    measures = variant.measures()
    bots = {str(entry): name for entry, name in enumerate(variant.bot_names())}
    if not measures.rivals:
        yield Metric(WINS, _("Games won"), "share", _WHOLE, headline=True)
    else:
        if len(bots) > 1:
            yield Metric(BOT_WINS, _("Wins by bot"), "share", bots, headline=True)
        seats = {str(seat): seat_name(seat) for seat in range(variant.seats)}
        yield Metric(SEAT_WINS, _("Wins by seat"), "share", seats, headline=True)
    for measure in measures.measures:
        if metric := _metric_of(measure, bots):
            yield metric._replace(headline=measure is measures.measures[0] or isinstance(measure, Quantity))
    yield Metric(TURNS[0], _("Turns in a game"), "mean", _WHOLE, headline=True)
    yield Metric(MOVES[0], _("Moves in a game"), "mean", _WHOLE)


def _metric_of(measure: Measure, bots: Mapping[str, str]) -> Metric | None:
    match measure:
        case Amount(name, title) | Quantity(name, title):
            return Metric(name, title, "mean", _WHOLE)
        case BySeat(name, title):
            return Metric(
                name, title, "mean", bots if len(bots) > 1 else {ALL_SEATS: _("All the seats together")}
            )
        case Breakdown(name, title, labels):
            return Metric(name, title, "mean", labels)
        case Choice(name, title, labels):
            return Metric(name, title, "share", labels)
        case Challenges(name, title, labels):
            return Metric(name, title, "share", labels, ranked=True)
    return None

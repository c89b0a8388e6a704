"""`compare`: what changes when an option or a bot does? Every variant plays the same deals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from typing import Any, NamedTuple

from skerry import games
from skerry.bots.player_specs import read_player
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field, Json
from skerry.core.language import _, all_of, ngettext
from skerry.lab.analysis import numbers, statistics
from skerry.lab.analysis.findings import (
    Findings,
    Line,
    PanelChart,
    Section,
    describe,
    game_title,
    maps_of,
    notes_on,
    panel_chart,
    run_data,
)
from skerry.lab.analysis.metrics import Figure, figures_of, variant_data
from skerry.lab.analysis.statistics import Estimate
from skerry.lab.running.run import Run
from skerry.lab.study.tally import SEAT_WINS, Counts, Key
from skerry.lab.study.variants import MOST_VARIANTS, Study, Variant, VariantSpec, numbered, setting

START, SETUP, BOT, EFFORT = _BESIDE_OPTIONS = "start", "setup", "bot", "effort"
"""These can be varied, beside the game's options."""
_MOST_MAPS = 6
_MOST_NAMED = 6
_VERDICT_METRICS = 2


class _Entry(NamedTuple):
    variant: Variant
    figure: Figure
    change: Estimate | None


class Comparison:
    """The first variant is the baseline."""

    def __init__(self, spec: VariantSpec, vary: object) -> None:
        sweeps = _read_sweeps(Field(vary, "vary", BadOptions), spec)
        variants = [
            _variant(spec, dict(zip(sweeps, values, strict=True))) for values in product(*sweeps.values())
        ]
        self._varied = set(sweeps) | {  # Positions bring their own options.
            name
            for each in variants
            for name in variants[0].options
            if each.options.get(name) != variants[0].options[name]
        }
        labels = numbered([variant.label for variant in variants])  # Two documents may have one name.
        variants = [replace(variant, label=label) for variant, label in zip(variants, labels, strict=True)]
        self.study = Study(tuple(variants), tuple((0, other) for other in range(1, len(variants))))

    def findings(self, run: Run) -> Findings:
        variants, baseline = self.study.variants, self.study.variants[0]
        tallies = list(zip(variants, run.tally.variants, strict=True))
        entries = self._entries(run)
        everything = [entry for each in entries.values() for entry in each]
        headlines = [entry for entry in everything if entry.figure.metric.headline]
        leading = list(dict.fromkeys(entry.figure.metric.measure for entry in headlines))[:_VERDICT_METRICS]
        count = {"game": game_title(run), "variants": len(variants), "count": numbers.plain(run.tally.games)}
        return Findings(
            title=ngettext(
                "{game}: {variants} variants, on the same {count} deal",
                "{game}: {variants} variants, on the same {count} deals",
                run.tally.games,
                **count,
            ),
            setup=self._setup(),
            verdicts=[
                _verdict(entry, baseline)
                for entry in headlines
                if entry.change and entry.figure.metric.measure in leading
            ],
            sections=[_section(each) for each in entries.values() if not each[0].figure.metric.ranked],
            panel_charts=list(_panel_charts(everything)),
            maps=[each for pair in tallies[:_MOST_MAPS] for each in maps_of(*pair, run.tally.games)],
            notes=[_how_to_read(len(self.study.pairs)), *notes_on(run)],
            inputs=self.study.inputs(),
            data=run_data(run, baseline.seed)
            | {
                "variants": [
                    {"variant": each.label} | variant_data(each, counts) for each, counts in tallies
                ],
                "figures": [entry.figure.as_data(entry.variant) for entry in everything],
                "differences": list(_differences(everything, baseline)),
            },
        )

    def _setup(self) -> str:
        """The variants' labels say what varies, and the rest is what they all share."""
        baseline, *others = self.study.variants
        labels = [other.label for other in others]
        if len(labels) > _MOST_NAMED:
            labels[_MOST_NAMED - 1 :] = [_("{count} more", count=len(labels) - _MOST_NAMED + 1)]
        compared = _(
            "The baseline, {label}, is compared with {others}.", label=baseline.label, others=all_of(labels)
        )
        bots = baseline.bot_names()
        if BOT in self._varied:
            bots[0] = _("the variant's bot")
        return f"{compared} {describe(baseline, baseline.seed, bots, leaving_out=self._varied)}"

    def _is_baseline_of(self, entry: _Entry, figure: Figure) -> bool:
        """Options may put another challenge under the same key, and then there is nothing to compare."""
        alike = not figure.metric.ranked or entry.figure.title == figure.title
        return alike and entry.variant is self.study.variants[0]

    def _entries(self, run: Run) -> dict[Key, list[_Entry]]:
        confidence = statistics.confidence_for_each(len(self.study.pairs))
        entries: dict[Key, list[_Entry]] = {}
        differences: list[Counts] = [{}, *run.tally.differences]
        for variant, counts, changes in zip(
            self.study.variants, run.tally.variants, differences, strict=True
        ):
            for figure in figures_of(variant, counts):
                earlier = entries.setdefault(figure.key, [])
                change = None
                if earlier and self._is_baseline_of(earlier[0], figure) and changes.get(figure.key):
                    method = statistics.change_of_share if figure.metric.unit == "share" else statistics.mean
                    change = method(changes[figure.key], confidence)
                earlier.append(_Entry(variant, figure, change))
        return entries


def sweepable(game: object) -> list[str]:
    return [*(option.name for option in games.ruleset(game).options), *_BESIDE_OPTIONS]


def _read_sweeps(field: Field, spec: VariantSpec) -> dict[str, list[Field]]:
    names = sweepable(spec.game)
    sweeps = {names[key.choice(names)]: values.items(MOST_VARIANTS) for key, values in field.entries()}
    count = prod(map(len, sweeps.values()))
    if not 2 <= count <= MOST_VARIANTS:
        field.refuse(
            _("a comparison has from 2 to {most} variants, not {count}", most=MOST_VARIANTS, count=count)
        )
    return sweeps


def _variant(spec: VariantSpec, fields: Mapping[str, Field]) -> Variant:
    options = {name: field.value for name, field in fields.items() if name not in _BESIDE_OPTIONS}
    spec = replace(spec, options=spec.given_options() | options)
    spec = replace(spec, **{name: fields[name].value for name in (START, SETUP, EFFORT) if name in fields})
    variant = spec.variant()
    defaults = {option.name: option.default for option in games.ruleset(variant.game).options}
    shown: dict[str, Any] = (
        defaults
        | variant.options
        | {
            EFFORT: variant.effort,
            START: variant.start_file or variant.start,
            SETUP: variant.hook and variant.hook.name,
        }
    )
    if BOT in fields:
        first = read_player(fields[BOT])
        seats = variant.seats if variant.measures().rivals else len(variant.players)
        variant = replace(variant, players=(first, *(variant.players * seats)[1:seats]))
        shown[BOT] = first.name
    return replace(variant, label=" ".join(setting(name, shown.get(name)) for name in fields))


def _panel_charts(entries: Sequence[_Entry]) -> Iterator[PanelChart]:
    """The seats' wins, and each lesser measure that has several parts."""
    measures: dict[str, list[tuple[Variant, Figure]]] = {}
    for variant, figure, _change in entries:
        metric = figure.metric
        if metric.measure == SEAT_WINS or (
            len(metric.labels) > 1 and not metric.headline and not metric.ranked
        ):
            measures.setdefault(metric.measure, []).append((variant, figure))
    return map(panel_chart, measures.values())


def _title(entries: Sequence[_Entry]) -> str:
    """Where the bot is what varies, its name is in the variant's label."""
    titles = {entry.figure.title for entry in entries}
    figure = entries[0].figure
    if len(titles) == 1:
        return figure.title
    return _("{metric}: bot {number}", metric=figure.metric.title, number=int(figure.of) + 1)


def _section(entries: Sequence[_Entry]) -> Section:
    figure = entries[0].figure
    lines = [Line(entry.variant.label, entry.figure.estimate, entry.change) for entry in entries]
    brief = len(lines) if figure.metric.headline else 0
    return Section(_title(entries), figure.metric.unit, lines, brief, figure.metric.measure)


def _verdict(entry: _Entry, baseline: Variant) -> str:
    assert entry.change
    unit = entry.figure.metric.unit
    fields = {
        "title": entry.figure.title,
        "variant": entry.variant.label,
        "baseline": baseline.label,
        "change": numbers.value(entry.change, unit, change=True),
        "interval": numbers.interval(entry.change, unit, change=True),
    }
    if not entry.change.differs_from(0):
        return _(
            "{title}. No evidence of a difference between {variant} and {baseline} ({interval}).", **fields
        )
    if unit == "share":
        return _("{title}. From {baseline} to {variant}: {change} percentage points ({interval}).", **fields)
    return _("{title}. From {baseline} to {variant}: {change} ({interval}).", **fields)


def _how_to_read(comparisons: int) -> str:
    return ngettext(
        "A difference is from the baseline, deal by deal, with a 95% interval.",
        "A difference is from the baseline, deal by deal. The {n} intervals of a table hold together at 95%.",
        comparisons,
    )


def _differences(entries: Sequence[_Entry], baseline: Variant) -> Iterator[Json]:
    for variant, figure, change in entries:
        if change:
            row = figure._replace(estimate=change).as_data(variant)
            yield row | {"baseline": baseline.label, "evidence": change.differs_from(0)}

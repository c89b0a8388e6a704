"""Draws findings as SVG. Each chart is narrow, so that it reads on a phone."""

import io
import math
import re
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import RegularPolygon
from matplotlib.ticker import FuncFormatter, MaxNLocator
from matplotlib.transforms import blended_transform_factory

from skerry.core.language import _
from skerry.lab.analysis import numbers
from skerry.lab.analysis.findings import Histogram, Map, PanelChart, Section
from skerry.lab.analysis.metrics import Unit
from skerry.lab.analysis.statistics import Estimate

INK, MUTED, RULE, BAR, PAPER = "#17323b", "#55686e", "#dfe3df", "#7cc3c4", "#ffffff"
_HEAT = LinearSegmentedColormap.from_list("heat", ["#e8f3f4", "#f9d98b", "#e9823f", "#a52a2a", "#4a0f22"])
_WIDTH = 4.4
_LINE_HEIGHT, _AXIS_HEIGHT = 0.44, 0.3  # Inches, like the width.
_PANEL_LINE_HEIGHT = 0.25
_FAIR = "#b4501e"
_LABEL_LENGTH = 50
_MOST_BINS = 40
_HEXAGON_RADIUS = 0.55


@contextmanager
def _styled(salt: str) -> Iterator[None]:
    """Text stays text, so users' names are never read as mathematics. The salt keeps ids apart."""
    style: dict[Any, Any] = {
        "font.size": 9.5,
        "text.parse_math": False,
        "text.color": INK,
        "svg.fonttype": "none",
        "svg.hashsalt": salt,
        "axes.edgecolor": RULE,
        "axes.labelcolor": MUTED,
        "axes.axisbelow": True,
        "grid.color": RULE,
        "xtick.color": MUTED,
        "ytick.color": MUTED,
        "xtick.major.size": 0,
        "ytick.major.size": 0,
    }
    with matplotlib.rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The reader's browser finds the fonts.
        yield


def bars(section: Section) -> str:
    """A bar for each line, with its interval as a whisker."""
    with _styled(section.title):
        axes = _axes(_AXIS_HEIGHT + _LINE_HEIGHT * len(section.lines))
        edges = axes.get_yaxis_transform()
        for at, (label, estimate, _change) in enumerate(section.lines):
            _bar(axes, at, 0.34, estimate, section.unit)
            axes.text(0, at - 0.27, _short(label), transform=edges)
            axes.text(
                1,
                at - 0.27,
                numbers.value(estimate, section.unit),
                transform=edges,
                ha="right",
                weight="bold",
            )
        axes.set(ylim=(len(section.lines) - 0.6, -0.7), yticks=[])
        if section.unit == "share":
            axes.set_xlim(0, 100)
        axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _at: numbers.plain(value)))
        return _svg(axes)


def panels(chart: PanelChart) -> str:
    """Every panel is on one scale. A dashed line marks its fair share."""
    with _styled(f"panels {chart.title}"):
        rows = sum(
            len(each.lines) + 1.5 * bool(each.heading) + (each.fair_share is not None)
            for each in chart.panels
        )
        axes = _axes(2 * _AXIS_HEIGHT + _PANEL_LINE_HEIGHT * rows)
        edges = axes.get_yaxis_transform()
        margin = blended_transform_factory(axes.figure.transFigure, axes.transData)
        at, labels = 0.0, {}
        for heading, lines, fair_share in chart.panels:
            if heading:
                title = _short(heading)
                axes.text(
                    0.01,
                    at + 0.5,
                    title,
                    transform=margin,
                    va="center",
                    weight="bold",
                    size=8.5,
                    in_layout=False,
                )
                at += 1.5
            if fair_share is not None:
                words = _(
                    "Fair share: {share}", share=numbers.value(Estimate(0, fair_share, None, None), "share")
                )
                axes.text(100 * fair_share, at, words, color=_FAIR, size=8.5, ha="center", va="center")
                axes.vlines(100 * fair_share, at + 0.4, at + len(lines) + 0.5, _FAIR, "dashed", linewidth=1)
                at += 1
            for label, estimate, _change in lines:
                _bar(axes, at, 0.58, estimate, chart.unit)
                axes.text(1.02, at, numbers.value(estimate, chart.unit), transform=edges, va="center")
                labels[at] = textwrap.fill(label, _LABEL_LENGTH // 2, max_lines=2, placeholder="…")
                at += 1
        axes.set_yticks(list(labels), list(labels.values()), size=8)
        axes.set(ylim=(at - 0.3, -0.5), xlim=(0, None))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _at: numbers.plain(value)))
        return _svg(axes)


def histogram(chart: Histogram) -> str:
    with _styled(f"histogram {chart.title}"):
        axes = _axes(2.2)
        least, most = min(chart.counts), max(chart.counts)
        step = math.ceil((most - least + 1) / _MOST_BINS)
        edges = [edge - 0.5 for edge in range(least, most + step + 1, step)]
        axes.hist(list(chart.counts), edges, weights=list(chart.counts.values()), color=BAR, rwidth=0.88)
        axes.set_ylabel(_("Games"))
        axes.grid(axis="y")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
        return _svg(axes)


def heat_map(chart: Map, hottest: float) -> str:
    """Maps that are to be compared share `hottest`."""
    with _styled(chart.title):
        axes = _axes(_WIDTH * 1.08)
        hexagons = PatchCollection(
            [RegularPolygon((spot.x, spot.y), 6, radius=_HEXAGON_RADIUS) for spot in chart.spots],
            cmap=_HEAT,
            edgecolor=[INK if spot.outlined else PAPER for spot in chart.spots],
            linewidth=0.7,
        )
        hexagons.set(array=chart.rates, clim=(0, hottest))
        axes.add_collection(hexagons)
        for spot, rate in zip(chart.spots, chart.rates, strict=True):
            colour = PAPER if rate > 0.6 * hottest else INK
            axes.text(spot.x, spot.y, spot.name, size=6.5, ha="center", va="center", color=colour)
        axes.set(aspect="equal", xmargin=0.01, ymargin=0.01)
        axes.autoscale_view()
        axes.invert_yaxis()
        axes.set_axis_off()
        legend = axes.figure.colorbar(hexagons, location="bottom", shrink=0.8, aspect=35, pad=0.02)
        legend.set_label(textwrap.fill(chart.legend, _LABEL_LENGTH + 10))
        return _svg(axes)


def _bar(axes: Axes, at: float, thickness: float, estimate: Estimate, unit: Unit) -> None:
    scale = 100 if unit == "share" else 1
    axes.barh(at, scale * estimate.value, thickness, color=BAR)
    if estimate.low is not None and estimate.high is not None:
        ends = [scale * estimate.low, scale * estimate.high]
        axes.plot(ends, [at, at], color=INK, linewidth=1.2, marker="|", markersize=6)


def _short(label: str) -> str:
    """Without its middle, for labels may differ at either end."""
    half = _LABEL_LENGTH // 2
    return label if len(label) <= _LABEL_LENGTH else f"{label[: half - 1]}…{label[-half:]}"


def _axes(height: float) -> Axes:
    axes = Figure((_WIDTH, height), layout="constrained").subplots()
    axes.spines[["left", "right", "top"]].set_visible(False)
    return axes


def _svg(axes: Axes) -> str:
    assert isinstance(axes.figure, Figure)
    text = io.StringIO()
    axes.figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = text.getvalue()
    return re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])  # Every chart would repeat those ids.

"""Runs the study of Survive's balance: every variant on the same deals, each set against the default.

    python -m scripts.studies.survive_balance                    # Survive's part of docs/balance.md
    python -m scripts.studies.survive_balance powers --games 400

A variant is one run of the lab, so the default is played only once. Stop it whenever you like: it goes on
from where it was. The games are kept in --work, so empty that folder when the bot or a rule has changed.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from scripts.studies.luck import saved_less_luck
from skerry import games, lab
from skerry.lab.analysis.findings import Line, Section
from skerry.lab.analysis.statistics import Estimate, mean, share
from skerry.lab.report import charts
from skerry.lab.study.variants import setting

Options = dict[str, Any]

MEASURES = {"less_luck": saved_less_luck}
POINTS = "own_less_luck"


def each(option: str, *values: object) -> list[Options]:
    return [{option: value} for value in values]


QUESTIONS: dict[str, list[Options]] = {
    "levels": [dict(level.options) for level in games.presenter("survive").levels],
    "boats": each("boats", 2, 4, 8),
    "dangers": [*each("sinking", "random"), *each("hunters", "all"), *each("volcano", "whirlpool")],
    "numbers": [*each("serpents", 0, 9), *each("actions", 2, 4), *each("extra_actions", 0, 3)],
    "powers": each("powers", "gry", "bry", "bgy", "bgr", "none"),
    "building": each("build_cost", 2, 3, 4, 12),
    "readings": [*each("flips", "tiles"), *each("squid", "blind")],
}


def label_of(options: Options) -> str:
    return " ".join(setting(*option) for option in options.items()) or "default"


def played(options: Options, given: argparse.Namespace) -> pd.DataFrame:
    """A row for each game."""
    out = given.work / f"{label_of(options)}.csv"
    settings = {name: getattr(given, name) for name in ("games", "effort", "seed", "workers")}
    lab.simulate("survive", bots="strong", options=options, measures=MEASURES, out=out, **settings)
    return pd.read_csv(out)[: given.games]


def mean_of(values: pd.Series) -> Estimate:
    return mean(Counter(values))


def sections(variants: dict[str, pd.DataFrame], default: pd.DataFrame) -> Iterator[tuple[str, Section]]:
    points, wins, boats = [], [], []
    for label, rows in variants.items():
        change = None if label == "default" else mean_of(rows[POINTS] - default[POINTS])
        points.append(Line(label, mean_of(rows[POINTS]), change))
        wins.append(Line(label, share(Counter(rows["won_0"]))))
        boats.append(Line(label, mean_of(rows["actions_build"])))
    yield "saved", Section("Points saved, less luck", "mean", points, len(points))
    yield "wins", Section("Games won", "share", wins, len(wins))
    yield "built", Section("Boats built in a game", "mean", boats, len(boats))


def report(name: str, section: Section, folder: Path) -> None:
    """Prints a table, and writes its chart."""
    headings = section.headings()
    for cells in (headings, ["---"] * len(headings), *map(section.cells, section.lines)):
        print(f"| {' | '.join(cells)} |")
    print(flush=True)
    (folder / f"{name}.svg").write_text(charts.bars(section), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "names", nargs="*", default=[*QUESTIONS], metavar="QUESTION", help=", ".join(QUESTIONS)
    )
    parser.add_argument("--games", type=int, default=100, help="for each variant")
    parser.add_argument("--effort", type=int, default=25)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--work", type=Path, default=Path("build/balance/survive"))
    given = parser.parse_args()
    if unknown := set(given.names) - QUESTIONS.keys():
        parser.error(f"there is no question {', '.join(sorted(unknown))}")
    given.work.mkdir(parents=True, exist_ok=True)
    default = played({}, given)
    for name in given.names:
        variants = {label_of(options): played(options, given) for options in [{}, *QUESTIONS[name]]}
        print(f"## {name}\n")
        for measure, section in sections(variants, default):
            report(f"{name}-{measure}", section, given.work)


if __name__ == "__main__":
    main()

"""Runs the study of Islet's balance, through the documented commands. Survive's is in survive_balance.py.

    python scripts/studies/balance.py                       # Islet's part of docs/balance.md
    python scripts/studies/balance.py --effort 400 solo     # one question, with more search
    python scripts/studies/balance.py --list                # the commands, without running them

Stop it whenever you like: it goes on from where it was, and more --games add to those already played.
The games are kept in --work, so empty that folder when a bot or a rule has changed. The figures go to
figures.md there, beside each question's JSON, HTML report and charts. docs/balance holds copies of a few.
"""

import argparse
import json
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from skerry import games
from skerry.lab.analysis.findings import Line, Section
from skerry.lab.analysis.metrics import Unit
from skerry.lab.analysis.statistics import Estimate
from skerry.lab.report import charts
from skerry.lab.study.variants import setting

Json = dict[str, Any]

BOT = "strong"
RECHECK = 4
"""Headlines are played again at this many times the effort."""
HUMAN = "human"
HOOKS = "examples/head_start.py"
"""From the repository's root, where this script is run."""
HEAD_STARTS = ",".join(
    f"{HOOKS}:{name}" for name in ("one_and_one", "two_and_one", "three_and_two", "four_and_two")
)

SEATS = ("seat_wins", "turns")
SOLO = ("wins", "score")
SHARES = ("wins", "bot_wins", "seat_wins", "tier", "cards")


class Question(NamedTuple):
    name: str
    command: str
    measures: tuple[str, ...]
    headline: bool = False
    bots: str = BOT
    settings: str = ""
    """In place of the study's own."""


QUESTIONS = (
    *(
        Question(f"seats-{players}", f"simulate islet -o players={players}", SEATS, headline=True)
        for players in (2, 3, 4)
    ),
    Question(
        "head-starts",
        f"compare islet -o players=4 --vary setup=none,{HEAD_STARTS}",
        SEATS,
        settings="--bots greedy --games 300 --seed 1",
    ),
    Question("head-start", f"simulate islet -o players=4 --setup {HOOKS}:four_and_two", SEATS),
    Question("chaining", "compare islet --vary chaining=true,false", (*SEATS, "eggs")),
    Question("chaining-solo", "compare islet -o players=1 --vary chaining=true,false", SOLO),
    Question("solo", "simulate islet -o players=1", (*SOLO, "tier", "cards"), headline=True),
)


def level_questions() -> Iterator[Question]:
    """The page's levels, with the strong bot in the person's seat. Seats rotate, as they do in any run."""
    for level in games.presenter("islet").levels:
        options = "".join(f" -o {setting(*option)}" for option in level.options.items())
        bots = ",".join(BOT if seat == HUMAN else seat for seat in level.seats)
        name, command = f"level-islet-{level.key}", f"simulate islet{options}"
        yield Question(name, command, ("wins", "bot_wins", "score"), headline=True, bots=bots)


def runs(arguments: argparse.Namespace) -> Iterator[tuple[Question, list[str]]]:
    """Each question with its command; then the headlines again."""
    questions = [*QUESTIONS, *level_questions()]
    if unknown := set(arguments.names) - {question.name for question in questions}:
        sys.exit(f"There is no question {', '.join(sorted(unknown))}; see --list.")
    chosen = [each for each in questions if not arguments.names or each.name in arguments.names]
    rechecks = arguments.recheck_games
    plans = [(each, arguments.games, arguments.effort) for each in chosen] + [
        (each._replace(name=f"{each.name}-recheck"), rechecks, RECHECK * arguments.effort)
        for each in chosen
        if each.headline and rechecks
    ]
    for question, count, effort in plans:
        settings = f"--bots {question.bots} --games {count} --effort {effort} --seed {arguments.seed}"
        yield question, f"skerry {question.command} {question.settings or settings}".split()


def answer(question: Question, command: list[str], arguments: argparse.Namespace) -> Json:
    """Questions that are the same experiment, such as a level and the plain game, share their games."""
    at = command.index("--games")
    stem = "_".join(command[1:at] + command[at + 2 :]).replace(f"{HOOKS}:", "")
    games_file = arguments.work / f"{stem}.parquet"
    files = ["--out", str(games_file), "--report", str(arguments.work / f"{question.name}.html")]
    line = [sys.executable, "-m", *command, *files, *arguments.where, "--json", "--lang", "en"]
    with subprocess.Popen(line, stdout=subprocess.PIPE) as process:
        try:
            output = process.communicate()[0]
        except KeyboardInterrupt:
            process.communicate()  # It got the Ctrl-C too, and is saving its games.
    if process.returncode:
        sys.exit(process.returncode)
    (arguments.work / f"{question.name}.json").write_bytes(output)
    summary: Json = json.loads(output)
    return summary


def section_of(summary: Json, measure: str) -> Section | None:
    def estimate(row: Json) -> Estimate:
        return Estimate(*(row[field] for field in Estimate._fields))

    rows = [row for row in summary["figures"] if row["measure"] == measure]
    if not rows:
        return None
    differences = [row for row in summary.get("differences", []) if row["measure"] == measure]
    changes = {(row["variant"], row["of"]): estimate(row) for row in differences}
    lines = [
        Line(
            ", ".join(filter(None, [row["label"].partition(": ")[2], row["variant"]])),
            estimate(row),
            changes.get((row["variant"], row["of"])),
        )
        for row in sorted(rows, key=lambda row: row["value"] if measure == "cards" else 0)
    ]
    unit: Unit = "share" if measure in SHARES else "mean"
    return Section(rows[0]["label"].partition(": ")[0], unit, lines, len(lines))


def written_up(question: Question, command: list[str], summary: Json, folder: Path) -> Iterator[str]:
    """The lines of the question's figures. Each table with something to compare gets a chart."""
    yield from (f"## {question.name}", "", "```sh", shlex.join(command), "```", "")
    if stopped := sum(variant["stopped"] for variant in summary.get("variants", [summary])):
        yield from (f"Stopped games: {stopped}.", "")
    for measure in question.measures:
        if section := section_of(summary, measure):
            headings = section.headings()
            for cells in (headings, ["---"] * len(headings), *map(section.cells, section.lines)):
                yield f"| {' | '.join(cells)} |"
            yield ""
            if len(section.lines) > 1:
                chart = folder / f"{question.name}-{measure}.svg"
                chart.write_text(charts.bars(section), encoding="utf-8")
                yield from (f"![{section.title}]({chart.name})", "")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="QUESTION", help="by default, all of them")
    parser.add_argument("--games", type=int, default=1100, help="for each variant; 1100 gives ±3 points")
    parser.add_argument("--recheck-games", type=int, default=500, help=f"at {RECHECK}× the effort; 0 skips")
    parser.add_argument("--effort", type=int, default=25)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers")
    parser.add_argument("--scheduler")
    parser.add_argument("--work", type=Path, default=Path("build/balance"))
    parser.add_argument("--list", action="store_true", help="print the commands, and run none")
    arguments = parser.parse_args()
    places = {"--workers": arguments.workers, "--scheduler": arguments.scheduler}
    arguments.where = [word for flag, value in places.items() if value for word in (flag, value)]
    return arguments


def main() -> None:
    arguments, lines = parse_arguments(), list[str]()
    for question, command in runs(arguments):
        print(f"{question.name}: {shlex.join(command)}", flush=True)
        if not arguments.list:
            arguments.work.mkdir(parents=True, exist_ok=True)
            lines += written_up(question, command, answer(question, command, arguments), arguments.work)
            (arguments.work / "figures.md").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()

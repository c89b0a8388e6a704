"""Shows the coach's review of a game."""

from collections.abc import Sequence
from pathlib import Path

from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from skerry import games
from skerry.bots.review import COSTLIEST, Review
from skerry.bots.review.axis import ticks
from skerry.bots.review.contrast import Contrast
from skerry.bots.review.remarks import Remark, contrast_of, ranking
from skerry.bots.review.stretches import view_at
from skerry.cli.output import console, harmless, say
from skerry.cli.play.graph import ASCII_BLOCKS, BLOCKS, ROWS, chart, numbered_axis
from skerry.cli.play.saving import command_for
from skerry.cli.play.screen import show_story
from skerry.core.contracts.dialect import Dialect
from skerry.core.io.fields import Json
from skerry.core.language import _, ngettext
from skerry.core.match import Match


def show_review(review: Review, match: Match, file: Path, seat: int) -> None:
    """All at once, for a reader who scrolls."""
    name = match.ruleset.name
    playable = games.has(name, "terminal")
    dialect = games.terminal(name).dialect() if playable else Dialect({})
    show_summary(review)
    for remark in (*review.mistakes[:COSTLIEST], *review.good_turns):
        _show_remark(remark, view_at(match, remark.at), file, dialect)
    if smaller := review.mistakes[COSTLIEST:]:
        say()
        heading = ngettext("{n} smaller mistake", "{n} smaller mistakes", len(smaller))
        say(f"{heading}: {'; '.join(f'{each.title} ({each.amount})' for each in smaller)}.")
    if review.turns:
        say()
        say(review.footnote, "dim")
    if review.mistakes and playable:
        command = command_for("review", file, *(["--player", str(seat + 1)] if seat else []), "--interactive")
        say(_("To see them on the board and try again, type: {command}", command=command), wrap=False)


def show_summary(review: Review) -> None:
    if review.turns:
        _show_graph(review)
    say(review.headline, "bold")
    if review.turns:
        say(review.summary)


def aspects_table(contrast: Contrast, *first: Sequence[str]) -> Padding:
    """How some plans differ. `first` are rows to go above the rest."""
    columns = (Column(plan.heading, justify="right") for plan in contrast.plans)
    table = Table("", *columns, box=None, pad_edge=False, show_header=bool(first or contrast.aspects))
    for row in (*first, *((aspect.label, *aspect.shown) for aspect in contrast.aspects)):
        table.add_row(*(Text(harmless(cell)) for cell in row))
    return Padding.indent(table, 2)


def _show_graph(review: Review) -> None:
    out, scale, turns = console(), review.scale, review.turns
    values = [*(turn.estimate for turn in turns), review.final]
    worst, *_between, best = ticks(scale, values)
    shares = [(value - worst) / (best - worst) for value in values]
    signs = {remark.turn: "+" for remark in review.good_turns}
    signs |= {remark.turn: "^" for remark in review.mistakes[:COSTLIEST]}
    marks = {index: signs[turn.turn] for index, turn in enumerate(turns) if turn.turn in signs}
    labels = [scale.figure(best), *[""] * (ROWS - 2), scale.figure(worst), ""]
    margin = max(map(len, labels))
    blocks, width = ASCII_BLOCKS if out.options.ascii_only else BLOCKS, max(out.width - margin - 2, 1)
    first, last = scale.figure(values[0]), scale.figure(review.final)
    title = _("{scale}, from turn {turn} to the end", scale=scale.label, turn=turns[0].turn)
    say(_("{title}: from {first} to {last}", title=title, first=first, last=last), "bold")
    for label, row in zip(labels, chart(shares, marks, width, blocks), strict=True):
        say(f"{label:>{margin}} |{row}".rstrip(), "cyan")
    indent = " " * (margin + 2)
    say(indent + numbered_axis([*(str(turn.turn) for turn in turns), ""], width), "cyan")
    if marks:
        say(indent + _("^ marks the turns that cost most, and + good ones."), "dim")


def _show_remark(remark: Remark, view: Json, file: Path, dialect: Dialect) -> None:
    contrast = contrast_of(view, remark.played, remark.other, good=remark.good)
    played, other = (dialect.shown("; ".join(moves)) for moves in (remark.played, remark.other))
    say()
    say(heading_of(remark), "bold green" if remark.good else "bold")
    lines = [
        _("Played: {moves}", moves=played),
        _("A hasty plan: {moves}", moves=other) if remark.good else _("Better: {moves}", moves=other),
        f"{_('Why:')} {contrast.why(*ranking(good=remark.good))}",
    ]
    show_story(map(dialect.narrated, lines))
    console().print(aspects_table(contrast))
    if not remark.good:
        command = command_for("play", file, "--from", str(remark.at))
        say("  " + _("To play on from there, type: {command}", command=command), "dim", wrap=False)


def heading_of(remark: Remark) -> str:
    return ". ".join([remark.title, *([_("Well played")] if remark.good else []), remark.upshot])

"""Shows the coach's review of a game."""

from pathlib import Path

from skerry.bots.review import Mistake, Review
from skerry.cli.output import console, say
from skerry.cli.play.graph import ASCII_BLOCKS, BLOCKS, ROWS, chart
from skerry.cli.play.saving import command_for
from skerry.cli.play.screen import show_story
from skerry.core.contracts.dialect import Dialect
from skerry.core.language import _


def show_review(review: Review, file: Path, dialect: Dialect) -> None:
    if review.turns:
        _show_graph(review)
        say()
    say(review.summary)
    for mistake in review.mistakes:
        _show_mistake(mistake, file, dialect)


def _show_graph(review: Review) -> None:
    out, scale = console(), review.scale
    values = [*(turn.estimate for turn in review.turns), review.final]
    shares = [(value - scale.worst) / (scale.best - scale.worst) for value in values]
    costly = {mistake.turn for mistake in review.mistakes}
    marked = [index for index, turn in enumerate(review.turns) if turn.turn in costly]
    labels = [f"{scale.best:g}", *[""] * (ROWS - 2), f"{scale.worst:g}", ""]
    margin = max(map(len, labels))
    blocks = ASCII_BLOCKS if out.options.ascii_only else BLOCKS
    say(_("{scale}, from turn {turn} to the end", scale=scale.label, turn=review.turns[0].turn), "bold")
    for label, row in zip(labels, chart(shares, marked, max(out.width - margin - 2, 1), blocks), strict=True):
        say(f"{label:>{margin}} |{row}".rstrip(), "cyan")
    if marked:
        say(" " * margin + " " + _("^ marks the turns that cost most."), "dim")


def _show_mistake(mistake: Mistake, file: Path, dialect: Dialect) -> None:
    say()
    say(_("Turn {turn}: {cost}", turn=mistake.turn, cost=mistake.cost_text), "bold")
    better = mistake.better
    played = _("Played: {moves}", moves=dialect.shown("; ".join(mistake.played)))
    plan = _("Better: {moves}", moves=dialect.shown("; ".join(better.moves)))
    show_story(map(dialect.narrated, filter(None, [played, plan, better.reason, better.price])))
    command = command_for("play", file, "--from", str(mistake.at))
    say("  " + _("To play on from there, type: {command}", command=command), wrap=False)

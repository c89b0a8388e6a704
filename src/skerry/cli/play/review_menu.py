"""A review, a screen at a time: its summary, and then whichever turn is asked for."""

from collections.abc import Sequence
from contextlib import suppress

from rich.columns import Columns
from rich.text import Text

from skerry.bots.review import Review
from skerry.bots.review.remarks import Remark
from skerry.cli.output import console, say
from skerry.cli.play.commands import hear
from skerry.cli.play.retry import compare, try_again
from skerry.cli.play.review import show_summary
from skerry.core.language import _, pgettext
from skerry.core.match import Match


def go_over(review: Review, match: Match) -> None:
    """Until the reader leaves. The game and its file stay as they are."""
    remarks = [*review.mistakes, *review.good_turns]
    with suppress(EOFError, KeyboardInterrupt):
        show_summary(review)
        while remarks:
            console().print(_listed(remarks))
            _obey(match, remarks)
            show_summary(review)


def _listed(remarks: Sequence[Remark]) -> Columns:
    digits = len(str(len(remarks)))
    return Columns(
        [
            Text.assemble(
                (f"{number:>{digits}} ", "bold cyan"),
                f"{remark.title}: ",
                (f"+{remark.amount}", "green") if remark.good else (f"-{remark.amount}", "red"),
            )
            for number, remark in enumerate(remarks, 1)
        ],
        padding=(0, 2),
        column_first=True,
    )


def _obey(match: Match, remarks: Sequence[Remark]) -> None:
    mistakes = [remark for remark in remarks if not remark.good]
    numbers = {str(index + 1): index for index in range(len(remarks))}
    retry, leave = pgettext("command", "try"), pgettext("command", "quit")
    while True:
        if mistakes:
            message = _("Type a number to see that turn, “{retry}” to try your mistakes again, or “{quit}”.")
        else:
            message = _("Type a number to see that turn, or “{quit}”.")
        say(message.format(retry=retry, quit=leave))
        word, number = hear({"try": retry})
        if word in numbers:
            return compare(match, remarks[numbers[word]])
        if word == "try" and (rest := mistakes[numbers.get(number or "1", len(remarks)) :]):
            return try_again(match, rest, len(mistakes))

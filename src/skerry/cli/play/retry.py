"""One turn of a review at the terminal: its two plans on the board in turn, and another try at it."""

from collections.abc import Collection, Sequence

from rich.console import Group

from skerry import games
from skerry.bots.plans import steps_of
from skerry.bots.review.judge import attempt_from
from skerry.bots.review.remarks import Remark, contrast_of, ranking
from skerry.bots.review.stretches import view_at
from skerry.bots.review.verdict import verdict
from skerry.cli.output import console, say
from skerry.cli.play import keyboard, screen
from skerry.cli.play.commands import Command, hear, quitting
from skerry.cli.play.dialogue import Dialogue
from skerry.cli.play.hints import Walk
from skerry.cli.play.review import aspects_table, heading_of
from skerry.core.attempt import Attempt
from skerry.core.language import _, pgettext
from skerry.core.match import Match


class _Skipped(Exception):
    """The player would rather go on to the next mistake."""


def compare(match: Match, remark: Remark) -> None:
    """The table as it was, then as each plan leaves it, and then why one is better."""
    view, dialect = view_at(match, remark.at), games.terminal(match.ruleset.name).dialect()
    contrast = contrast_of(view, remark.played, remark.other, good=remark.good)
    _show(attempt_from(view), [heading_of(remark)])
    for plan in contrast.plans:
        keyboard.pause(_("Press Enter to see {plan}.", plan=plan.name))
        steps = [f"{number}. {step.text}" for number, step in enumerate(steps_of(view, plan.moves), 1)]
        moves = [dialect.shown(move) for move in plan.moves]
        news = [*map(dialect.narrated, steps), f"{plan.heading}: {'; '.join(moves)}"]
        _show(
            attempt_from(view).play(*plan.moves), news, {word for move in moves for word in move.split()[1:]}
        )
    keyboard.pause(_("Press Enter to see why."))
    say(heading_of(remark), "bold")
    screen.show_story([contrast.why(*ranking(good=remark.good))])
    console().print(aspects_table(contrast))
    keyboard.pause(_("Press Enter to go on."))


def try_again(match: Match, mistakes: Sequence[Remark], count: int) -> None:
    """The last of so many mistakes, one after another."""
    for number, mistake in enumerate(mistakes, count - len(mistakes) + 1):
        place = _("{number} of {all}", number=number, all=count)
        task = f"{place}. {mistake.title}. {mistake.task}"
        try:
            while _try_once(match, mistake, task):
                pass
        except _Skipped:
            continue


def _show(attempt: Attempt, news: Sequence[str], marked: Collection[str] = ()) -> None:
    screen.show_turn(attempt.match, attempt.seat, news, Group(), marked)


def _try_once(match: Match, mistake: Remark, task: str) -> bool:
    """Whether the player wants another try."""
    view = view_at(match, mistake.at)
    attempt = attempt_from(view)
    _play(attempt, task)
    found = verdict(view, mistake.played, attempt.moves, mistake.other)
    say()
    say(found.title, "bold green" if found.outcome.solved else "bold")
    screen.show_story(found.paragraphs)
    console().print(aspects_table(found.contrast, (found.scale, *found.estimates)))
    return _wants_another(match, mistake)


def _play(attempt: Attempt, task: str) -> None:
    def skip(_rest: str) -> None:
        raise _Skipped

    match, walk, told = attempt.match, Walk(attempt.match), 0
    dialect = games.terminal(match.ruleset.name).dialect()
    commands = [
        Command("next", pgettext("command", "next"), _("Go on to the next mistake."), skip),
        quitting(_("Leave. So does Ctrl-C.")),
    ]
    while attempt.open:
        facts = [fact for step in match.steps[told:] for fact in match.facts(step, attempt.seat)]
        news, told = [dialect.narrated(match.ruleset.words(fact)) for fact in facts], len(match.steps)
        news = [*(news if told else [task]), *walk.catch_up()]
        dialogue = Dialogue(match, attempt.seat, (), walk, commands)
        screen.show_turn(match, attempt.seat, news, dialogue.question(), walk.marked())
        dialogue.run()


def _wants_another(match: Match, mistake: Remark) -> bool:
    words = {
        "again": pgettext("command", "again"),
        "answer": pgettext("command", "answer"),
        "next": pgettext("command", "next"),
        "quit": pgettext("command", "quit"),
    }
    while True:
        say(_("Type “{again}” for one more try, “{answer}” to see the plans, “{next}” or “{quit}”.", **words))
        word, _rest = hear(words)
        if word in ("again", "next"):
            return word == "again"
        if word == "answer":
            compare(match, mistake)

"""A hint in the terminal: first a nudge, and then its plan a step at a time."""

from rich.console import Group
from rich.text import Text

from skerry import games
from skerry.bots import coach
from skerry.bots.following import Plan, Whereabouts
from skerry.bots.plans import PlanStep, nudge_for, steps_of
from skerry.cli.output import harmless
from skerry.core.errors import IllegalMove
from skerry.core.language import _, pgettext
from skerry.core.match import Match


class Walk:
    """It outlasts the questions of a turn. Its methods give the sentences to tell."""

    def __init__(self, match: Match) -> None:
        self.step: PlanStep | None = None
        """What the plan does next, while one is followed."""
        self._match = match
        self._dialect = games.terminal(match.ruleset.name).dialect()
        self._nudged: coach.Hint | None = None
        self._plan: Plan | None = None
        self._steps: list[PlanStep] = []
        self._since = self._number = 0

    def advance(self) -> list[str]:
        """Each call tells more. Somebody who has left a plan needs no nudge for the next."""
        if self.step:
            return []
        if self._nudged or self._plan:
            return self._begin(self._nudged or self._think())
        self._nudged = self._think()
        nudge = nudge_for(self._match.view(self._match.to_move), self._nudged.moves)
        return [nudge.text, _("Type {hint} again to be shown how.", hint=pgettext("command", "hint"))]

    def catch_up(self) -> list[str]:
        """To be called after every move and undo."""
        was_following, self.step, self._nudged = self.step, None, None
        if not self._plan:
            return []
        status, rest = self._plan.progress(Whereabouts.of(self._match, self._since))
        if rest:
            self.step, *later = steps_of(self._match.view(self._match.to_move), rest)
            self._number = max(len(self._steps) - len(later), 1)
            return []
        if status == "astray" and was_following:
            commands = {"undo": pgettext("command", "undo"), "hint": pgettext("command", "hint")}
            return [
                _("You have left the plan. Type {undo} to return to it, or {hint} for another.", **commands)
            ]
        if status == "revealed" and self._steps[-1].reveals:
            return self._begin(self._think())
        self.stop()
        return []

    def stop(self) -> None:
        self.step = self._plan = self._nudged = None

    def marked(self) -> set[str]:
        """The words of the step that name a piece or a place."""
        moves = self.step.moves if self.step else ()
        return {word for move in moves for word in self._dialect.shown(move).split()[1:]}

    def order(self) -> Group:
        """The step, in place of the question and its answers."""
        assert self.step
        heading = _("Step {number} of {all}", number=self._number, all=len(self._steps))
        text, cost = (harmless(self._dialect.narrated(part)) for part in (self.step.text, self.step.cost))
        advice = _(
            "Type the move, press Enter to let the coach, or type {stop}.", stop=pgettext("command", "stop")
        )
        return Group(
            Text.assemble((f"{heading}: {text}", "bold"), f" {cost}".rstrip()),
            Text.assemble(("1 ", "bold cyan"), "; ".join(map(self._dialect.shown, self.step.moves))),
            Text(advice, "dim"),
        )

    def _think(self) -> coach.Hint:
        if self._match.to_move is None:
            raise IllegalMove(_("chance decides now, so there is nothing to advise"))
        return coach.hint(self._match.view(self._match.to_move))

    def _begin(self, hint: coach.Hint) -> list[str]:
        view = self._match.view(self._match.to_move)
        self._plan, self._since = Plan.of(view, hint.moves), len(self._match.steps)
        self._steps = steps_of(view, hint.moves)
        self.catch_up()
        return [" ".join(filter(None, (hint.reason, hint.price, hint.estimate.text)))]

"""Asks a person for one decision, and answers their commands meanwhile."""

from collections.abc import Callable, Collection, Sequence

from rich.console import Group
from rich.text import Text

from skerry import games
from skerry.cli.output import console, harmless, say
from skerry.cli.play import keyboard, menu, screen
from skerry.cli.play.commands import Command, named
from skerry.cli.play.hints import Walk
from skerry.core.errors import IllegalMove, SkerryError
from skerry.core.io.fields import quoted
from skerry.core.language import _, pgettext, seat_name
from skerry.core.match import Match


def choices_of(match: Match) -> list[str]:
    """The legal moves, or the outcomes that a manual game waits for."""
    return match.legal_moves() or list(match.chances())


def _grouped(moves: Sequence[str]) -> list[menu.Entry]:
    return menu.entries(moves, menu.SHORTER_LIST if screen.is_low() else menu.SHORT_LIST)


class Dialogue:
    def __init__(
        self, match: Match, viewer: int | None, bot_seats: Collection[int], walk: Walk, own: Sequence[Command]
    ) -> None:
        """`own` are the commands of whoever asks, such as `save`."""
        self._match = match
        self._viewer = viewer
        self._bot_seats = bot_seats
        self._walk = walk
        self._dialect = games.terminal(match.ruleset.name).dialect()
        self._choices = self._shown(choices_of(match))
        self._entries: list[menu.Entry] = []
        self._commands = [
            Command("moves", pgettext("command", "moves"), _("List every legal move."), self._list_all),
            Command(
                "look", pgettext("command", "look"), _("Show the table again, at full size."), self._look
            ),
            Command(
                "hint",
                pgettext("command", "hint"),
                _("Ask the coach for a nudge, and again for its steps."),
                self._hint,
            ),
            Command("stop", pgettext("command", "stop"), _("Stop following the coach."), self._stop),
            Command("undo", pgettext("command", "undo"), _("Take back your last move."), self._undo),
            *own,
            Command("help", pgettext("command", "help"), _("Show this help."), self._help),
        ]

    def question(self) -> Group:
        """What is asked, over the answers by their numbers."""
        if self._walk.step:
            return self._walk.order()
        request = games.terminal(self._match.ruleset.name).request(self._match.state)
        asked = Text(harmless(self._dialect.narrated(request)), "bold")
        enter = _("Press Enter to play it, or type {undo}.", undo=pgettext("command", "undo"))
        only = [Text(enter, "dim")] if len(self._choices) == 1 else []
        return Group(asked, screen.numbered(_grouped(self._choices)), *only)

    def run(self) -> None:
        """Return once a move has been played or taken back."""
        match, count = self._match, len(self._match.steps)
        self._pose()
        asker = seat_name(match.to_move) if match.to_move is not None and match.state.players > 1 else ""
        while len(match.steps) == count:
            line = keyboard.ask(f"{asker}> ", [*self._choices, *(each.local for each in self._commands)])
            try:
                self._answer(line)
            except SkerryError as refusal:
                say(_("That cannot be done: {reason}.", reason=refusal), "red")

    def _answer(self, line: str) -> None:
        word, _space, rest = line.partition(" ")
        if command := named(self._commands, word):
            command.obey(rest.strip())
        elif (step := self._walk.step) and self._means_all_of(step.moves, line):
            self._match.play(*step.moves)
        elif not line:
            self._choose(self._choices)
        elif line.isascii() and line.isdigit():
            self._pick(line)
        else:
            self._play_or_narrow(self._as_listed(line))

    def _means_all_of(self, moves: Sequence[str], line: str) -> bool:
        """A hint's step is played by Enter, by its number, or by its moves typed as they are shown."""
        if line == "1":
            return self._entries == _grouped(self._shown(moves[:1]))
        typed = [self._dialect.read(move).lower().split() for move in line.split(";")]
        return not line or typed == [move.lower().split() for move in moves]

    def _shown(self, moves: Sequence[str]) -> list[str]:
        """The lists hold moves in the listener's language."""
        return [self._dialect.shown(move) for move in moves]

    def _as_listed(self, typed: str) -> str:
        return self._dialect.shown(self._dialect.read(typed))

    def _play(self, move: str) -> None:
        try:
            self._match.play(self._dialect.read(move))
        except IllegalMove as refusal:
            raise IllegalMove(self._dialect.shown(str(refusal))) from None

    def _pick(self, number: str) -> None:
        numbered = {str(index): entry for index, entry in enumerate(self._entries, 1)}
        if number not in numbered:
            raise IllegalMove(_("the list goes from 1 to {last}", last=len(numbered)))
        self._choose(numbered[number].moves)

    def _choose(self, moves: Sequence[str]) -> None:
        """Play the move if there is just one, or else list them."""
        if len(moves) == 1:
            self._play(moves[0])
        else:
            self._offer(moves)

    def _play_or_narrow(self, line: str) -> None:
        """A whole move, the rest of the moves listed, or some words to look for."""
        listed = menu.Entry(tuple(move for entry in self._entries for move in entry.moves))
        completed = " ".join([*listed.words, *line.split()]).lower()
        move = next((move for move in listed.moves if move.lower() == completed), line)
        try:
            self._play(move)
        except IllegalMove:
            found = menu.matching(listed.moves, line) or menu.matching(self._choices, line)
            if not found:
                raise
            self._offer(found)

    def _offer(self, moves: Sequence[str], entries: Callable[..., list[menu.Entry]] = _grouped) -> None:
        self._entries = entries(moves)
        console().print(screen.numbered(self._entries))

    def _look(self, _rest: str) -> None:
        screen.show_table(self._match, self._viewer)
        self._pose()

    def _pose(self) -> None:
        step = self._walk.step
        self._entries = _grouped(self._shown(step.moves[:1]) if step else self._choices)
        console().print(self.question())

    def _list_all(self, words: str) -> None:
        found = menu.matching(self._choices, self._as_listed(words))
        if not found:
            raise IllegalMove(_("no legal move has the words {words}", words=quoted(words)))
        self._offer(found, menu.one_by_one)

    def _hint(self, _rest: str) -> None:
        told = self._walk.advance()
        if self._walk.step:
            screen.show_turn(self._match, self._viewer, told, self.question(), self._walk.marked())
            self._pose()
        else:
            screen.show_story(told)

    def _stop(self, _rest: str) -> None:
        self._walk.stop()
        self._pose()

    def _undo(self, _rest: str) -> None:
        """Go back to the last real choice of a person, past whatever played itself since."""
        past = self._match.copy()
        past.undo()
        while len(choices_of(past)) == 1 or past.to_move in self._bot_seats:
            past.undo()
        taken = self._match.steps[len(past.steps)].entry
        while len(self._match.steps) > len(past.steps):
            self._match.undo()
        move = self._dialect.shown(taken) if isinstance(taken, str) else "set"
        screen.show_story([_("Taken back: {move}", move=move)])

    def _help(self, _rest: str) -> None:
        screen.show_guide(self._match.ruleset.name, [(each.local, each.meaning) for each in self._commands])

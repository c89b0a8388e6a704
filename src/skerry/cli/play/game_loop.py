"""Runs a game from move to move: bots play, forced steps play themselves, and people are asked."""

import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from rich.text import Text

from skerry import games
from skerry.bots.player_specs import Chooser
from skerry.cli.output import complain, console, harmless, say
from skerry.cli.play import keyboard, screen
from skerry.cli.play.commands import Command, quitting
from skerry.cli.play.dialogue import Dialogue, choices_of
from skerry.cli.play.hints import Walk
from skerry.cli.play.saving import SaveFile
from skerry.core.errors import BadRecord, SkerryError
from skerry.core.language import _, pgettext, seat_name
from skerry.core.match import Match
from skerry.core.native.playout import MAX_TURN_MOVES


class GameLoop:
    """Plays a game at the terminal. It shows only what the seat that has the screen may know."""

    def __init__(self, match: Match, bots: Mapping[int, Chooser], save_file: SaveFile) -> None:
        self._match = match
        self._bots = bots
        self._keeper = save_file
        self._walk = Walk(match)
        self._bot_moves: Counter[int] = Counter()  # In each turn.
        people = [seat for seat in range(match.state.players) if seat not in bots]
        self._viewer = people[0] if len(people) == 1 else None
        self._heard = dict.fromkeys([None, *people], len(match.steps))  # How many steps each has been told.

    def run(self) -> None:
        """Play to the end. Leaving early raises EOFError or KeyboardInterrupt."""
        match = self._match
        while not match.over:
            if match.to_move is not None and match.to_move in self._bots:
                self._let_bot_play(match.to_move)
            elif move := self._forced():
                match.play(move)
            else:
                self._give_screen_to(match.to_move)
                dialogue = Dialogue(match, self._viewer, self._bots.keys(), self._walk, self._commands())
                news = [*self._news(), *self._walk.catch_up()]
                screen.show_turn(match, self._viewer, news, dialogue.question(), self._walk.marked())
                dialogue.run()
            self._keep()
            if len(self._bots) == match.state.players:  # Nobody will be asked, so tell it as it happens.
                self._tell()
        verdict = match.ruleset.verdict(match.state)
        screen.show_turn(match, self._viewer, self._news(), Text(verdict))
        say(verdict, "bold")

    def _commands(self) -> list[Command]:
        return [
            Command(
                "save", pgettext("command", "save"), _("Save the game. A file name may follow."), self._save
            ),
            quitting(_("Save and leave. So does Ctrl-C.")),
        ]

    def _save(self, name: str) -> None:
        if name:
            self._keeper.save_to(Path(os.path.expanduser(name.strip("'\""))))  # noqa: PTH111 (it never raises)
        else:
            self._keeper.save_somewhere()
        say(_("The game is saved in {path} after every move.", path=self._keeper.path))

    def _let_bot_play(self, seat: int) -> None:
        turn = self._match.state.turn
        if self._bot_moves[turn] > MAX_TURN_MOVES:
            message = _("{name} has not ended its turn in {most} moves, so the game is stopped")
            raise SkerryError(message.format(name=seat_name(seat), most=MAX_TURN_MOVES))
        with console().status(
            Text(harmless(_("{name} is thinking...", name=seat_name(seat)))), spinner="line"
        ):
            plan = self._bots[seat](self._match)
        self._match.play(*plan)
        self._bot_moves[turn] += len(plan)

    def _forced(self) -> str | None:
        """The only move there is, unless playing it would end the player's chance to undo."""
        choices = choices_of(self._match)
        if len(choices) != 1:
            return None
        ahead = self._match.copy()
        ahead.play(choices[0])
        own_move_last = self._match.steps and self._match.steps[-1].actor == self._match.to_move
        return None if own_move_last and ahead.why_no_undo() else choices[0]

    def _give_screen_to(self, seat: int | None) -> None:
        if seat is None or seat == self._viewer:
            return
        if self._match.ruleset.has_secrets(self._match.state):
            self._tell()
            if self._viewer is not None:
                keyboard.pause(_("Press Enter to hide your hand, then pass to {name}.", name=seat_name(seat)))
                keyboard.forget()
            keyboard.pause(_("{name}, press Enter when only you can see the screen.", name=seat_name(seat)))
        else:
            self._heard[seat] = self._heard[self._viewer]
        self._viewer = seat

    def _tell(self) -> None:
        screen.show_story(self._news())

    def _news(self) -> list[str]:
        """What the viewer has not been told. From here on it counts as heard."""
        match, dialect = self._match, games.terminal(self._match.ruleset.name).dialect()
        steps = match.steps[self._heard[self._viewer] :]
        facts = [fact for step in steps for fact in match.facts(step, self._viewer)]
        self._heard = {seat: min(heard, len(match.steps)) for seat, heard in self._heard.items()}
        self._heard[self._viewer] = len(match.steps)
        return [dialect.narrated(match.ruleset.words(fact)) for fact in facts]

    def _keep(self) -> None:
        if self._keeper.path and self._keeper.behind:
            try:
                self._keeper.save_to(self._keeper.path)
            except BadRecord as refusal:
                complain(str(refusal))
                self._keeper.save_somewhere()
                say(_("The game is saved in {path} after every move.", path=self._keeper.path))

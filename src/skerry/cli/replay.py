"""`skerry replay`: checks a saved game and tells it."""

import shutil
import sys
import textwrap
from dataclasses import replace

from skerry import games
from skerry.cli.arguments import AsJson, RecordFile
from skerry.cli.output import harmless, print_json, say
from skerry.core.language import _, speaking, voice
from skerry.core.match import Match, Step

_MARGIN = 26


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    match = games.match_from_file(file)
    if as_json:
        print_json({"position": match.ruleset.write_position(match.state), "result": match.result})
        return
    from skerry.cli.play.screen import show_table

    games.require(match.ruleset.name, "terminal")
    with speaking(replace(voice(), names=match.names)):
        _narrate(match)
        show_table(match, None if match.ruleset.has_secrets(match.state) else 0)
        say((match.ruleset.verdict if match.over else match.ruleset.question)(match.state), "bold")


def _narrate(match: Match) -> None:
    """A line for each thing that happened, beside the number and notation of its move."""
    digits, turn, announced = len(str(len(match.steps))), match.start.turn, 0
    dialect = games.terminal(match.ruleset.name).dialect()
    for number, (step, state) in enumerate(match.history(), 1):
        if turn != announced:
            say(_("Turn {turn}", turn=turn), "bold")
        announced, turn = turn, state.turn
        move = f"{number:>{digits}}. {dialect.shown(step.entry) if isinstance(step.entry, str) else 'set'}"
        print(*_side_by_side(move, [*map(dialect.narrated, _sentences(match, step))]), sep="\n")


def _side_by_side(move: str, sentences: list[str]) -> list[str]:
    if sys.stdout.isatty():
        width = max(shutil.get_terminal_size().columns - _MARGIN, _MARGIN)
        sentences = [line for sentence in sentences for line in textwrap.wrap(sentence, width)]
    lines = [" " * _MARGIN + harmless(sentence) for sentence in sentences]
    if lines and len(move) < _MARGIN:
        return [move + lines[0][len(move) :], *lines[1:]]
    return [move, *lines]


def _sentences(match: Match, step: Step) -> list[str]:
    if not isinstance(step.entry, str):
        return [_("The table was put right.")]
    return [match.ruleset.words(match.ruleset.fact(raw_event)) for raw_event in step.raw_events]

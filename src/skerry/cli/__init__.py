"""The `skerry` command. docs/commands.md describes it."""

import os
import sys
from collections.abc import Sequence

import typer

from skerry.cli.app import run
from skerry.cli.language import system_language, take_language
from skerry.cli.output import complain, prepare_streams
from skerry.cli.usage import explain
from skerry.core.errors import SkerryError
from skerry.core.language import Voice, speaking

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    prepare_streams()
    try:
        status = _in_the_users_language(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # The reader has all that it wants, as in `skerry replay FILE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _in_the_users_language(arguments: list[str]) -> int:
    with speaking(Voice(system_language())):
        try:
            language, rest = take_language(arguments)
        except SkerryError as refusal:
            complain(str(refusal))
            return BAD_INPUT
    with speaking(Voice(language)):
        return _status_of(rest)


def _status_of(arguments: list[str]) -> int:
    try:
        run(arguments)
    except typer.Exit as stop:
        return stop.exit_code
    except SkerryError as refusal:
        complain(str(refusal))
        return BAD_INPUT
    except typer.TyperException as misuse:
        complain(explain(misuse))
        return BAD_INPUT
    return 0

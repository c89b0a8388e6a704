"""The list of commands. Each lives in a file of its own, and imports what is slow only when it runs."""

from collections.abc import Callable
from typing import Annotated

import typer

from skerry.cli.backup import backup
from skerry.cli.lab.commands import compare, simulate, tournament
from skerry.cli.lab.dataset import dataset
from skerry.cli.lab.extract import extract
from skerry.cli.output import say, warn
from skerry.cli.play.command import play
from skerry.cli.prune import prune
from skerry.cli.replay import replay
from skerry.cli.review import review
from skerry.cli.serve import open_skerry, serve
from skerry.cli.usage import Command, Commands
from skerry.core.language import N_, _
from skerry.core.version import COMPILED, VERSION

COMMANDS: list[tuple[Callable[..., None], str]] = [
    (serve, N_("Run the server, for this machine or for your network.")),
    (play, N_("Play in the terminal.")),
    (replay, N_("Check a saved game, and tell it move by move.")),
    (simulate, N_("Have bots play many games, and report how they went.")),
    (compare, N_("Find what an option or a bot changes, over the same deals.")),
    (tournament, N_("Rate some bots against one another.")),
    (extract, N_("Save one game of a results file, to replay it or open it in the page.")),
    (dataset, N_("Turn a results file into training data for a policy.")),
    (review, N_("Show where a saved game was won or lost.")),
    (backup, N_("Copy the server's games to a file, even while it runs.")),
    (prune, N_("Delete old games from the server, or list those that would go.")),
]
_WITH_BOTS = (None, "serve", "play", "simulate", "compare", "tournament", "review")
ABOUT = N_("Play, learn and study Survive and Islet. With no command, Skerry opens in your browser.")


def _skerry(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help=N_("Show the version, and whether the engine is compiled."))
    ] = False,
) -> None:
    if version:
        say(f"skerry {VERSION} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit
    if not COMPILED and context.invoked_subcommand in _WITH_BOTS:
        warn(
            _(
                "Skerry was installed without a C compiler, so its bots are much slower, and its hints and "
                "reviews rougher. Install a compiler, and then Skerry again."
            )
        )
    if context.invoked_subcommand is None:
        open_skerry()


def run(arguments: list[str]) -> None:
    """Run the command that the arguments name. Misuse is raised, not printed."""
    app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["--help", "-h"]})
    app.callback(cls=Commands, invoke_without_command=True, help=_(ABOUT))(_skerry)
    for function, summary in COMMANDS:
        app.command(cls=Command, help=_(summary))(function)
    command = typer.main.get_command(app)
    with command.make_context("skerry", arguments) as context:
        command.invoke(context)

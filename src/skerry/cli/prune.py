"""`skerry prune`: deletes the server's old games."""

import time
from datetime import date
from typing import Annotated

import typer

from skerry.cli.output import say
from skerry.cli.serve import DataDir
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field
from skerry.core.language import N_, _, ngettext

_DAY_SECONDS = 24 * 60 * 60
_YEAR_DAYS = 365
_MOST_DAYS = 100 * _YEAR_DAYS


def prune(
    older_than: Annotated[
        int | None,
        typer.Option(
            "--older-than",
            metavar="DAYS",
            help=N_("Delete the finished games that nobody has played for so long. Stop the server first."),
        ),
    ] = None,
    unfinished: Annotated[bool, typer.Option("--unfinished", help=N_("Unfinished games too."))] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=N_("List them, and delete nothing."))] = False,
    data_dir: DataDir = None,
) -> None:
    from skerry.server.store import folder, pruning

    days = Field(_YEAR_DAYS if older_than is None else older_than, "--older-than", BadOptions).whole(
        0, _MOST_DAYS
    )
    deleting = older_than is not None and not dry_run
    find = pruning.prune if deleting else pruning.old_games
    found = find(
        data_dir or folder.default_folder(), time.time() - days * _DAY_SECONDS, unfinished=unfinished
    )
    for game in found:
        state = _("finished") if game.over else _("unfinished")
        say(f"{game.id}  {date.fromtimestamp(game.updated)}  {game.game}, {state}")
    if deleting:
        say(ngettext("Deleted {n} game.", "Deleted {n} games.", len(found)))
    else:
        say(
            ngettext(
                "Nothing was deleted. With --older-than {days} and no --dry-run, {n} game would be.",
                "Nothing was deleted. With --older-than {days} and no --dry-run, {n} games would be.",
                len(found),
                days=days,
            )
        )

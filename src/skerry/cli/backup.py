"""`skerry backup`: copies the server's games to a file, or back from one."""

from pathlib import Path
from typing import Annotated

import typer

from skerry.cli.output import say
from skerry.cli.serve import DataDir
from skerry.core.language import N_, _, ngettext


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=N_("The backup."))],
    data_dir: DataDir = None,
    restore: Annotated[
        bool, typer.Option("--restore", help=N_("Put the backup's games in place. Stop the server first."))
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help=N_("Replace FILE even if it is not a backup of these games."))
    ] = False,
) -> None:
    from skerry.server.store import backups, folder

    data_dir = data_dir or folder.default_folder()
    if not restore:
        count = backups.back_up(data_dir, file, force=force)
        say(ngettext("Copied {n} game to {path}.", "Copied {n} games to {path}.", count, path=file))
        return
    count, replaced = backups.restore(file, data_dir)
    say(ngettext("Restored {n} game from {path}.", "Restored {n} games from {path}.", count, path=file))
    if replaced:
        say(_("The games that were there before are in {path}.", path=replaced))

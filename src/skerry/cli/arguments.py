"""The arguments and options that several commands share. Every `help` is marked with `N_`."""

from pathlib import Path
from typing import Annotated

import typer

from skerry.core.language import N_

GameName = Annotated[str, typer.Argument(metavar="GAME", help=N_("The game: {games}."))]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=N_("A saved game."))]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--option", "-o", metavar="NAME=VALUE", help=N_("An option of the game. Repeat it for more.")
    ),
]
Seed = Annotated[
    str | None,
    typer.Option(
        "--seed", metavar="N", help=N_("A whole number. The same seed gives the same table and luck.")
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help=N_("Print one JSON value, and nothing else."))]
Think = Annotated[
    float | None,
    typer.Option("--think", metavar="S", help=N_("The seconds that a bot thinks for a decision.")),
]
Effort = Annotated[
    int | None,
    typer.Option("--effort", metavar="N", help=N_("A fixed amount of search instead of a time: repeatable.")),
]

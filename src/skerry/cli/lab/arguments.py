"""The options that the lab's commands share."""

from pathlib import Path
from typing import Annotated

import typer

from skerry.core.language import N_

GAMES = 100
SEED = "1"

Games = Annotated[int, typer.Option("--games", metavar="N", help=N_("How many games to play."))]
Bots = Annotated[
    str,
    typer.Option(
        "--bots",
        metavar="A,B",
        help=N_("A bot for each seat, or one for them all: random, novice, greedy, strong or FILE.py:Class."),
    ),
]
Start = Annotated[
    Path | None,
    typer.Option("--start", metavar="FILE", readable=False, help=N_("Start every game from this position.")),
]
Setup = Annotated[
    str | None,
    typer.Option(
        "--setup",
        metavar="HOOK",
        help=N_("FILE.py:function changes each opening position before it is played."),
    ),
]
Measures = Annotated[
    list[str] | None,
    typer.Option(
        "--measure",
        metavar="FUNCTION",
        help=N_("FILE.py:function gives a number for each finished game. Repeat it for more."),
    ),
]
Workers = Annotated[
    int | None,
    typer.Option(
        "--workers", metavar="N", help=N_("How many processes play. By default, one for each core.")
    ),
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help=N_("Play on this Dask cluster instead."))
]
Timeout = Annotated[
    int | None,
    typer.Option(
        "--timeout",
        metavar="S",
        help=N_("How many seconds a bot or a function of yours may take to answer. The default is 60."),
    ),
]
Out = Annotated[
    Path | None,
    typer.Option(
        "--out",
        metavar="FILE",
        readable=False,
        help=N_("Write a row for each game to a .parquet or .csv file. The same command resumes it."),
    ),
]
Report = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE", readable=False, help=N_("Write a web page with charts.")),
]

"""`skerry play`: a game in the terminal."""

import os
from pathlib import Path
from typing import Annotated

import typer

from skerry import games
from skerry.cli.arguments import Effort, Seed, Settings, Think
from skerry.core.errors import BadOptions
from skerry.core.io.fields import folded
from skerry.core.language import N_, _

GameOrFile = Annotated[
    str, typer.Argument(metavar="GAME", help=N_("The game: {games}. Or a saved game, to go on with it."))
]
Seats = Annotated[
    str | None,
    typer.Option(
        "--seats",
        metavar="A,B",
        help=N_(
            "Who plays each seat: human, random, novice, greedy, strong or FILE.py:Class. "
            "By default you, then strong bots."
        ),
    ),
]
Save = Annotated[
    Path | None,
    typer.Option(
        "--save", metavar="FILE", readable=False, help=N_("Save to this new file after every move.")
    ),
]
After = Annotated[
    int | None,
    typer.Option(
        "--from", metavar="N", help=N_("Play on from move N of a saved game, leaving its file as it is.")
    ),
]


def play(
    game: GameOrFile,
    seed: Seed = None,
    settings: Settings = None,
    seats: Seats = None,
    save: Save = None,
    after: After = None,
    think: Think = None,
    effort: Effort = None,
) -> None:
    from skerry.cli.play.seats import typed_seats
    from skerry.cli.play.session import new_game, saved_game, sit_down

    players = None if seats is None else typed_seats(seats)
    if _names_a_file(game):
        if seed is not None or settings:
            raise BadOptions(_("a saved game has its own seed and options, so leave out --seed and -o"))
        save_file = saved_game(Path(game), players, after)
    elif after is not None:
        raise BadOptions(_("--from needs a saved game, not a new one"))
    else:
        save_file = new_game(game, settings or [], seed, players)
    sit_down(save_file, save, think, effort)


def _names_a_file(argument: str) -> bool:
    return folded(argument) not in games.NAMES and (os.path.lexists(argument) or not argument.isalpha())

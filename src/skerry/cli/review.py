"""`skerry review`: where a saved game was won or lost."""

from dataclasses import replace
from typing import Annotated

import typer

from skerry import games
from skerry.cli.arguments import Effort, RecordFile
from skerry.cli.output import console
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field
from skerry.core.language import N_, _, speaking, voice

Player = Annotated[
    int, typer.Option("--player", metavar="N", help=N_("Whose game to review, counting from 1."))
]
Seconds = Annotated[
    float, typer.Option("--think", metavar="S", help=N_("The seconds that the whole review takes."))
]
Interactive = Annotated[
    bool, typer.Option("--interactive", help=N_("See its turns on the board, and try your mistakes again."))
]


def review(
    file: RecordFile,
    player: Player = 1,
    think: Seconds = 10,
    effort: Effort = None,
    interactive: Interactive = False,
) -> None:
    from skerry.bots import review as coach
    from skerry.cli.play.review import show_review
    from skerry.cli.play.review_menu import go_over

    match = games.match_from_file(file)
    seat = Field(player, "--player", BadOptions).whole(1, match.state.players) - 1
    if interactive:
        games.require(match.ruleset.name, "terminal")
    with speaking(replace(voice(), names=match.names)):
        with console(stderr=True).status(_("Going over the game..."), spinner="line"):
            findings = coach.review(match, seat, think, effort)
        if interactive:
            go_over(findings, match)
        else:
            show_review(findings, match, file, seat)

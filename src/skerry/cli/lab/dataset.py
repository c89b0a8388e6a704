"""`skerry dataset`: a results file as training data."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from skerry.cli.lab.extract import Results
from skerry.cli.output import say
from skerry.core.errors import BadOptions, BadRecord
from skerry.core.extras import require
from skerry.core.io.files import reason_of, replacing
from skerry.core.language import N_, _

if TYPE_CHECKING:
    from skerry.envs.dataset import Played

Out = Annotated[
    Path, typer.Option("--out", metavar="FILE", readable=False, help=N_("The new .parquet file to write."))
]


def dataset(file: Results, out: Out) -> None:
    require("lab", "pyarrow")
    from skerry.envs.dataset import write_dataset

    if out.suffix.lower() != ".parquet":
        raise BadOptions(_("{path}: the name of a file of training data ends in .parquet", path=out))
    if os.path.lexists(out):
        raise BadOptions(_("{path} already holds something else; choose another name", path=out))
    try:
        with replacing(out) as written:
            if not (count := write_dataset(_finished_games(file), written)):
                raise BadRecord(_("{path} holds no finished game", path=file))
    except OSError as cause:
        raise BadRecord(f"{out}: {reason_of(cause)}") from None
    say(_("Saved as {path}. Rows, one for each action: {count}.", path=out, count=count))


def _finished_games(path: Path) -> Iterator["Played"]:
    """A game that was stopped has no return, so it is left out."""
    from skerry.envs.dataset import Played
    from skerry.lab.storage.read import explaining, read_rows
    from skerry.lab.storage.rows import match_of_row

    with explaining(path, BadRecord):
        game = None
        for row in read_rows(path):
            number, game = int(row["row"]), game or row["game"]
            if row["game"] != game:
                raise BadRecord(_("{path} is not a file of results", path=path))
            try:
                match = match_of_row(row)
            except BadRecord as refusal:
                raise BadRecord(
                    _("{path}, row {number}: {reason}", path=path, number=number, reason=refusal)
                ) from None
            if match.over:
                yield Played(number, [row.get(f"bot_{seat}") for seat in range(match.state.players)], match)

"""`skerry extract`: one row of a results file, as a saved game."""

from pathlib import Path
from typing import Annotated

import typer

from skerry.cli.output import say
from skerry.core.errors import BadRecord
from skerry.core.io.files import write_atomically
from skerry.core.language import N_, _
from skerry.core.record import encode_record, write_record

Results = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=N_("A file that --out wrote."))]
RowNumber = Annotated[int, typer.Argument(metavar="ROW", help=N_("The number in the column named row."))]
Save = Annotated[
    Path | None,
    typer.Option(
        "--save", metavar="FILE", readable=False, help=N_("Where to save it. By default, it is printed.")
    ),
]


def extract(file: Results, row: RowNumber, save: Save = None) -> None:
    from skerry.lab.storage.read import find_row
    from skerry.lab.storage.rows import match_of_row

    record = encode_record(write_record(match_of_row(find_row(file, row))))
    if save is None:
        print(record.decode(), end="")
        return
    if save.is_file() and save.read_bytes() not in (b"", record):
        raise BadRecord(_("{path} already holds something else; choose another name", path=save))
    write_atomically(save, record, BadRecord)
    say(_("Saved as {path}. The page can import it, and skerry replay tells it.", path=save))

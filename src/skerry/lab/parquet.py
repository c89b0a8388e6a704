"""Reads and writes Parquet a little at a time, so that a file of any size fits in memory."""

import io
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

from skerry.lab.rows import Columns, Row

_ROWS_AT_ONCE = 1000
_BYTES_AT_ONCE = 4 << 20


def read_rows(path: Path) -> Iterator[Row]:
    for batch in _batches(path):
        yield from batch.to_pylist()


def extend(path: Path, journal: Path, columns: Columns) -> None:
    """Add the rows of a CSV file. After a failure the Parquet file is as it was."""
    schema = pa.schema([(name, pa.int64() if kind is int else pa.string()) for name, kind in columns.items()])
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with pq.ParquetWriter(draft, schema, compression="zstd", write_statistics=False) as writer:
            count = 0
            for batch in _batches(path) if path.exists() and path.stat().st_size else ():
                writer.write_batch(batch)
                count += batch.num_rows
            for batch in _journal_batches(journal, schema):
                writer.write_batch(batch.slice(max(0, count - batch["row"][0].as_py())))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _batches(path: Path) -> Iterator[pa.RecordBatch]:
    with path.open("rb") as file:
        yield from pq.ParquetFile(file).iter_batches(_ROWS_AT_ONCE, use_threads=False)


def _journal_batches(journal: Path, schema: pa.Schema) -> Iterator[pa.RecordBatch]:
    """Each row is one line. Arrow's own streaming reader reads far ahead, and so needs more memory."""
    reading = pyarrow.csv.ReadOptions(
        use_threads=False, block_size=2 * _BYTES_AT_ONCE, column_names=schema.names
    )
    types = pyarrow.csv.ConvertOptions(column_types=schema, strings_can_be_null=True, null_values=[""])
    with journal.open("rb") as file:
        file.readline()
        while lines := b"".join(file.readlines(_BYTES_AT_ONCE)):
            yield from pyarrow.csv.read_csv(io.BytesIO(lines), reading, None, types).to_batches()

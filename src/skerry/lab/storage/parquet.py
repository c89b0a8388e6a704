"""Reads and writes Parquet a little at a time, so that a file of any size fits in memory."""

import io
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

from skerry.core.io.files import replacing
from skerry.lab.storage.rows import EXACT_SEED, SEED_MARK, Columns, Row

_ROWS_AT_ONCE = 1000
_BYTES_AT_ONCE = 4 << 20
_TYPES: dict[type, pa.DataType] = {int: pa.int64(), float: pa.float64(), str: pa.string()}


def read_rows(path: Path) -> Iterator[Row]:
    for batch in _batches(path):
        yield from batch.to_pylist()


def extend(path: Path, journal: Path, columns: Columns) -> None:
    """Add the rows of a CSV file. The Parquet file is then safe on the disk, or else as it was."""
    schema = pa.schema([(name, _TYPES[kind]) for name, kind in columns.items()])
    with (
        replacing(path) as file,
        pq.ParquetWriter(file, schema, compression="zstd", write_statistics=False) as writer,
    ):
        count = 0
        for batch in _batches(path) if path.exists() and path.stat().st_size else ():
            writer.write_batch(_with_every_column(_with_exact_seeds(batch), schema))
            count += batch.num_rows
        for batch in _journal_batches(journal, schema):
            writer.write_batch(batch.slice(max(0, count - batch["row"][0].as_py())))


def _with_exact_seeds(batch: pa.RecordBatch) -> pa.RecordBatch:
    if EXACT_SEED in batch.schema.names:
        return batch
    seeds = pa.array([f"{SEED_MARK}{seed}" for seed in batch["seed"].to_pylist()])
    return batch.append_column(EXACT_SEED, seeds)


def _with_every_column(batch: pa.RecordBatch, schema: pa.Schema) -> pa.RecordBatch:
    for column in schema:
        if column.name not in batch.schema.names:
            batch = batch.append_column(column, pa.nulls(batch.num_rows, column.type))
    return batch.select(schema.names) if batch.num_columns == len(schema) else batch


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

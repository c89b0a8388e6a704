"""Finished games as training data: each move spelt as the environments spell it, in a Parquet file."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import IO, Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from skerry import games
from skerry.core.match import Match
from skerry.core.native.state import CHANCE
from skerry.envs.episodes import new_episode, observe

_ROWS_AT_ONCE = 1000


class Played(NamedTuple):
    """A game of a results file."""

    row: int
    bots: Sequence[str | None]
    """By seat."""
    match: Match


def write_dataset(played: Iterable[Played], file: IO[bytes]) -> int:
    """Gives the number of rows. With none, it writes nothing."""
    rows = chain.from_iterable(map(_rows_of, played))
    batches = map(_batch, iter(lambda: list(islice(rows, _ROWS_AT_ONCE)), []))
    first, count = next(batches, None), 0
    if first is None:
        return 0
    with pq.ParquetWriter(file, first.schema, compression="zstd", write_statistics=False) as writer:
        for batch in chain([first], batches):
            writer.write_batch(batch)
            count += batch.num_rows
    return count


def _rows_of(played: Played) -> Iterator[tuple[Any, ...]]:
    match = played.match
    encoding = games.encoding(match.ruleset.name).encoding()
    episode = new_episode(match.ruleset, match.start.copy(), match.seed, encoding)
    totals = [encoding.earned(match.state, seat) for seat in range(match.state.players)]
    for index, step in enumerate(match.steps):
        while step.actor != CHANCE and len(episode.played) == index:
            assert isinstance(step.effect, int)
            seat, word = step.actor, encoding.word(step.effect, len(episode.spelt))
            seen, to_come = observe(episode, seat), totals[seat] - episode.earned(seat)
            yield played.row, seat, played.bots[seat], seen["observation"], seen["action_mask"], word, to_come
            allowed = episode.say(word)
            assert allowed


def _batch(rows: list[tuple[Any, ...]]) -> pa.RecordBatch:
    row, seat, bot, observation, mask, action, to_come = zip(*rows, strict=True)
    columns: dict[str, Any] = {
        "row": pa.array(row, pa.int64()),
        "seat": pa.array(seat, pa.int8()),
        "bot": pa.array(bot, pa.string()),
        "observation": _arrays(observation),
        "mask": _arrays(mask),
        "action": pa.array(action, pa.int64()),
        "return": pa.array(to_come, pa.float32()),
    }
    return pa.RecordBatch.from_pydict(columns)


def _arrays(arrays: Sequence[Any]) -> Any:
    return pa.FixedSizeListArray.from_arrays(pa.array(np.concatenate(arrays)), len(arrays[0]))

"""The value network's arithmetic. Its sums are integers, so every build gives the same values.

One layer looks at each occupied hex by itself. Its rectified units are pooled over those hexes, half of them
weighted by the points that stand there, and a second layer, the head, weighs the pool.
Every input is a category that picks a row of weights, so a move costs only the rows that it changes.
Several units share one integer, each in a lane of its bits, so that one addition serves them all.
"""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.vec import vec
from skerry.games.survive.rules.board import HEXES, Hex

HEX_UNITS: Final = 64
HEAD_UNITS: Final = 32  # The first is not rectified.
WORDS: Final = 16  # In a row of either layer.

# What stands for 1 in each kind of number.
HEX_ONE: Final = 1 << 9
POOL_WEIGHT_ONE: Final = 1 << 13
HEAD_ONE: Final = 1 << 22
OUTPUT_ONE: Final = 1 << 12
WORTH_ONE: Final = 64  # Tenths of a point.

# The bits of a lane: a word has four of the first layer's units, or two of the pool's or the head's.
HEX_LANE: Final = 15
HEAD_LANE: Final = 30
_LOW_BITS: Final = 1 | 1 << 15 | 1 << 30 | 1 << 45
_SIGN_SHIFT: Final = HEX_LANE - 1
_HEX_ZEROS: Final = _LOW_BITS << _SIGN_SHIFT  # Added, so that no lane borrows from the next.
_MAGNITUDE: Final = (1 << _SIGN_SHIFT) - 1
_EVEN_LANES: Final = _MAGNITUDE | _MAGNITUDE << HEAD_LANE
_HEAD_ZERO: Final = 1 << (HEAD_LANE - 1)
_HEAD_MASK: Final = (1 << HEAD_LANE) - 1
_WORTH_SHIFT: Final = 6
_POOL_WORDS: Final = 2 * WORDS  # The plain units, and then the weighted ones.


@final
class Network:
    """Rows of WORDS packed integers. Row 0 of the first three is all zeros."""

    def __init__(
        self,
        hex_rows: list[int],
        table_rows: list[int],
        head_rows: list[int],
        pool_rows: list[int],
        outputs: list[int],
    ) -> None:
        self.hex_rows: Final = vec[i64](hex_rows)  # What a hex's inputs add to its units.
        self.table_rows: Final = vec[i64](table_rows)  # What the table's inputs add to every hex's,
        self.head_rows: Final = vec[i64](head_rows)  # and to the head's.
        self.pool_rows: Final = vec[i64](pool_rows)
        self.outputs: Final = vec[i64](outputs)


@final
class Activations:
    """A network's sums for the table that it last saw."""

    def __init__(self, network: Network) -> None:
        self.network: Final = network
        self.own: Final = filled(HEXES * WORDS, 0)  # What each hex's inputs add to its units,
        self.shared: Final = filled(WORDS, _HEX_ZEROS)  # and what the table's do.
        self.shares: Final = filled(HEXES * _POOL_WORDS, 0)  # What each hex has put in the pool.
        self.pool: Final = filled(_POOL_WORDS, 0)
        self.weighed: Final = filled(HEX_UNITS, 0)  # The pool as the head last saw it.
        self.head: Final = filled(WORDS, _HEAD_ZERO | _HEAD_ZERO << HEAD_LANE)
        # In WebAssembly a constant this wide is an object, which would be unpacked at each use.
        self.low_bits: i64 = _LOW_BITS
        self.even_lanes: i64 = _EVEN_LANES

    def swap_hex_row(self, hex: Hex, old: i64, new: i64) -> None:
        _swap(self.own, hex * WORDS, self.network.hex_rows, old * WORDS, new * WORDS)

    def swap_table_row(self, old: i64, new: i64) -> None:
        """Every hex must then be pooled again."""
        _swap(self.shared, 0, self.network.table_rows, old * WORDS, new * WORDS)
        _swap(self.head, 0, self.network.head_rows, old * WORDS, new * WORDS)

    def pool_hex(self, hex: Hex, tenths: i64) -> None:
        own, shared, shares, pool = self.own, self.shared, self.shares, self.pool
        low_bits, even_lanes = self.low_bits, self.even_lanes
        for word in range(i64(WORDS)):
            index = hex * WORDS + word
            lanes = own[index] + shared[word]
            lanes &= (lanes >> _SIGN_SHIFT & low_bits) * _MAGNITUDE  # Rectifies all four.
            plain, weighted = lanes & even_lanes, (lanes >> HEX_LANE & even_lanes) * tenths
            first, second, other = 2 * index, 2 * index + 1, WORDS + word
            pool[word] += plain - shares[first]
            pool[other] += weighted - shares[second]
            shares[first], shares[second] = plain, weighted

    def drop_hex(self, hex: Hex) -> None:
        shares, pool = self.shares, self.pool
        for word in range(i64(WORDS)):
            first = 2 * (hex * WORDS + word)
            pool[word] -= shares[first]
            pool[WORDS + word] -= shares[first + 1]
            shares[first] = shares[first + 1] = 0

    def output(self) -> float:
        """The points that are yet to be saved."""
        pool, head, outputs = self.pool, self.head, self.network.outputs
        for word in range(i64(_POOL_WORDS)):
            shift = i64(0) if word < WORDS else i64(_WORTH_SHIFT)
            self._weigh(2 * word, (pool[word] & _HEAD_MASK) >> shift)
            self._weigh(2 * word + 1, pool[word] >> HEAD_LANE >> shift)
        total: i64 = 0
        for word in range(i64(WORDS)):
            low, high = (head[word] & _HEAD_MASK) - _HEAD_ZERO, (head[word] >> HEAD_LANE) - _HEAD_ZERO
            if low > 0 or word == 0:
                total += low * outputs[2 * word]
            if high > 0:
                total += high * outputs[2 * word + 1]
        return float(total) / (float(HEAD_ONE) * float(OUTPUT_ONE))

    def _weigh(self, unit: i64, amount: i64) -> None:
        change = amount - self.weighed[unit]
        if change:
            self.weighed[unit] = amount
            head, rows = self.head, self.network.pool_rows
            for word in range(i64(WORDS)):
                index = unit * WORDS + word
                head[word] += change * rows[index]


def _swap(sums: vec[i64], first: i64, rows: vec[i64], old: i64, new: i64) -> None:
    for word in range(i64(WORDS)):
        index, gone, come = first + word, old + word, new + word
        sums[index] += rows[come] - rows[gone]

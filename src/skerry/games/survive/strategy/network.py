"""The value network's arithmetic. Its sums are integers, so every build gives the same values.

One layer looks at each site by itself: a hex with a pawn, a dolphin or a boat. Its rectified units are
pooled over the sites, half of them weighted by the site's points, and a second layer weighs the pool.
Every input is a category that picks a row of weights, so a move costs only the rows that it changes.
Several units share one integer, each in a lane of its bits, so that one addition serves them all.
"""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.vec import vec
from skerry.games.survive.rules.board import HEXES

SITE_UNITS: Final = 64
HEAD_UNITS: Final = 32  # The first is not rectified.
WORDS: Final = 16  # In a row of either layer.

# What stands for 1 in each kind of number.
SITE_ONE: Final = 1 << 9
POOL_WEIGHT_ONE: Final = 1 << 13
HEAD_ONE: Final = 1 << 22
OUTPUT_ONE: Final = 1 << 12
WORTH_ONE: Final = 64  # Tenths of a point.

SITE_LANE: Final = 15
HEAD_LANE: Final = 30
_SITE_LOW_BITS: Final = 1 | 1 << 15 | 1 << 30 | 1 << 45
_SITE_ZEROS: Final = 1 << 14 | 1 << 29 | 1 << 44 | 1 << 59  # Added, so that no lane borrows from the next.
_SITE_MAGNITUDE: Final = (1 << 14) - 1
_EVEN_LANES: Final = _SITE_MAGNITUDE | _SITE_MAGNITUDE << 30
_HEAD_ZERO: Final = 1 << 29
_HEAD_MASK: Final = (1 << HEAD_LANE) - 1
_WORTH_SHIFT: Final = 6
_PAIRS: Final = 32  # Of site units.


@final
class Network:
    """Rows of WORDS packed integers. Row 0 of the first three is all zeros."""

    def __init__(
        self,
        site_rows: list[int],
        table_rows: list[int],
        head_rows: list[int],
        pool_rows: list[int],
        outputs: list[int],
    ) -> None:
        self.site_rows = vec[i64](site_rows)  # What a site's inputs add to its units.
        self.table_rows = vec[i64](table_rows)  # What the table's inputs add to every site's,
        self.head_rows = vec[i64](head_rows)  # and to the second layer's.
        self.pool_rows = vec[i64](pool_rows)
        self.outputs = vec[i64](outputs)


@final
class Activations:
    """A network's sums for the table that it last saw."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.sites = filled(HEXES * WORDS, 0)
        self.shared = filled(WORDS, _SITE_ZEROS)
        self.shares = filled(HEXES * _PAIRS, 0)  # What each site has put in the pool.
        self.pool = filled(_PAIRS, 0)
        self.weighed = filled(SITE_UNITS, 0)  # The pool as the second layer last saw it.
        self.head = filled(WORDS, _HEAD_ZERO | _HEAD_ZERO << HEAD_LANE)

    def swap_site_row(self, hex: i64, old: i64, new: i64) -> None:
        _swap(self.sites, hex * WORDS, self.network.site_rows, old * WORDS, new * WORDS)

    def swap_table_row(self, old: i64, new: i64) -> None:
        """Every site must then be pooled again."""
        _swap(self.shared, 0, self.network.table_rows, old * WORDS, new * WORDS)
        _swap(self.head, 0, self.network.head_rows, old * WORDS, new * WORDS)

    def pool_site(self, hex: i64, worth: i64) -> None:
        sites, shared, shares, pool = self.sites, self.shared, self.shares, self.pool
        for word in range(i64(WORDS)):
            index = hex * WORDS + word
            lanes = sites[index] + shared[word]
            lanes &= (lanes >> 14 & _SITE_LOW_BITS) * _SITE_MAGNITUDE
            plain, weighted = lanes & _EVEN_LANES, (lanes >> SITE_LANE & _EVEN_LANES) * worth
            first, second = 2 * index, 2 * index + 1
            other = WORDS + word
            pool[word] += plain - shares[first]
            pool[other] += weighted - shares[second]
            shares[first], shares[second] = plain, weighted

    def drop_site(self, hex: i64) -> None:
        shares, pool = self.shares, self.pool
        for word in range(i64(WORDS)):
            first = 2 * (hex * WORDS + word)
            pool[word] -= shares[first]
            pool[WORDS + word] -= shares[first + 1]
            shares[first] = shares[first + 1] = 0

    def output(self) -> float:
        pool, head, outputs = self.pool, self.head, self.network.outputs
        for pair in range(i64(_PAIRS)):
            shift: i64 = 0 if pair < WORDS else _WORTH_SHIFT
            self._weigh(2 * pair, (pool[pair] & _HEAD_MASK) >> shift)
            self._weigh(2 * pair + 1, pool[pair] >> HEAD_LANE >> shift)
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

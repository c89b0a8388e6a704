"""Seeded random numbers that are the same on every machine, compiled or not.

Stored games depend on them: nothing here may change what a seed gives.
"""

from hashlib import blake2b
from struct import unpack
from typing import Final

from mypy_extensions import i64

from skerry.core.vec import vec

_WORD: Final = 0xFFFFFFFF
_WARM_UP: Final = 12


class Rng:
    """The sfc32 generator: its 32-bit words never overflow an i64."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter

    def word(self) -> i64:
        result = (self.a + self.b + self.counter) & _WORD
        self.counter = (self.counter + 1) & _WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & _WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & _WORD
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound - 1`."""
        return (self.word() * bound) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but short of, 1."""
        return float(self.word()) / 4294967296.0

    def shuffle(self, items: vec[i64]) -> None:
        last = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            held = items[last]
            items[last] = items[other]
            items[other] = held
            last -= 1

    def branch(self, key: i64) -> "Rng":
        """A generator of its own for each 32-bit `key`. This one does not advance."""
        branch = Rng(self.a ^ key, self.b, self.c, self.counter)
        rounds: i64 = _WARM_UP
        while rounds:
            branch.word()
            rounds -= 1
        return branch


def seeded(seed: str, purpose: str) -> Rng:
    """A generator for one purpose. What it shows tells nothing of the seed's other generators."""
    a, b, c, counter = unpack("<4I", blake2b(f"{purpose}:{seed}".encode(), digest_size=16).digest())
    return Rng(a, b, c, counter)

"""Small sets of numbers below 62, held as the bits of one integer."""

from typing import Final

from mypy_extensions import i64

from skerry.core.vec import vec

# Each power of two leaves its own remainder by this prime. Unlike a de Bruijn multiplication,
# that never overflows, so it gives the same answer compiled and interpreted.
_PRIME: Final = 67


def filled(length: i64, value: i64) -> vec[i64]:
    """An array that holds `value` throughout."""
    return vec[i64]([value] * length)


def _exponents() -> vec[i64]:
    exponents = filled(_PRIME, 0)
    for exponent in range(62):
        exponents[(1 << exponent) % _PRIME] = exponent
    return exponents


_EXPONENT: Final = _exponents()


def bit(member: i64) -> i64:
    """The set of `member` alone."""
    one: i64 = 1
    return one << member


def has(members: i64, member: i64) -> bool:
    return (members >> member) & 1 != 0


def lowest(members: i64) -> i64:
    """The least member of a set that is not empty."""
    return _EXPONENT[(members & -members) % _PRIME]


def rest(members: i64) -> i64:
    """The set without its least member."""
    return members & (members - 1)


def size(members: i64) -> i64:
    count: i64 = 0
    while members:
        members = rest(members)
        count += 1
    return count


def listed(members: i64) -> list[int]:
    """The members in rising order, for code that is in no hurry."""
    return [member for member in range(62) if has(members, member)]

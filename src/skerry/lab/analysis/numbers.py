"""Writes numbers as the listener's language does."""

from babel.numbers import format_decimal

from skerry.core.language import _, voice
from skerry.lab.analysis.metrics import Unit
from skerry.lab.analysis.statistics import Estimate

_SMALL = 10


def plain(number: float, digits: int = 3) -> str:
    """With at most that many decimals."""
    return format_decimal(round(number, digits), locale=voice().language)


def value(estimate: Estimate, unit: Unit, *, change: bool = False) -> str:
    """A change of a share is in percentage points."""
    text = _written(estimate.value, estimate, unit, change)
    return _("{number}%", number=text) if unit == "share" and not change else text


def interval(estimate: Estimate, unit: Unit, *, change: bool = False) -> str:
    if estimate.low is None or estimate.high is None:
        return _("too few games")
    low, high = (_written(end, estimate, unit, change) for end in (estimate.low, estimate.high))
    return _("{low} to {high}", low=low, high=high)


def _written(number: float, estimate: Estimate, unit: Unit, signed: bool) -> str:
    if unit == "share":
        number, digits = 100 * number, 1
    elif unit == "rating":
        digits, signed = 0, True
    else:
        digits = 2 if abs(estimate.value) < _SMALL else 1
    rounded = round(number, digits) or 0.0  # Never -0.
    text = format_decimal(rounded, f"#,##0.{'0' * digits}".rstrip("."), locale=voice().language)
    return f"+{text}" if signed and rounded > 0 else text

"""Checks the time or the effort that a search is given."""

from numbers import Real

from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field
from skerry.core.language import _

MOST_THINK = 3600
MOST_EFFORT = 100_000_000


def read_allowance(think: object, effort: object) -> tuple[float, int | None]:
    if isinstance(think, bool) or not isinstance(think, Real) or think <= 0 or not think <= MOST_THINK:
        Field(think, "think", BadOptions).expected(
            _("a number of seconds above 0, up to {most}", most=MOST_THINK)
        )
    return float(think), None if effort is None else Field(effort, "effort", BadOptions).whole(1, MOST_EFFORT)

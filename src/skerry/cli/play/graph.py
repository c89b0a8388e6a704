"""A column chart in plain characters."""

from collections.abc import Collection, Sequence

ROWS = 8
BLOCKS = " ▁▂▃▄▅▆▇█"
ASCII_BLOCKS = " ..::::##"
_WIDEST_COLUMN = 4


def chart(shares: Sequence[float], marked: Collection[int], width: int, blocks: str = BLOCKS) -> list[str]:
    """Columns of heights from 0 to 1, over a last line with `^` under the marked ones.

    If there are more than fit, each column stands for a run of them, and shows the last.
    """
    columns = min(len(shares), width)
    runs = [range(n * len(shares) // columns, (n + 1) * len(shares) // columns) for n in range(columns)]
    thickness, steps = min(width // columns, _WIDEST_COLUMN), len(blocks) - 1
    heights = [max(round(shares[run[-1]] * ROWS * steps), 1) for run in runs]
    rows = [
        "".join(blocks[min(max(height - row * steps, 0), steps)] * thickness for height in heights)
        for row in reversed(range(ROWS))
    ]
    marks = ("^" if any(index in marked for index in run) else "-" for run in runs)
    return [*rows, "".join(mark.center(thickness, "-") for mark in marks)]

"""A column chart in plain characters."""

from collections.abc import Mapping, Sequence

ROWS = 8
BLOCKS = " ▁▂▃▄▅▆▇█"
ASCII_BLOCKS = " ..::::##"
_WIDEST_COLUMN = 4


def chart(shares: Sequence[float], marks: Mapping[int, str], width: int, blocks: str = BLOCKS) -> list[str]:
    """Columns of heights from 0 to 1, over a last line with the signs that mark some of them.

    If there are more than fit, each column stands for a run of them, and shows the last.
    """
    (runs, thickness), steps = _columns(len(shares), width), len(blocks) - 1
    heights = [max(round(shares[run[-1]] * ROWS * steps), 1) for run in runs]
    rows = [
        "".join(blocks[min(max(height - row * steps, 0), steps)] * thickness for height in heights)
        for row in reversed(range(ROWS))
    ]
    signs = (max(marks.get(index, "") for index in run) for run in runs)
    return [*rows, "".join(sign.ljust(thickness, "-") for sign in signs)]


def numbered_axis(labels: Sequence[str], width: int) -> str:
    """To go under a chart of as many columns: those of their labels that have room."""
    (runs, thickness), line = _columns(len(labels), width), ""
    for column, run in enumerate(runs):
        place, label = column * thickness, labels[run[-1]]
        if (not line or len(line) < place) and place + len(label) <= width:
            line = line.ljust(place) + label
    return line.rstrip()


def _columns(count: int, width: int) -> tuple[list[range], int]:
    """What each column stands for, and how thick they are."""
    columns = min(count, width)
    runs = [range(n * count // columns, (n + 1) * count // columns) for n in range(columns)]
    return runs, min(width // columns, _WIDEST_COLUMN)

"""Reading what `--json` prints."""


def timeless(summary):
    """Without what may differ between two runs of one experiment."""
    return {key: value for key, value in summary.items() if key not in ("seconds", "resumed")}


def figure(summary, measure, of="", table="figures", **others):
    wanted = {"measure": measure, "of": of, **others}
    (row,) = (row for row in summary[table] if wanted.items() <= row.items())
    return row

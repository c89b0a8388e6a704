"""Prints what Skerry and some of its extras need, for `pip install --requirement`."""

import re
import sys
import tomllib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]


def requirements(extra: str) -> Iterator[str]:
    for requirement in PROJECT["optional-dependencies"][extra]:
        if own := re.fullmatch(r"skerry\[(.*)]", requirement):
            for inner in own[1].split(","):
                yield from requirements(inner)
        else:
            yield requirement


if __name__ == "__main__":
    print(*PROJECT["dependencies"], *chain.from_iterable(map(requirements, sys.argv[1:])), sep="\n")

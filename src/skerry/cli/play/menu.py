"""Turns hundreds of moves into a short numbered list."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

SHORT_LIST = 24
SHORTER_LIST = 10  # For a low screen.


@dataclass(frozen=True, slots=True)
class Entry:
    """One move, or a group of moves that begin with the same words."""

    moves: tuple[str, ...]

    @property
    def words(self) -> list[str]:
        return _shared_words(self.moves)

    @property
    def label(self) -> str:
        return self.moves[0] if len(self.moves) == 1 else f"{' '.join(self.words)} ... ({len(self.moves)})"


def entries(moves: Sequence[str], most: int = SHORT_LIST) -> list[Entry]:
    """The moves grouped by the first word in which they differ. Small groups are listed in full."""
    depth = len(_shared_words(moves))
    groups: dict[tuple[str, ...], list[str]] = {}
    for move in moves:
        groups.setdefault(tuple(move.split()[: depth + 1]), []).append(move)
    room, opened = most - len(groups), set()
    for key in sorted(groups, key=lambda key: len(groups[key])):
        room -= len(groups[key]) - 1
        if room >= 0:
            opened.add(key)
    listed: list[Entry] = []
    for key, group in groups.items():
        listed += one_by_one(group) if key in opened else [Entry(tuple(group))]
    return listed


def one_by_one(moves: Sequence[str]) -> list[Entry]:
    return [Entry((move,)) for move in moves]


def matching(moves: Sequence[str], typed: str) -> list[str]:
    """The moves that begin with the typed words; failing that, those that have them anywhere."""
    words = typed.lower().split()
    split = {move: move.lower().split() for move in moves}
    begun = [move for move, own in split.items() if own[: len(words)] == words]
    return begun or [move for move, own in split.items() if set(words) <= set(own)]


def next_words(moves: Sequence[str], line: str) -> list[str]:
    """What the tab key offers for the last, unfinished word of a line."""
    *before, begun = line.lower().lstrip().split(" ")
    rests = (move.split()[len(before) :] for move in moves if move.lower().split()[: len(before)] == before)
    return sorted({rest[0] for rest in rests if rest and rest[0].lower().startswith(begun)})


def _shared_words(moves: Sequence[str]) -> list[str]:
    columns = zip(*(move.split() for move in moves), strict=False)
    return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]

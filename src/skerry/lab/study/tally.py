"""Adds games up. A tally holds only counts, so it is the same however the games were shared out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from skerry.core.contracts.measures import (
    Amount,
    Breakdown,
    BySeat,
    Challenges,
    Choice,
    Measure,
    Places,
    Quantity,
)
from skerry.lab.study.runner import Outcome
from skerry.lab.study.variants import Study, Variant

Key = tuple[str, str]
"""A measure's name, and what it is of: a player's or a seat's number, a label's key, or nothing."""
Series = dict[Key, Sequence[int | None]]
"""A value for each game of a batch; None where a game has none."""
Counts = dict[Key, Counter[int]]
"""In how many games each value came up. Only a Quantity has values that are not whole."""

WINS, BOT_WINS, SEAT_WINS = "wins", "bot_wins", "seat_wins"
ALL_SEATS = "all"
MOVES: Key = ("moves", "")
TURNS: Key = ("turns", "")
STOPPED: Key = ("stopped", "")
WINNERS: Key = ("winners", "")
"""The set of the players that won, as bits."""


class Tally(NamedTuple):
    games: int
    """Of each variant."""
    variants: list[Counts]
    differences: list[Counts]
    """For each of the study's pairs."""

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            list(map(_added, self.variants, other.variants)),
            list(map(_added, self.differences, other.differences)),
        )


def empty_tally(study: Study) -> Tally:
    return Tally(0, [{} for _ in study.variants], [{} for _ in study.pairs])


def tally_of(study: Study, numbers: range, outcomes: Sequence[Sequence[Outcome]]) -> Tally:
    """`outcomes` has those games of each variant."""
    batches = [_Batch(variant, numbers, each) for variant, each in zip(study.variants, outcomes, strict=True)]
    series = [batch.series() for batch in batches]
    return Tally(
        len(numbers),
        [_counted(each) | batch.places() for batch, each in zip(batches, series, strict=True)],
        [_counted(_subtracted(series[second], series[first])) for first, second in study.pairs],
    )


def total(counts: Counter[int]) -> int:
    return sum(value * times for value, times in counts.items())


class _Batch:
    """Some games of one variant, column by column."""

    def __init__(self, variant: Variant, numbers: range, outcomes: Sequence[Outcome]) -> None:
        self._variant = variant
        self._measures = variant.measures().measures
        self._moves, self._turns, self._winners, self._values = zip(*outcomes, strict=True)
        seatings = [variant.seating(turn) for turn in range(len(variant.players))]
        self._seatings = [seatings[number % len(seatings)] for number in numbers]

    def series(self) -> Series:
        winners = self._winning_players()
        series: Series = {
            MOVES: self._moves,
            TURNS: self._turns,
            WINNERS: winners,
            STOPPED: [values is None for values in self._values],
            (WINS, ""): [seats != 0 for seats in self._winners],
        }
        for entry in range(len(self._variant.players)):
            series[BOT_WINS, str(entry)] = [entries >> entry & 1 for entries in winners]
        for seat in range(self._variant.seats):
            series[SEAT_WINS, str(seat)] = [seats >> seat & 1 for seats in self._winners]
        for index, measure in enumerate(self._measures):
            column = [values and values[index] for values in self._values]
            series.update(((measure.name, of), values) for of, values in self._split(measure, column))
        return series

    def places(self) -> Counts:
        """Unlike other counts, these say how often each spot came up."""
        return {
            (measure.name, ""): Counter(
                chain.from_iterable(values[index] for values in self._values if values)
            )
            for index, measure in enumerate(self._measures)
            if isinstance(measure, Places)
        }

    def _winning_players(self) -> list[int]:
        if len(self._variant.players) == 1:
            return [min(seats, 1) for seats in self._winners]
        return [
            sum((seats >> seat & 1) << entry for seat, entry in enumerate(seating))
            for seats, seating in zip(self._winners, self._seatings, strict=True)
        ]

    def _split(self, measure: Measure, column: list[Any]) -> Iterator[tuple[str, Sequence[int | None]]]:
        match measure:
            case Amount() | Quantity():
                yield "", column
            case BySeat():
                yield from self._by_player(column)
            case Breakdown(labels=labels) if any(column):
                nothing = (None,) * len(labels)
                yield from zip(labels, zip(*(parts or nothing for parts in column), strict=True), strict=True)
            case Choice(labels=labels):
                for key in labels:
                    yield key, [chosen and chosen == key for chosen in column]
            case Challenges(labels=labels):
                for key in labels:
                    yield key, [met.get(key) if met else None for met in column]

    def _by_player(self, column: list[Any]) -> Iterator[tuple[str, Sequence[int | None]]]:
        """A bot that has every seat is given their sum."""
        if len(self._variant.players) == 1:
            yield ALL_SEATS, [seats and sum(seats) for seats in column]
            return
        games = list(zip(column, self._seatings, strict=True))
        for entry in range(len(self._variant.players)):
            yield str(entry), [seats and seats[seating.index(entry)] for seats, seating in games]


def _counted(series: Series) -> Counts:
    """The plus sign makes a number of True and False."""
    return {
        key: Counter({+value: times for value, times in Counter(values).items() if value is not None})
        for key, values in series.items()
    }


def _subtracted(ours: Series, theirs: Series) -> Series:
    return {
        key: [a - b for a, b in zip(values, theirs[key], strict=True) if a is not None and b is not None]
        for key, values in ours.items()
        if key in theirs
    }


def _added(ours: Counts, theirs: Counts) -> Counts:
    return ours | {key: ours[key] + counts if key in ours else counts for key, counts in theirs.items()}

"""What a game tells the pipeline. Nothing here needs PyTorch, so neither does a worker."""

import json
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from skerry import games
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field, Json
from skerry.core.native.state import Dealer, State
from skerry.core.native.strategy import Strategy

S = TypeVar("S", bound=State)
N = TypeVar("N")


class Inputs(NamedTuple):
    """A table as the network sees it."""

    table: list[int]
    parts: list[list[int]]
    """A row for each occupied hex in Survive, and for each seat in Islet."""
    known: float
    """The share of its value that needs no learning, such as the points that are saved already."""


class Judge(ABC, Generic[S]):
    """A network at work in one game, from one seat's side."""

    strategy: Strategy

    def hurry(self) -> None:
        """For self-play, where more games are worth more than better ones."""

    @abstractmethod
    def value(self, table: S) -> float:
        """What the network is to foresee. It is exact when the game is over."""

    @abstractmethod
    def inputs(self, table: S) -> Inputs | None:
        """None if the value is exact."""

    @abstractmethod
    def stray(self, table: S, rng: Random) -> list[int]:
        """Some moves that the network might never try by itself."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    games: int
    """In a round."""
    width: int
    """Of the beam that plays them."""
    straying: float
    """The share of plans that break off to explore."""
    within_plans: bool
    """Whether the tables in the middle of a plan are learnt, and strayed from."""
    trace: float
    """The λ of each plan and each outcome of chance."""
    kept: float
    """Neighbouring tables are much alike, so this share of them is enough."""
    remembered: int
    """The latest rounds, which are learnt from."""
    reuse: float
    """How often an example is learnt from, on average."""
    rate: float
    """Of learning."""


@dataclass(frozen=True)
class Course(ABC, Generic[S, N]):
    """A network to learn, and the games that it is learnt from."""

    name: str
    game: str
    path: Path
    """Of the weights that ship."""
    options: Json
    """Of its usual game."""
    recipe: Recipe

    @abstractmethod
    def draw_options(self, rng: Random) -> tuple[str, Json]:
        """For one game, after the name of the group in which its score is reported."""

    @abstractmethod
    def afresh(self, rng: Random) -> Json:
        """Weights that have learnt nothing."""

    @abstractmethod
    def network_of(self, weights: Json) -> N: ...

    @abstractmethod
    def judge(self, network: N, table: S, seat: int) -> Judge[S]: ...

    def deal(self, options: Json, seed: str) -> tuple[S, Dealer]:
        rules = games.ruleset(self.game)
        table: S = rules.set_up(rules.read_options(Field(options, "options", BadOptions)), seed)
        return table, rules.dealer(table, seed)


AnyCourse = Course[Any, Any]


def weights_text(weights: Json) -> bytes:
    """JSON, with one row of numbers to a line."""
    return re.sub(r"(?<=],)", "\n", json.dumps(weights, separators=(",", ":"))).encode() + b"\n"

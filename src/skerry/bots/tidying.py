"""Takes the pointless moves out of a plan. The search leaves some in, since it seldom sees every plan."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from skerry import games
from skerry.bots.plans import Trial, cut
from skerry.core.io.fields import Json
from skerry.core.native.state import moves_of

_LONGEST_CUT = 4
"""How many moves in a row are dropped at once. Those that they made possible go with them."""


def tidied(view: Json, moves: Sequence[str]) -> tuple[str, ...]:
    """A plan that ends with the same move, is no worse, and has no move or step that it could do without."""
    start = Trial.at(view)
    plan, judge = start.following(moves), _Judge(start)
    while True:
        shorter = (each for each in _shortened(start, plan) if judge.prefers(each, plan))
        gathered = (each for each in _gathered(start, plan) if judge.loses_nothing(each, plan))
        if not (better := next(chain(shorter, gathered), None)):
            return plan.moves
        plan = better


class _Judge:
    def __init__(self, start: Trial) -> None:
        self._adviser = games.adviser(start.ruleset.name)
        self._strategy = self._adviser.strategy(start.state)
        self._seat = start.state.actor()
        self._has_last_word = self._strategy.lookahead(start.state) == 0

    def loses_nothing(self, shorter: Trial, longer: Trial) -> bool:
        return self._adviser.as_good(shorter.state, longer.state, self._seat)

    def prefers(self, shorter: Trial, longer: Trial) -> bool:
        """Where playouts chose the longer plan, a table that only looks better does not overrule them."""
        if self.loses_nothing(shorter, longer):
            return True
        gain = self._score(shorter) - self._score(longer)
        slack = self._strategy.friction * (len(longer.moves) - len(shorter.moves))
        return gain >= -slack and (self._has_last_word or gain <= slack)

    def _score(self, trial: Trial) -> float:
        return self._strategy.evaluate(trial.state, self._seat)


def _shortened(start: Trial, plan: Trial) -> Iterator[Trial]:
    """The plan without some moves, or with one in the place of two."""
    *moves, last = plan.moves
    here = start
    for at, move in enumerate(moves):
        later = moves[at + 1 :]
        cuts = [later[count:] for count in range(min(_LONGEST_CUT, len(later) + 1))]
        for rest in (*cuts, *_joined(here, move, later)):
            if (trial := _as_far_as_legal(here, rest).then(last)) and trial.open == plan.open:
                yield trial
        here = here.following([move])


def _joined(here: Trial, move: str, later: list[str]) -> Iterator[list[str]]:
    """In place of a move and a later one of its verb, each legal move that is made of their words."""
    verb = move.split()[0]
    partners = [
        at for at, other in enumerate(later) if _related(move, other) or (not at and other.startswith(verb))
    ]
    legal = moves_of(here.state).listed() if partners else []
    texts = [here.ruleset.write_move(here.state, each) for each in legal]
    for at in partners:
        stock = Counter([*move.split(), *later[at].split()])
        for text in texts:
            if text != move and text.startswith(verb) and Counter(text.split()) <= stock:
                yield [text, *later[:at], *later[at + 1 :]]


def _gathered(start: Trial, plan: Trial) -> Iterator[Trial]:
    """The plan in fewer steps: two parts of one journey, with what came between them before or after."""
    *steps, last = cut(plan)
    for first, second in combinations(range(len(steps)), 2):
        if second > first + 1 and any(_related(move, steps[second][0]) for move in steps[first]):
            journey, between = [steps[first], steps[second]], steps[first + 1 : second]
            for middle in (journey + between, between + journey):
                trial = start.then(*chain(*steps[:first], *middle, *steps[second + 1 :], last))
                if trial and len(list(cut(trial))) <= len(steps):
                    yield trial


def _related(move: str, other: str) -> bool:
    """Whether they have the same verb, and name the same piece or place."""
    (verb, *words), (other_verb, *others) = move.split(), other.split()
    return verb == other_verb and not set(words).isdisjoint(others)


def _as_far_as_legal(trial: Trial, moves: Sequence[str]) -> Trial:
    for move in moves:
        trial = trial.then(move) or trial
    return trial

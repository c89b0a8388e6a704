"""Users' functions: a hook that sets each table up, and measures of a finished game."""

import ast
import inspect
import json
import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from numbers import Real
from types import ModuleType
from typing import Any

import numpy as np

from skerry.bots.player_specs import module_of, read_source
from skerry.bots.user_bots import answer_of
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import BadOptions, BadPosition, SkerryError
from skerry.core.game import Game
from skerry.core.io.fields import Field, quoted
from skerry.core.language import N_, _
from skerry.core.match import Match
from skerry.core.native.state import NOBODY, State

HOOK, MEASURE = N_("the set-up hook {name}"), N_("the measure {name}")
_LARGEST = 10**15
_LONGEST_CONSTANT = 100_000


@dataclass(frozen=True, kw_only=True)
class UserFunction:
    """One from a file carries its source, so a worker on another machine needs no copy of it."""

    role: str
    """HOOK or MEASURE."""
    name: str
    """Its own, or `FILE.py:function` as that was typed."""
    source: str
    given: Callable[[Any], Any] | None = field(default=None, compare=False)
    path: str = ""

    @property
    def title(self) -> str:
        return _(self.role, name=self.name)

    @property
    def home(self) -> str:
        """What a reader would call `source`: its file, or else its name."""
        return self.name.rpartition(":")[0] if self.path else self.name

    def load(self, timeout: float) -> Callable[[Any], Any]:
        """Whatever goes wrong in the function that this gives is reported by its name."""
        found = answer_of(self.name, self._find, timeout, self.role)
        if not callable(found):
            raise BadOptions(_("{who} is not a function of that file", who=self.title))
        return lambda argument: answer_of(self.name, lambda: found(argument), timeout, self.role)

    def _find(self) -> Any:
        if not self.path:
            return self.given
        return getattr(module_of(self.path, self.source), self.name.rpartition(":")[2], None)


def read_function(given: Field, role: str) -> UserFunction:
    """From a callable, or from `FILE.py:function`. The file is read, but not run."""
    if callable(given.value):
        source = "\n".join(dict.fromkeys(_sources(given.value, set())))
        return UserFunction(role=role, name=name_of(given.value), source=source, given=given.value)
    typed = given.value.strip() if isinstance(given.value, str) else ""
    file, _colon, name = typed.rpartition(":")
    if not file or not name.isidentifier():
        given.expected(_("a function, as FILE.py:function"))
    path, source = read_source(file)
    return UserFunction(role=role, name=typed, source=source, path=path)


def name_of(function: Callable[..., Any]) -> str:
    if isinstance(function, partial):
        keywords = (f"{key}={value!r}" for key, value in function.keywords.items())
        arguments = ", ".join([name_of(function.func), *map(repr, function.args), *keywords])
        return f"partial({' '.join(arguments.split())})"  # A row of a results file is one line.
    return getattr(function, "__name__", type(function).__name__)


def set_up_by(hook: UserFunction, ruleset: Ruleset[Any], timeout: float) -> Callable[[State, str], State]:
    """Gives the table that the hook makes of one that a seed dealt."""
    call = hook.load(timeout)

    def set_up(dealt: State, seed: str) -> State:
        options = ruleset.write_position(dealt)["options"]
        position = Field(call(json.loads(json.dumps(ruleset.write_position(dealt)))), "", BadPosition)
        try:
            position.member("game").choice([ruleset.name])
            table: State = ruleset.read_position(position)
            if ruleset.write_position(table)["options"] != options:
                position.refuse(_("its options have changed; give those with -o or --vary"))
            if table.actor() == NOBODY:
                position.refuse(_("the game is over"))
        except SkerryError as refusal:
            raise BadPosition(
                _("{who} gave a bad position: {reason}", who=hook.title, reason=refusal)
            ) from None
        return ruleset.deal_unknown(iter([table]), seed) or table

    return set_up


def measured_by(measure: UserFunction, timeout: float) -> Callable[[Match], float | None]:
    call = measure.load(timeout)

    def read(match: Match) -> float | None:
        value = call(Game(match.copy()))
        if value is None:
            return None
        number: Any = value
        if not (isinstance(value, Real | np.bool_) and -_LARGEST <= number <= _LARGEST):
            message = _("{who} gave {value}, which is neither None nor a number within ±10^15")
            raise SkerryError(message.format(who=measure.title, value=quoted(value)))
        return float(value)

    return read


def _sources(function: Any, seen: set[int]) -> Iterator[str]:
    """A callable's source, after the modules, plain data and neighbouring functions that it names.

    So closures over different numbers are different experiments, and a report has what its reader needs.
    """
    if id(function) in seen:
        return
    seen.add(id(function))
    if isinstance(function, partial):
        yield from _sources(function.func, seen)
        return
    if inspect.isfunction(function):
        scope = inspect.getclosurevars(function)
        parameters = inspect.signature(function).parameters.values()
        named = {**scope.globals, **scope.nonlocals} | {
            each.name: each.default for each in parameters if each.default is not each.empty
        }
    else:
        named = getattr(getattr(function, "__self__", function), "__dict__", {})
    for name, value in sorted(named.items()):
        if isinstance(value, ModuleType):
            yield f"import {value.__name__}" + (f" as {name}" if name != value.__name__ else "") + "\n"
        elif inspect.isfunction(value) and value.__module__ == function.__module__:
            yield from _sources(value, seen)
        elif _is_plain_data(value):
            yield f"{name} = {value!r}\n"
    with suppress(OSError, TypeError, SyntaxError):  # A function typed at a prompt has no source.
        yield _source(function if inspect.isroutine(function) else type(function))


def _source(function: Any) -> str:
    """A lambda's leaves out the rest of its line, where `games` may change before a run is resumed."""
    if function.__name__ != "<lambda>":
        return textwrap.dedent(inspect.getsource(function))
    nodes = ast.walk(ast.parse("".join(inspect.findsource(function)[0])))
    line = function.__code__.co_firstlineno
    return "\n".join(
        ast.unparse(node) for node in nodes if isinstance(node, ast.Lambda) and node.lineno == line
    )


def _is_plain_data(value: object) -> bool:
    with suppress(TypeError, ValueError):
        return isinstance(value, Real) or len(json.dumps(value)) <= _LONGEST_CONSTANT
    return False

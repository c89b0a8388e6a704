"""Turns a match into what a table is sent. static/js/table/types.js describes the shapes."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, fields

from skerry import games
from skerry.core.facts import Fact
from skerry.core.fields import Json
from skerry.core.language import Voice, voice
from skerry.core.match import Match, Step
from skerry.core.native.state import State
from skerry.core.presenter import Choice, Cue, Panel
from skerry.web.page.sketches import Sketch, compare

PAST_STEPS = 120
"""How far back the log of a newcomer goes."""
MOST_STAGED = 200
"""Whoever is further behind than this many steps is shown the table afresh."""
REMEMBERED_GAMES = 1500

_CHOICE_FIELDS = [entry.name for entry in fields(Choice)]
_PANEL_PARTS = [entry.name for entry in fields(Panel)]

Moment = Step | State
"""Names a point of a game by identity: its last step, or else its start."""


@dataclass(slots=True)
class _Shown:
    """What was last made for one game in one voice. It saves drawing again for each seat and each move."""

    start: State
    """Held so that its `id` stays its own."""
    moment: Moment | None = None
    sketch: Sketch = field(default_factory=dict)
    changes: list[Json] = field(default_factory=list)
    """Of the board, for each of the last steps up to `moment`."""
    panels: dict[int | None, tuple[Moment, Panel]] = field(default_factory=dict)


_shown: OrderedDict[tuple[int, Voice], _Shown] = OrderedDict()


def frames(match: Match, seat: int | None, since: int | None) -> Json:
    """What brings up to date a table that has shown this seat `since` steps, or nothing yet."""
    count = len(match.steps)
    if since is not None and not max(0, count - MOST_STAGED) <= since <= count:
        since = None
    shown, view = _recall(match), match.view(seat)
    deciding = seat is not None and seat == match.to_move
    return {
        "steps": count,
        "seat": seat,
        "to_move": match.to_move,
        **(_afresh(match, seat, shown) if since is None else _staged(match, seat, since, view, shown)),
        "panel": _panel(match, seat, since, view, shown),
        "question": (match.rules.verdict if match.over else match.rules.question)(match.state),
        "prompt": prompt(match.rules.name, view, ()) if deciding else None,
        "ending": _ending(match, seat, view),
    }


def prompt(game: str, view: Json, taps: Sequence[str]) -> Json:
    """What is asked of the view's seat after these taps."""
    asked = games.presenter(game).prompt(view, taps)
    return {
        "question": asked.question,
        "choices": [
            {name: value for name in _CHOICE_FIELDS if (value := getattr(choice, name))}
            for choice in asked.choices
        ],
        "marks": list(asked.marks),
        "taps": list(asked.taps),
        "refusal": asked.refusal,
    }


def rewound(match: Match, count: int) -> Match:
    """The match as it was after its first steps."""
    earlier = copy(match)
    earlier.steps, earlier.state = match.steps[:count], match.state_at(count)
    return earlier


def _recall(match: Match) -> _Shown:
    key = (id(match.start), voice())
    _shown[key] = shown = _shown.pop(key, None) or _Shown(match.start)
    if len(_shown) > REMEMBERED_GAMES:
        _shown.popitem(last=False)
    return shown


def _moment(match: Match, count: int) -> Moment:
    return match.steps[count - 1] if count else match.start


def _draw(match: Match, state: State, before: Sketch | None) -> tuple[Json, Sketch]:
    """The board is drawn for a spectator, so it holds no secret and serves every seat."""
    return compare(before, games.artist(match.rules.name).scene(match.rules.view(state, None)))


def _afresh(match: Match, seat: int | None, shown: _Shown) -> Json:
    count = len(match.steps)
    board, shown.sketch = _draw(match, match.state, None)
    shown.moment, shown.changes = _moment(match, count), []
    first = max(0, count - PAST_STEPS)
    past = [
        {"step": index, "actor": step.actor, "lines": _lines(match, match.facts(step, seat))}
        for index, step in enumerate(match.steps[first:], first)
    ]
    return {"kept": 0, "past": past, "board": board, "beats": []}


def _staged(match: Match, seat: int | None, since: int, view: Json, shown: _Shown) -> Json:
    states = _states_since(match, since)
    changes = _changes(match, since, states, shown)
    beats: list[Json] = []
    for index, (state, change) in enumerate(zip(states, changes, strict=True), since):
        seen = view if state is match.state else match.rules.view(state, seat)
        beats += _beats(match, index, match.facts(match.steps[index], seat), seen, change)
    return {"kept": since, "past": [], "board": None, "beats": beats}


def _states_since(match: Match, since: int) -> list[State]:
    """The state after each step from that one on."""
    if since == len(match.steps) - 1:
        return [match.state]
    earlier = [state.copy() for _, state in match.history(since)][:-1]
    return [*earlier, match.state] if earlier else []


def _changes(match: Match, since: int, states: list[State], shown: _Shown) -> list[Json]:
    now = _moment(match, len(match.steps))
    if shown.moment is not now or len(shown.changes) < len(states):
        if shown.moment is _moment(match, since):
            sketch = shown.sketch
        else:
            sketch = _draw(match, match.state_at(since), None)[1]
        changes = []
        for state in states:
            change, sketch = _draw(match, state, sketch)
            changes.append(change)
        shown.moment, shown.sketch, shown.changes = now, sketch, changes
    return shown.changes[len(shown.changes) - len(states) :]


def _beats(match: Match, index: int, facts: list[Fact], view: Json, change: Json) -> Iterator[Json]:
    """A step as it is staged: each die by itself, and then all that follows, as the board changes."""

    def beat(facts: list[Fact], cues: list[Cue], board: Json | None) -> Json:
        return {
            "step": index,
            "actor": match.steps[index].actor,
            "lines": _lines(match, facts),
            "sounds": list(dict.fromkeys(cue.sound for cue in cues if cue.sound)),
            "banner": "".join(cue.banner for cue in cues),
            "marks": [mark for cue in cues for mark in cue.marks],
            "board": board,
        }

    cues = [games.presenter(match.rules.name).cue(view, fact) for fact in facts]
    while len(cues) > 1 and cues[0].banner and not cues[0].marks:
        yield beat(facts[:1], cues[:1], None)
        facts, cues = facts[1:], cues[1:]
    yield beat(facts, cues, change)


def _lines(match: Match, facts: list[Fact]) -> list[str]:
    return [line for fact in facts if (line := match.rules.words(fact))]


def _panel(match: Match, seat: int | None, since: int | None, view: Json, shown: _Shown) -> Json:
    """The parts that the table does not have yet."""
    panel = games.presenter(match.rules.name).panel(view)
    moment, old = shown.panels.get(seat, (None, None))
    shown.panels[seat] = (_moment(match, len(match.steps)), panel)
    if since is None or moment is not _moment(match, since) or _may_be_new_here(match, seat, since):
        old = None
    return {part: html for part in _PANEL_PARTS if (html := getattr(panel, part)) != getattr(old, part, None)}


def _may_be_new_here(match: Match, seat: int | None, since: int) -> bool:
    """Whether a screen that follows the turn among its seats may have shown another seat until now."""
    return since == len(match.steps) or seat == match.to_move != match.steps[since].actor


def _ending(match: Match, seat: int | None, view: Json) -> Json | None:
    result = match.result
    if result is None:
        return None
    presenter, winners = games.presenter(match.rules.name), result["winners"]
    return {
        "html": presenter.ending(view, result),
        "score": presenter.score(result),
        "won": bool(winners) and (seat is None or seat in winners),
    }

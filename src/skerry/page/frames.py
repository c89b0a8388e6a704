"""Turns a match into what a game view is sent. static/js/game-view/types.js describes the shapes."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from skerry import games
from skerry.core.contracts.presenter import Choice, Cue, Panel, Prompt
from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.language import Voice, speaking, voice
from skerry.core.match import Match, Step
from skerry.core.native.state import State
from skerry.page.resigning import after_resigning
from skerry.page.scene_diff import Sketch, compare
from skerry.rooms.seating import Seating

PAST_STEPS = 120
"""How far back the log of a newcomer goes."""
MOST_STAGED = 32
"""Whoever is further behind than this many steps is shown the game afresh."""

_CHOICE_FIELDS = [entry.name for entry in fields(Choice)]
_PANEL_PARTS = [entry.name for entry in fields(Panel)]

Moment = Step | State
"""Names a point of a game by identity: its last step, or else its start."""


class _Picture(NamedTuple):
    """A step as a spectator sees it. So it holds no secret, and its board serves every seat."""

    state: State
    view: Json
    change: Json


@dataclass(slots=True)
class _Shown:
    """What was last made for one game in one voice. It saves making it again for each seat and each move."""

    voice: Voice
    moment: Moment | None = None
    sketch: Sketch = field(default_factory=dict)
    pictures: list[_Picture] = field(default_factory=list)
    """Of the last steps up to `moment`."""
    beats: dict[int | None, list[Json]] = field(default_factory=dict)
    """Of the same steps, by audience."""
    panels: dict[int | None, tuple[Moment, Panel]] = field(default_factory=dict)


def frames(match: Match, seat: int | None, since: int | None, seating: Seating | None = None) -> Json:
    """What brings up to date a game view that has shown this seat `since` steps, or nothing yet.

    With a room's `seating`, it tells of those who have given up, and names past moves for who played them.
    """
    count = len(match.steps)
    if since is not None and not max(0, count - MOST_STAGED) <= since <= count:
        since = None
    shown = _recall(match)
    news, view = _afresh(match, seat, shown, seating) if since is None else _staged(match, seat, since, shown)
    deciding = seat is not None and seat == match.to_move
    frame = {
        "steps": count,
        "seat": seat,
        "to_move": match.to_move,
        **news,
        "panel": _panel(match, seat, since, view, shown),
        "question": (match.ruleset.verdict if match.over else match.ruleset.question)(match.state),
        "prompt": prompt(match.ruleset.name, view, ()) if deciding else None,
        "ending": _ending(match, seat, view),
    }
    return after_resigning(frame, match, seating) if seating else frame


def prompt(game: str, view: Json, taps: Sequence[str]) -> Json:
    """What is asked of the view's seat after these taps."""
    return write_prompt(games.presenter(game).prompt(view, taps))


def write_prompt(asked: Prompt) -> Json:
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
    """It is kept in the match, so that it leaves memory with the game."""
    key = (_Shown, voice().language)
    shown: _Shown | None = match.memo.get(key)
    if shown is None or shown.voice != voice():
        shown = match.memo[key] = _Shown(voice())
    return shown


def _moment(match: Match, count: int) -> Moment:
    return match.steps[count - 1] if count else match.start


def _draw(match: Match, state: State, before: Sketch | None) -> tuple[_Picture, Sketch]:
    view = match.ruleset.view(state, None)
    change, sketch = compare(before, games.artist(match.ruleset.name).scene(view))
    return _Picture(state, view, change), sketch


def _afresh(match: Match, seat: int | None, shown: _Shown, seating: Seating | None) -> tuple[Json, Json]:
    """The whole board and the recent log; and the seat's view."""
    count = len(match.steps)
    picture, shown.sketch = _draw(match, match.state, None)
    shown.moment, shown.pictures, shown.beats = _moment(match, count), [], {}
    first = max(0, count - PAST_STEPS)
    past = []
    for index, step in enumerate(match.steps[first:], first):
        with speaking(replace(voice(), names=seating.names_at(index)) if seating else voice()):
            past.append({"step": index, "actor": step.actor, "lines": _lines(match, match.facts(step, seat))})
    return {"kept": 0, "past": past, "board": picture.change, "beats": []}, match.view(seat)


def _staged(match: Match, seat: int | None, since: int, shown: _Shown) -> tuple[Json, Json]:
    """The beats of the steps from `since` on; and the seat's view."""
    _picture_steps(match, since, shown)
    knows_no_more = match.state.players > 1 and not match.ruleset.has_secrets(match.state)
    audience, view = None if knows_no_more else seat, None
    if audience not in shown.beats:
        beats: list[Json] = []
        for index, picture in enumerate(shown.pictures, since):
            view = picture.view if audience is None else match.ruleset.view(picture.state, audience)
            beats += _beats(match, index, match.facts(match.steps[index], audience), view, picture.change)
        shown.beats[audience] = beats
    if audience is None and shown.pictures:
        view = shown.pictures[-1].view | {"seat": seat}
    return {"kept": since, "past": [], "board": None, "beats": shown.beats[audience]}, view or match.view(
        seat
    )


def _picture_steps(match: Match, since: int, shown: _Shown) -> None:
    """Make `shown` hold the pictures of the steps from that one on."""
    count = len(match.steps)
    if shown.moment is _moment(match, count) and len(shown.pictures) == count - since:
        return
    if shown.moment is _moment(match, since):
        sketch = shown.sketch
    else:
        sketch = _draw(match, match.state_at(since), None)[1]
    states = [match.state] if count - since == 1 else (state.copy() for _, state in match.history(since))
    pictures = []
    for state in states:
        picture, sketch = _draw(match, state, sketch)
        pictures.append(picture)
    shown.moment, shown.sketch, shown.pictures, shown.beats = _moment(match, count), sketch, pictures, {}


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
            "brief": all(cue.brief for cue in cues),
        }

    cues = [games.presenter(match.ruleset.name).cue(view, fact) for fact in facts]
    while len(cues) > 1 and cues[0].banner and not cues[0].marks:
        yield beat(facts[:1], cues[:1], None)
        facts, cues = facts[1:], cues[1:]
    yield beat(facts, cues, change)


def _lines(match: Match, facts: list[Fact]) -> list[str]:
    return [line for fact in facts if (line := match.ruleset.words(fact))]


def _panel(match: Match, seat: int | None, since: int | None, view: Json, shown: _Shown) -> Json:
    """The parts that the game view does not have yet."""
    presenter, now = games.presenter(match.ruleset.name), _moment(match, len(match.steps))
    made = (panel for moment, panel in shown.panels.values() if presenter.common_panel and moment is now)
    panel = next(made, None) or presenter.panel(view)
    moment, old = shown.panels.get(seat, (None, None))
    shown.panels[seat] = (now, panel)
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
    presenter, winners = games.presenter(match.ruleset.name), result["winners"]
    return {
        "html": presenter.ending(view, result),
        "score": presenter.score(result),
        "won": bool(winners) and (seat is None or seat in winners),
    }

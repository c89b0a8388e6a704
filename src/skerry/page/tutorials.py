"""Runs a tutorial on the real engine. Its course is fixed, so a number says how far a learner has got."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from skerry import games
from skerry.core.contracts.presenter import Lesson, Presenter, Tutorial
from skerry.core.io.fields import Json
from skerry.core.language import Voice, _, speaking, voice
from skerry.core.match import Match
from skerry.page.frames import frames, prompt, rewound
from skerry.page.handlers import Reply, Request, read_number
from skerry.page.rendering import game_page
from skerry.rooms.refusals import not_found

LEARNER = 0


@dataclass(frozen=True, slots=True)
class Stop:
    """A place where a tutorial waits for one tap."""

    lesson: int
    """One past the last, at the end."""
    steps: int
    pointed: tuple[str, ...] = ()
    taps: tuple[str, ...] | None = None
    """The learner's selection so far; None where there is only something to read."""


@dataclass(frozen=True, slots=True)
class Course:
    tutorial: Tutorial
    match: Match
    """Played to the end of the last lesson."""
    stops: tuple[Stop, ...]


@cache
def course(game: str, key: str) -> Course:
    tutorials = games.presenter(game).tutorials if games.has(game, "page") else ()
    tutorial = next((tutorial for tutorial in tutorials if tutorial.key == key), None)
    if tutorial is None:
        raise not_found()
    match = games.match_from_position(tutorial.start, manual=True)
    stops: list[Stop] = []
    for number, lesson in enumerate(tutorial.lessons):
        if lesson.moves:
            stops += _tap_through(games.presenter(game), match, number, lesson)
        else:
            stops.append(Stop(number, len(match.steps), lesson.taps))
        match.play(*lesson.reply)
    return Course(tutorial, match, (*stops, Stop(len(tutorial.lessons), len(match.steps))))


def _tap_through(presenter: Presenter, match: Match, number: int, lesson: Lesson) -> Iterator[Stop]:
    """Play a lesson by its taps, stopping before each."""
    first = len(match.steps)

    def play_what_is_no_choice() -> None:
        for move in lesson.moves[len(match.steps) - first :]:
            if match.to_move == LEARNER and presenter.forced(match.view(LEARNER)) is None:
                return
            match.play(move)

    taps: tuple[str, ...] = ()
    for tap in lesson.taps:
        play_what_is_no_choice()
        yield Stop(number, len(match.steps), (tap,), taps)
        view = match.view(LEARNER)
        moves = next(
            (choice.moves for choice in presenter.prompt(view, taps).choices if choice.tap == tap), ()
        )
        match.play(*moves)
        taps = () if moves else tuple(presenter.prompt(view, (*taps, tap)).taps)
    match.play(*lesson.moves[len(match.steps) - first :])


async def tutorial_page(request: Request, game: str, key: str) -> Reply:
    found = course(game, key).tutorial
    setting = {"game": game, "key": key, "lessons": len(found.lessons)}
    return game_page("learn.html", game, tutorial=found, setting=setting)


async def stop(request: Request, game: str, key: str, number: str) -> Json:
    found, here, match = _reach(game, key, number)
    lessons = found.tutorial.lessons
    with speaking(_voice_of(found.tutorial)):
        asked = None if here.taps is None else prompt(game, match.view(LEARNER), here.taps)
        frame = frames(match, LEARNER, request.number("since")) | {"prompt": asked}
    return {
        "lesson": here.lesson,
        "text": _(lessons[here.lesson].text) if here.lesson < len(lessons) else "",
        "pointed": here.pointed,
        "frame": frame,
    }


async def explanation(request: Request, game: str, key: str, number: str) -> Json:
    found, _stop, match = _reach(game, key, number)
    with speaking(_voice_of(found.tutorial)):
        return {"text": games.presenter(game).explain(match.view(LEARNER), request.text("tap"))}


def _voice_of(tutorial: Tutorial) -> Voice:
    return replace(voice(), names=tuple(map(_, tutorial.names)))


def _reach(game: str, key: str, stop: str) -> tuple[Course, Stop, Match]:
    found, number = course(game, key), read_number("number", stop)
    if number not in range(len(found.stops)):
        raise not_found()
    return found, found.stops[number], rewound(found.match, found.stops[number].steps)

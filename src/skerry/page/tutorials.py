"""Runs a tutorial on the real engine. Its course is fixed, so a number says how far a learner has got."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from skerry import games
from skerry.core.contracts.presenter import Lesson, Presenter, Tutorial
from skerry.core.io.fields import Json
from skerry.core.language import Voice, _, speaking, voice
from skerry.core.match import Match
from skerry.page.frames import frames, prompt, rewound
from skerry.page.rendering import game_page, missing
from skerry.rooms.refusals import Refusal
from skerry.server.requests import json_reply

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
    tutorials = games.presenter(game).tutorials if game in games.NAMES else ()
    tutorial = next((tutorial for tutorial in tutorials if tutorial.key == key), None)
    if tutorial is None:
        raise Refusal(404, "not_found", _("there is nothing at this address"))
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


def router() -> APIRouter:
    routes = APIRouter()

    @routes.get("/learn/{game}/{key}")
    async def tutorial(game: str, key: str) -> HTMLResponse:
        try:
            found = course(game, key).tutorial
        except Refusal as refusal:
            return missing(str(refusal))
        setting = {"game": game, "key": key, "lessons": len(found.lessons)}
        return game_page("learn.html", game, tutorial=found, setting=setting)

    @routes.get("/_/page/tutorials/{game}/{key}/{number}")
    async def stop(game: str, key: str, number: int, since: int | None = None) -> Response:
        found, here, match = _reach(game, key, number)
        lessons = found.tutorial.lessons
        with speaking(_voice_of(found.tutorial)):
            asked = None if here.taps is None else prompt(game, match.view(LEARNER), here.taps)
            frame = frames(match, LEARNER, since) | {"prompt": asked}
        return json_reply(
            {
                "lesson": here.lesson,
                "text": _(lessons[here.lesson].text) if here.lesson < len(lessons) else "",
                "pointed": here.pointed,
                "frame": frame,
            }
        )

    @routes.get("/_/page/tutorials/{game}/{key}/{number}/explanation")
    async def explanation(game: str, key: str, number: int, tap: str) -> Json:
        found, _stop, match = _reach(game, key, number)
        with speaking(_voice_of(found.tutorial)):
            return {"text": games.presenter(game).explain(match.view(LEARNER), tap)}

    return routes


def _voice_of(tutorial: Tutorial) -> Voice:
    return replace(voice(), names=tuple(map(_, tutorial.names)))


def _reach(game: str, key: str, number: int) -> tuple[Course, Stop, Match]:
    found = course(game, key)
    if number not in range(len(found.stops)):
        raise Refusal(404, "not_found", _("there is nothing at this address"))
    return found, found.stops[number], rewound(found.match, found.stops[number].steps)

"""Runs the puzzles on the real engine. The server keeps nothing: the browser sends the moves so far."""

from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from skerry import games
from skerry.bots import coach
from skerry.core.contracts.companion import EDITOR
from skerry.core.contracts.puzzle import SOLVER, Puzzle, in_first_turn
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field, Json
from skerry.core.kit.drawing import document
from skerry.core.language import _
from skerry.core.match import MAX_MOVE_LENGTH, Match
from skerry.page.commands import MOST_TAPS
from skerry.page.frames import frames, prompt
from skerry.page.position_links import write_code
from skerry.page.rendering import game_page, missing, page
from skerry.rooms.limits import MAX_TAP_LENGTH
from skerry.rooms.refusals import Refusal
from skerry.server.requests import json_reply, optional, read_body

MOST_MOVES = 200
"""Walking about is free in some games, so a turn has no length of its own."""


class Attempt:
    """A puzzle, some moves into its turn."""

    def __init__(self, game: str, key: str, body: Field) -> None:
        self.game, self.puzzle, self.match = game, _find(game, key), _opening(game, key).copy()
        self.presenter = games.presenter(game)
        for move in optional(body, "moves", []).items(MOST_MOVES):
            self._check_open()
            self.match.play(move.text(MAX_MOVE_LENGTH))
        while self.open and (move_due := self.presenter.forced(self.view)):
            self.match.play(move_due)

    @property
    def open(self) -> bool:
        return in_first_turn(self.match.start, self.match.state)

    @property
    def view(self) -> Json:
        return self.match.view(SOLVER)

    def standing(self, since: int | None) -> Json:
        """How it stands, and the frame for a table that has shown `since` steps."""
        moves = tuple(step.entry for step in self.match.steps)
        gained = self.puzzle.gained(self.match.start, self.match.state)
        outcome = "solved" if gained >= self.puzzle.target else "" if self.open else "short"
        frame = frames(self.match, SOLVER, since) | {"ending": None}
        rest = self._rest_of_solution()
        return {
            "moves": moves,
            "gained": gained,
            "outcome": outcome,
            "plan": list(self.presenter.plan(self.view, rest)) if rest else [],
            "frame": frame | {"prompt": None, "question": ""} if outcome else frame,
        }

    def prompt(self, taps: list[str]) -> Json:
        self._check_open()
        return prompt(self.game, self.view, taps)

    def _rest_of_solution(self) -> tuple[str, ...]:
        """If the attempt has come, by any route, to a table that the solution passes through."""
        model, view = _opening(self.game, self.puzzle.key).copy(), self.view
        for done, move in enumerate(self.puzzle.solution):
            if model.view(SOLVER) == view:
                return self.puzzle.solution[done:]
            model.play(move)
        return ()

    def _check_open(self) -> None:
        if not self.open:
            raise IllegalMove(_("a puzzle lasts one turn, and that turn is over"))


def router() -> APIRouter:
    routes = APIRouter()

    @routes.get("/puzzles")
    async def listing() -> HTMLResponse:
        offered = [(games.ruleset(game), games.puzzles(game)) for game in games.NAMES]
        return page("puzzles.html", offered=offered)

    @routes.get("/puzzles/{game}/{key}")
    async def table(game: str, key: str) -> HTMLResponse:
        try:
            puzzle = _find(game, key)
        except Refusal as refusal:
            return missing(str(refusal))
        view = _opening(game, key).view(SOLVER)
        setting = {
            "name": f"{game}/{key}",
            "names": [f"{name}/{other.key}" for name in games.NAMES for other in games.puzzles(name)],
            "target": puzzle.target,
            "nudge": _(puzzle.nudge),
            "answer": _(puzzle.answer),
            "solution": puzzle.solution,
            "price": coach.price(view, puzzle.solution),
            "warning": games.presenter(game).warning(view, puzzle.solution),
            "focus": puzzle.focus,
        }
        editor = f"/box/{game}/{EDITOR}#{write_code(puzzle.position())}"
        return game_page("puzzle.html", game, puzzle=puzzle, setting=setting, editor=editor)

    @routes.get("/_/page/puzzles/{game}/{key}/board.svg")
    async def board(game: str, key: str) -> Response:
        artist, focus = games.artist(games.ruleset(game).name), _find(game, key).focus
        scene = artist.scene(_opening(game, key).view(None))
        return Response(document(artist, scene._replace(box=focus or scene.box)), media_type="image/svg+xml")

    @routes.post("/_/page/puzzles/{game}/{key}")
    async def play(game: str, key: str, request: Request) -> Response:
        body = await read_body(request)
        since = optional(body, "since")
        shown = None if since.value is None else since.whole(0, MOST_MOVES)
        return json_reply(Attempt(game, key, body).standing(shown))

    @routes.post("/_/page/puzzles/{game}/{key}/prompt")
    async def ask(game: str, key: str, request: Request) -> Response:
        body = await read_body(request)
        taps = [tap.text(MAX_TAP_LENGTH) for tap in body.member("taps").items(MOST_TAPS)]
        return json_reply(Attempt(game, key, body).prompt(taps))

    @routes.post("/_/page/puzzles/{game}/{key}/explanation")
    async def explain(game: str, key: str, request: Request) -> Json:
        body = await read_body(request)
        attempt = Attempt(game, key, body)
        return {"text": attempt.presenter.explain(attempt.view, body.member("tap").text(MAX_TAP_LENGTH))}

    return routes


def _find(game: str, key: str) -> Puzzle:
    for puzzle in games.puzzles(game) if game in games.NAMES else ():
        if puzzle.key == key:
            return puzzle
    raise Refusal(404, "not_found", _("there is nothing at this address"))


@cache
def _opening(game: str, key: str) -> Match:
    """Shared, so copy it to play."""
    return games.match_from_position(_find(game, key).position(), manual=True)

"""Runs the puzzles on the real engine. Nothing is stored: the browser sends the moves so far."""

from functools import cache

from skerry import games
from skerry.bots import coach
from skerry.core.contracts.editor import POSITION_EDITOR_KEY
from skerry.core.contracts.puzzle import SOLVER, Puzzle, in_first_turn
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field, Json
from skerry.core.kit.drawing import document
from skerry.core.language import _
from skerry.core.match import MAX_MOVE_LENGTH, Match
from skerry.page.commands import MOST_TAPS
from skerry.page.frames import frames, prompt
from skerry.page.handlers import SVG, Reply, Request
from skerry.page.position_links import write_code
from skerry.page.rendering import game_page, page
from skerry.rooms.limits import MAX_TAP_LENGTH
from skerry.rooms.refusals import not_found
from skerry.rooms.wire import optional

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

    def status(self, since: int | None) -> Json:
        """How it stands, and the frame for a game view that has shown `since` steps."""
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


async def list_page(request: Request) -> Reply:
    offered = [(games.ruleset(game), games.puzzles(game)) for game in games.having("puzzles")]
    return page("puzzles.html", offered=offered)


async def puzzle_page(request: Request, game: str, key: str) -> Reply:
    puzzle = _find(game, key)
    view = _opening(game, key).view(SOLVER)
    setting = {
        "name": f"{game}/{key}",
        "names": [f"{name}/{other.key}" for name in games.having("puzzles") for other in games.puzzles(name)],
        "target": puzzle.target,
        "nudge": _(puzzle.nudge),
        "answer": _(puzzle.answer),
        "solution": puzzle.solution,
        "price": coach.price(view, puzzle.solution),
        "warning": games.presenter(game).warning(view, puzzle.solution),
        "focus": puzzle.focus,
    }
    editor = f"/box/{game}/{POSITION_EDITOR_KEY}#{write_code(puzzle.position())}"
    return game_page("puzzle.html", game, puzzle=puzzle, setting=setting, editor=editor)


async def board(request: Request, game: str, key: str) -> Reply:
    artist, focus = games.artist(games.ruleset(game).name), _find(game, key).focus
    scene = artist.scene(_opening(game, key).view(None))
    return Reply(document(artist, scene._replace(bounds=focus or scene.bounds)).encode(), SVG)


async def play(request: Request, game: str, key: str) -> Json:
    body = request.json()
    since = optional(body, "since")
    shown = None if since.value is None else since.whole(0, MOST_MOVES)
    return Attempt(game, key, body).status(shown)


async def ask(request: Request, game: str, key: str) -> Json:
    body = request.json()
    taps = [tap.text(MAX_TAP_LENGTH) for tap in body.member("taps").items(MOST_TAPS)]
    return Attempt(game, key, body).prompt(taps)


async def explanation(request: Request, game: str, key: str) -> Json:
    body = request.json()
    attempt = Attempt(game, key, body)
    return {"text": attempt.presenter.explain(attempt.view, body.member("tap").text(MAX_TAP_LENGTH))}


def _find(game: str, key: str) -> Puzzle:
    for puzzle in games.puzzles(game) if games.has(game, "puzzles") else ():
        if puzzle.key == key:
            return puzzle
    raise not_found()


@cache
def _opening(game: str, key: str) -> Match:
    """Shared, so copy it to play."""
    return games.match_from_position(_find(game, key).position(), manual=True)

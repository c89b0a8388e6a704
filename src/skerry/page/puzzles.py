"""Runs the puzzles on the real engine. Nothing is stored: the browser sends the moves so far."""

from functools import cache

from skerry import games
from skerry.bots import coach
from skerry.core.attempt import Attempt
from skerry.core.contracts.editor import POSITION_EDITOR_KEY
from skerry.core.contracts.puzzle import SOLVER, Puzzle
from skerry.core.io.fields import Field, Json
from skerry.core.kit.drawing import document
from skerry.core.language import _
from skerry.core.match import Match
from skerry.page import attempts
from skerry.page.guide import guide_through, read_plan, walkable
from skerry.page.handlers import SVG, Reply, Request
from skerry.page.position_links import write_code
from skerry.page.rendering import game_page, page
from skerry.rooms.refusals import not_found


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
        "solution": walkable(view, puzzle.solution)
        | {"reason": _(puzzle.answer), "price": coach.price(view, puzzle.solution)},
        "focus": puzzle.focus,
    }
    editor = f"/box/{game}/{POSITION_EDITOR_KEY}#{write_code(puzzle.position())}"
    return game_page("puzzle.html", game, puzzle=puzzle, setting=setting, editor=editor)


async def board(request: Request, game: str, key: str) -> Reply:
    artist, focus = games.artist(games.ruleset(game).name), _find(game, key).focus
    scene = artist.scene(_opening(game, key).view(None))
    return Reply(document(artist, scene._replace(bounds=focus or scene.bounds)).encode(), SVG)


async def play(request: Request, game: str, key: str) -> Json:
    """How an attempt stands, and its frame."""
    puzzle, body = _find(game, key), request.json()
    attempt = _attempt(game, key, body)
    gained = puzzle.gained(attempt.match.start, attempt.match.state)
    outcome = "solved" if gained >= puzzle.target else "" if attempt.open else "short"
    return {
        "moves": attempt.moves,
        "gained": gained,
        "outcome": outcome,
        "frame": attempts.frame(attempt, body, asking=not outcome),
    }


async def ask(request: Request, game: str, key: str) -> Json:
    body = request.json()
    return attempts.next_prompt(_attempt(game, key, body), body)


async def guide(request: Request, game: str, key: str) -> Json:
    body = request.json()
    plan = read_plan(body.member("plan"))
    return await guide_through(request.jobs, plan, _attempt(game, key, body).match, since=0)


async def explanation(request: Request, game: str, key: str) -> Json:
    body = request.json()
    return attempts.explanation(_attempt(game, key, body), body)


def _attempt(game: str, key: str, body: Field) -> Attempt:
    opening = _opening(game, key)
    return attempts.play_on(Attempt(opening.ruleset, opening.start), body)


def _find(game: str, key: str) -> Puzzle:
    for puzzle in games.puzzles(game) if games.has(game, "puzzles") else ():
        if puzzle.key == key:
            return puzzle
    raise not_found()


@cache
def _opening(game: str, key: str) -> Match:
    """Shared, so copy it to play."""
    return games.match_from_position(_find(game, key).position(), manual=True)

"""An attempt, as a game view plays it. Nothing is stored: the browser sends the moves so far."""

from skerry import games
from skerry.core.attempt import MOST_MOVES, Attempt
from skerry.core.io.fields import Field, Json
from skerry.core.match import MAX_MOVE_LENGTH
from skerry.page.commands import MOST_TAPS
from skerry.page.frames import frames, prompt
from skerry.rooms.limits import MAX_TAP_LENGTH
from skerry.rooms.wire import optional


def read_moves(field: Field) -> list[str]:
    return [move.text(MAX_MOVE_LENGTH) for move in field.items(MOST_MOVES)]


def play_on(attempt: Attempt, body: Field) -> Attempt:
    """The moves of a request, and then any that are forced."""
    attempt.play(*read_moves(optional(body, "moves", [])))
    presenter = games.presenter(attempt.match.ruleset.name)
    while attempt.open and (move := presenter.forced(attempt.view)):
        attempt.play(move)
    return attempt


def frame(attempt: Attempt, body: Field, *, asking: bool) -> Json:
    """For a game view that has shown the request's `since` steps, or none yet."""
    since = optional(body, "since")
    shown = None if since.value is None else since.whole(0, MOST_MOVES)
    found = frames(attempt.match, attempt.seat, shown) | {"ending": None}
    return found if asking else found | {"prompt": None, "question": ""}


def next_prompt(attempt: Attempt, body: Field) -> Json:
    taps = [tap.text(MAX_TAP_LENGTH) for tap in body.member("taps").items(MOST_TAPS)]
    attempt.check_open()
    return prompt(attempt.match.ruleset.name, attempt.view, taps)


def explanation(attempt: Attempt, body: Field) -> Json:
    presenter = games.presenter(attempt.match.ruleset.name)
    return {"text": presenter.explain(attempt.view, body.member("tap").text(MAX_TAP_LENGTH))}

"""A play is the moves that a seat makes in one go. It is tried on a candidate, a copy of the match."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from skerry import games
from skerry.core.errors import IllegalMove
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.native.state import CHANCE

_MAX_FORCED = 500


class Loan(NamedTuple):
    """A move that needs another seat's word."""

    lender: int
    move: str
    after: tuple[str, ...] = ()
    """The moves of its play that come before it."""


def play_in_turn(candidate: Match, moves: Sequence[str], to_ask: Container[int] = ()) -> Loan | None:
    """Play some moves of the seat that decides. Returns the first that needs the word of a seat to ask."""
    if not moves:
        raise IllegalMove(_("there is no move to play"))
    seat, loan, ended = candidate.to_move, None, False
    for count, text in enumerate(moves):
        if ended and not candidate.manual:  # Or else a play that fails on purpose could spy on the dealer.
            raise IllegalMove(_("chance or another player comes before all of those moves are played"))
        if not loan and (found := _loan(candidate, text, to_ask)):
            loan = found._replace(after=tuple(moves[:count]))
        ended = candidate.play(text)[-1].actor == CHANCE or candidate.to_move != seat
    return loan


def play_for_page(candidate: Match, moves: Sequence[str], to_ask: Container[int] = ()) -> Loan | None:
    """Like `play_in_turn`, and then whatever the seat has no choice about."""
    seat = candidate.to_move
    loan = play_in_turn(candidate, moves, to_ask)
    for _count in range(_MAX_FORCED):
        if candidate.to_move is None or seat not in (None, candidate.to_move):
            break
        move = games.presenter(candidate.ruleset.name).forced(candidate.view(candidate.to_move))
        if move is None or _loan(candidate, move, to_ask):
            break
        candidate.play(move)
    return loan


def _loan(match: Match, text: str, to_ask: Container[int]) -> Loan | None:
    if not to_ask or not games.has(match.ruleset.name, "page"):
        return None
    move = match.ruleset.write_move(match.state, match.read(text))
    lender = games.presenter(match.ruleset.name).lender(match.view(match.to_move), move)
    return Loan(lender, move) if lender is not None and lender in to_ask else None


def why_no_undo(match: Match, plays: Sequence[int], seats: Container[int]) -> str:
    """Empty if the holder of those seats may take back the last play."""
    if match.manual or not plays:
        return match.why_no_undo()
    if match.over:
        return _("the game is over")
    actors = {step.actor for step in match.steps[plays[-1] :]}
    if CHANCE in actors:
        return _("what has been rolled, drawn or turned over cannot be taken back")
    if not all(actor in seats for actor in actors):
        return _("only the player who made a move can take it back")
    return match.why_no_undo()

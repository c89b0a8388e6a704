"""What a seat does in one go, worked out on a copy of the match."""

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
    """The moves of its batch that come before it."""


def play_in_turn(draft: Match, moves: Sequence[str], to_ask: Container[int] = ()) -> Loan | None:
    """Play some moves of the seat that decides. Returns the first that needs the word of a seat to ask."""
    if not moves:
        raise IllegalMove(_("there is no move to play"))
    seat, loan, ended = draft.to_move, None, False
    for count, text in enumerate(moves):
        if ended and not draft.manual:  # Or else a batch that fails on purpose could spy on the dealer.
            raise IllegalMove(_("chance or another player comes before all of those moves are played"))
        if not loan and (found := _loan(draft, text, to_ask)):
            loan = found._replace(after=tuple(moves[:count]))
        ended = draft.play(text)[-1].actor == CHANCE or draft.to_move != seat
    return loan


def play_for_page(draft: Match, moves: Sequence[str], to_ask: Container[int] = ()) -> Loan | None:
    """Like `play_in_turn`, and then whatever the seat has no choice about."""
    seat = draft.to_move
    loan = play_in_turn(draft, moves, to_ask)
    for _count in range(_MAX_FORCED):
        if draft.to_move is None or seat not in (None, draft.to_move):
            break
        move = games.presenter(draft.ruleset.name).forced(draft.view(draft.to_move))
        if move is None or _loan(draft, move, to_ask):
            break
        draft.play(move)
    return loan


def _loan(match: Match, text: str, to_ask: Container[int]) -> Loan | None:
    if not to_ask:
        return None
    move = match.ruleset.write_move(match.state, match.read(text))
    lender = games.presenter(match.ruleset.name).lender(match.view(match.to_move), move)
    return Loan(lender, move) if lender is not None and lender in to_ask else None


def why_no_undo(match: Match, batches: Sequence[int], seats: Container[int]) -> str:
    """Empty if the holder of those seats may take back the last batch."""
    if match.manual or not batches:
        return match.why_no_undo()
    if match.over:
        return _("the game is over")
    actors = {step.actor for step in match.steps[batches[-1] :]}
    if CHANCE in actors:
        return _("what has been rolled, drawn or turned over cannot be taken back")
    if not all(actor in seats for actor in actors):
        return _("only the player who made a move can take it back")
    return match.why_no_undo()

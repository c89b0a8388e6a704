"""The taps that make a step of a plan, and the plan as those taps would play it."""

from collections.abc import Iterator, Sequence

from skerry.core.native.bits import has
from skerry.games.survive.format.notation import read_move, write_move
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page import marks
from skerry.games.survive.page.previews import alike
from skerry.games.survive.page.taps import tap_of
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules.actions import is_free
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.moves import encode, source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.pieces import BACK_NAMES, NO_PAWN, PAWN_NAMES, is_move_tile
from skerry.games.survive.rules.state import Survive

_ON_FOOT = (verbs.WALK, verbs.BOARD, verbs.SWIM, verbs.RESCUE)
_NAME_A_PAWN = (*_ON_FOOT, verbs.DRAG, verbs.RIDE, verbs.FLIP, verbs.PICK)


def step_taps(view: View, texts: Sequence[str]) -> list[str]:
    table = sample_state(view)
    moves = [read_move(table, text.lower().split()) for text in texts]
    named = [_pawn(subject_of(move)) for move in moves if verb_of(move) in (verbs.DRAG, verbs.PICK)]
    own = [move for move in moves if verb_of(move) != verbs.DRAG]
    if not own:
        return ["bring", *named]
    leaves_the_flips = [] if is_free(table, own[0]) else ["other"]
    return [*leaves_the_flips, *_choosing(table, own[0], own[-1]), *dict.fromkeys(named), "go"]


def _choosing(table: Survive, first: int, last: int) -> Iterator[str]:
    verb, subject, source, target = verb_of(first), subject_of(first), source_of(first), target_of(last)
    if verb in _ON_FOOT:
        yield from _on_foot(table, verb, subject, target)
    elif verb == verbs.SAIL:
        yield from (_hex(source), "boat", _hex(target))
    elif verb == verbs.RIDE:
        yield from (_hex(source), "dolphin", "nobody" if subject == NO_PAWN else _pawn(subject), _hex(target))
    elif verb in (verbs.FLIP, verbs.PICK):
        yield from (_hex(table.where[subject]), _pawn(subject), "flip")
    elif verb == verbs.PLAY:
        yield f"tile:{BACK_NAMES[subject]}"
        yield from (_hex(source), _hex(target)) if is_move_tile(subject) else ("play",)
    elif verb == verbs.END:
        yield "end"
    else:
        yield from (_hex(target_of(first)), "build")


def _on_foot(table: Survive, verb: int, pawn: int, target: int) -> Iterator[str]:
    here = table.where[pawn]
    yield from ("land", "embark", _hex(here), _pawn(pawn))
    if verb == verbs.RESCUE:
        yield tap_of(marks.HAVEN_OF[NAMES[here]])
    elif target == here:
        yield "board" if verb == verbs.BOARD else "jump"
    elif verb == verbs.SWIM and table.has_boat(target):
        yield from ("swim", _hex(target))
    else:
        yield _hex(target)
    yield "everyone"


def _hex(hex: int) -> str:
    return tap_of(NAMES[hex])


def _pawn(pawn: int) -> str:
    return f"pawn:{PAWN_NAMES[pawn]}"


def as_tapped(view: View, steps: Sequence[Sequence[str]]) -> list[str]:
    """Of some pawns that look alike, a tap takes the first. They exchange parts, so that the plan does."""
    table, texts = sample_state(view), []
    stand_ins = list(range(len(PAWN_NAMES)))
    for step in steps:
        cast = 0
        for move in (read_move(table, text.lower().split()) for text in step):
            verb, part = verb_of(move), subject_of(move)
            if verb in _NAME_A_PAWN and part != NO_PAWN:
                pawn = _first_alike(table, stand_ins[part], cast)
                stand_ins[stand_ins.index(pawn)], stand_ins[part] = stand_ins[part], pawn
                cast |= 1 << pawn
                move = encode(verb, pawn, source_of(move), target_of(move))
            texts.append(write_move(table, move))
            table.apply(move)
    return texts


def _first_alike(table: Survive, pawn: int, cast: int) -> int:
    """Those in the `cast` of a step keep their parts until its end."""
    if has(cast, pawn):
        return pawn
    return next(group[0] for group in alike(table, table.crowds[table.where[pawn]] & ~cast) if pawn in group)

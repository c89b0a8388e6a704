"""Moves as text."""

from skerry.core.errors import IllegalMove
from skerry.core.io.fields import quoted
from skerry.core.kit.grammar import Form, Part, Word, named
from skerry.core.language import N_, _, one_of
from skerry.games.survive.format.ids import NUMBER_FACES
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.moves import encode, source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    DOLPHIN_TILE,
    FIGURE_NAMES,
    NO_PAWN,
    PAWN_NAMES,
    is_move_tile,
)
from skerry.games.survive.rules.table import Table


def _hex(placeholder: str, part: Part) -> Word[Table]:
    return named(placeholder, part, NAMES, what=N_("a hex of the board, such as G6"))


_HEX, _FROM, _TO = _hex("HEX", target_of), _hex("FROM", source_of), _hex("TO", target_of)
_PAWN: Word[Table] = named("PAWN", subject_of, PAWN_NAMES, what=N_("a pawn, such as b0 or y9"))
_TILE: Word[Table] = named("TILE", subject_of, BACK_NAMES, first=DOLPHIN_TILE)

GRAMMAR: dict[int, Form[Table]] = {
    verbs.END: Form("end"),
    verbs.WALK: Form("walk", _PAWN, _HEX),
    verbs.BOARD: Form("board", _PAWN, _HEX),
    verbs.SWIM: Form("swim", _PAWN, _HEX),
    verbs.RESCUE: Form("rescue", _PAWN),
    verbs.DRAG: Form("drag", _PAWN),
    verbs.SAIL: Form("sail", _FROM, _TO),
    verbs.RIDE: Form("ride", _FROM, _TO, _PAWN),
    verbs.FLIP: Form("flip", _PAWN),
    verbs.BUILD: Form("build", _HEX),
    verbs.PICK: Form("pick", _PAWN),
    verbs.PLAY: Form("play", _TILE, _FROM, _TO),
    verbs.PLACE_BOAT: Form("boat", _HEX),
    verbs.SINK: Form("sink", _HEX),
    verbs.PLACE_SQUID: Form("squid", _HEX),
    verbs.VALUE: Form("value", _PAWN, named("N", target_of, [*"0123456"], first=1)),
    verbs.ROLL: Form("roll", named("FACE", subject_of, NUMBER_FACES)),
    verbs.BACK: Form("back", named("NAME", subject_of, BACK_NAMES)),
    verbs.CREATURE: Form("creature", named("NAME", subject_of, FIGURE_NAMES)),
}
_RIDERLESS, _PLAY_IN_PLACE = Form("ride", _FROM, _TO), Form("play", _TILE)
_VERBS = {form.verb: verb for verb, form in GRAMMAR.items()}


def _form_of(verb: int, subject: int) -> Form[Table]:
    """A ride may have no rider, and only the tiles that move a creature name hexes."""
    if verb == verbs.RIDE and subject == NO_PAWN:
        return _RIDERLESS
    if verb == verbs.PLAY and not is_move_tile(subject):
        return _PLAY_IN_PLACE
    return GRAMMAR[verb]


def write_move(table: Table, move: int) -> str:
    return _form_of(verb_of(move), subject_of(move)).write(table, move)


def read_move(table: Table, words: list[str]) -> int:
    name, *given = words
    if name not in _VERBS:
        known = one_of(sorted(_VERBS))
        raise IllegalMove(_("a move begins with {verbs}, not {word}", verbs=known, word=quoted(name)))
    verb = _VERBS[name]
    parts = GRAMMAR[verb].read(table, given)
    subject = parts.get(subject_of, NO_PAWN if verb == verbs.RIDE else 0)
    if not (form := _form_of(verb, subject)).fits(given):
        raise IllegalMove(_("write this move as {form}", form=form.quoted()))
    return encode(verb, subject, parts.get(source_of, 0), parts.get(target_of, 0))

"""Moves as text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from skerry.core.errors import IllegalMove
from skerry.core.io.fields import quoted
from skerry.core.language import N_, _, one_of
from skerry.games.survive.format.ids import NUMBER_FACES
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.moves import encode, source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    DOLPHIN_TILE,
    FIGURE_NAMES,
    MOVE_TILES,
    NO_PAWN,
    PAWN_NAMES,
    WHALE,
)
from skerry.games.survive.rules.table import Table


@dataclass(frozen=True)
class _Word:
    """One word after the verb: the part of the move that it gives, and what it may be."""

    placeholder: str
    part: Callable[[int], int]
    names: Sequence[str]
    allowed: range
    description: str = ""

    def read(self, text: str) -> int:
        for index in self.allowed:
            if self.names[index].lower() == text:
                return index
        what = _(self.description) if self.description else one_of([self.names[i] for i in self.allowed])
        raise IllegalMove(_("expected {what}, not {value}", what=what, value=quoted(text)))


def _hex(placeholder: str, part: Callable[[int], int]) -> _Word:
    return _Word(placeholder, part, NAMES, range(len(NAMES)), N_("a hex of the board, such as G6"))


_HEX, _FROM, _TO = _hex("HEX", target_of), _hex("FROM", source_of), _hex("TO", target_of)
_PAWN = _Word("PAWN", subject_of, PAWN_NAMES, range(len(PAWN_NAMES)), N_("a pawn, such as b0 or y9"))
_TILE = _Word("TILE", subject_of, BACK_NAMES, range(DOLPHIN_TILE, len(BACK_NAMES)))

_GRAMMAR: dict[int, tuple[str, tuple[_Word, ...]]] = {
    verbs.END: ("end", ()),
    verbs.WALK: ("walk", (_PAWN, _HEX)),
    verbs.BOARD: ("board", (_PAWN, _HEX)),
    verbs.SWIM: ("swim", (_PAWN, _HEX)),
    verbs.RESCUE: ("rescue", (_PAWN,)),
    verbs.DRAG: ("drag", (_PAWN,)),
    verbs.SAIL: ("sail", (_FROM, _TO)),
    verbs.RIDE: ("ride", (_FROM, _TO, _PAWN)),
    verbs.FLIP: ("flip", (_PAWN,)),
    verbs.BUILD: ("build", (_HEX,)),
    verbs.PICK: ("pick", (_PAWN,)),
    verbs.PLAY: ("play", (_TILE, _FROM, _TO)),
    verbs.PLACE_BOAT: ("boat", (_HEX,)),
    verbs.SINK: ("sink", (_HEX,)),
    verbs.PLACE_SQUID: ("squid", (_HEX,)),
    verbs.VALUE: ("value", (_PAWN, _Word("N", target_of, "0123456", range(1, 7)))),
    verbs.ROLL: ("roll", (_Word("FACE", subject_of, NUMBER_FACES, range(len(NUMBER_FACES))),)),
    verbs.BACK: ("back", (_Word("NAME", subject_of, BACK_NAMES, range(len(BACK_NAMES))),)),
    verbs.CREATURE: ("creature", (_Word("NAME", subject_of, FIGURE_NAMES, range(len(FIGURE_NAMES))),)),
}
_VERBS = {name: verb for verb, (name, _words) in _GRAMMAR.items()}


def _words_of(verb: int, subject: int) -> tuple[_Word, ...]:
    """A ride may have no rider, and only the tiles that move a creature name hexes."""
    words = _GRAMMAR[verb][1]
    if verb == verbs.RIDE and subject == NO_PAWN:
        return words[:-1]
    if verb == verbs.PLAY and not MOVE_TILES <= subject <= MOVE_TILES + WHALE:
        return words[:1]
    return words


def write_move(table: Table, move: int) -> str:
    verb = verb_of(move)
    words = _words_of(verb, subject_of(move))
    return " ".join([_GRAMMAR[verb][0], *(word.names[word.part(move)] for word in words)])


def read_move(table: Table, texts: list[str]) -> int:
    name, *given = texts
    if name not in _VERBS:
        known = one_of(sorted(_VERBS))
        raise IllegalMove(_("a move begins with {verbs}, not {word}", verbs=known, word=quoted(name)))
    verb = _VERBS[name]
    parts = {word.part: word.read(text) for word, text in zip(_GRAMMAR[verb][1], given, strict=False)}
    subject = parts.get(subject_of, NO_PAWN if verb == verbs.RIDE else 0)
    words = _words_of(verb, subject)
    if len(given) != len(words):
        form = " ".join([name, *(word.placeholder for word in words)])
        raise IllegalMove(_("write this move as {form}", form=quoted(form)))
    return encode(verb, subject, parts.get(source_of, 0), parts.get(target_of, 0))

"""Moves as text, and back."""

import re

from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field, quoted
from skerry.core.kit.grammar import Form, Word, named, typed
from skerry.core.language import _, one_of
from skerry.games.islet.format import ids
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.moves import cell_of, detail_of
from skerry.games.islet.rules.pieces import MOST_IN_A_BUNDLE, bundled
from skerry.games.islet.rules.table import Table


def _read_price(_table: Table, words: Field) -> int:
    cards = [typed(word).choice(ids.CARDS) for word in words.value]
    if len(cards) > MOST_IN_A_BUNDLE:
        words.refuse(_("nothing costs that many cards"))
    return bundled(cards)


_CELL = Word[Table](
    "CELL",
    cell_of,
    lambda table, cell: ids.write_spot(table.grid.spot(cell)),
    lambda table, word: table.grid.find(ids.read_spot(word, table.settings.solo)),
)
_TILE = Word[Table](
    "TILE", detail_of, lambda _table, tile: ids.TILES[tile], lambda _table, word: ids.read_tile(word)
)
_CONDITION = Word[Table](
    "ID",
    detail_of,
    lambda _table, card: ids.write_condition(card),
    lambda table, word: ids.read_condition(word, table.settings),
)
_CARD: Word[Table] = named("CARD", detail_of, ids.CARDS)
_PRICE = Word[Table](
    "CARD…", detail_of, lambda _table, cards: " ".join(ids.write_cards(cards)), _read_price, repeats=True
)

GRAMMAR: dict[int, Form[Table]] = {
    moves.END: Form("end"),
    moves.PLACE: Form("place", _TILE, _CELL),
    moves.DRAW: Form("draw", _TILE),
    moves.DISCARD: Form("discard", _CARD),
    moves.WALK: Form("walk", _CELL, _PRICE),
    moves.LAY: Form("lay", _PRICE),
    moves.SECURE: Form("secure", _CARD),
    moves.RELEASE: Form("release", _CARD),
    moves.START: Form("start", _CELL),
    moves.TOLL: Form("toll", _TILE, _TILE, _TILE),
    moves.TOLL_BAG: Form("toll bag"),
    moves.JUMP: Form("jump", _CELL, _PRICE),
    moves.MEET: Form("meet", _CONDITION),
    moves.REVEAL: Form("reveal", _CONDITION),
}
SOLO_VERBS = (moves.START, moves.TOLL, moves.TOLL_BAG, moves.JUMP, moves.MEET, moves.REVEAL)
_VERBS = {form.verb: verb for verb, form in GRAMMAR.items() if verb != moves.TOLL_BAG}


def write_move(table: Table, move: int) -> str:
    verb = moves.verb_of(move)
    if verb == moves.TOLL:
        return " ".join(["toll", *ids.write_tiles(moves.tiles_tolled(move))])
    return GRAMMAR[verb].write(table, move)


def read_move(table: Table, words: list[str]) -> int:
    first, *given = re.sub(r"(?<=\w) ?([,:]) ?(?=[-0-9])", r"\1", " ".join(words)).split()
    verb = _read_verb(table, first)
    if verb == moves.TOLL:
        return _read_toll(given)
    if not GRAMMAR[verb].fits(given):
        raise IllegalMove(_("this move is written {form}", form=GRAMMAR[verb].quoted()))
    parts = GRAMMAR[verb].read(table, given)
    return moves.move_at(verb, parts.get(cell_of, 0), parts.get(detail_of, 0))


def _read_verb(table: Table, word: str) -> int:
    known = [name for name, verb in _VERBS.items() if table.settings.solo or verb not in SOLO_VERBS]
    if word in known:
        return _VERBS[word]
    if word in _VERBS:
        raise IllegalMove(_("{verb} is a move of the solo game only", verb=quoted(word)))
    raise IllegalMove(_("a move starts with {verbs}, not {word}", verbs=one_of(known), word=quoted(word)))


def _read_toll(words: list[str]) -> int:
    if words == ["bag"]:
        return moves.TOLL_BAG
    if not GRAMMAR[moves.TOLL].fits(words) or "bag" in words:
        forms = one_of([GRAMMAR[moves.TOLL].quoted(), GRAMMAR[moves.TOLL_BAG].quoted()])
        raise IllegalMove(_("this move is written {form}", form=forms))
    return moves.toll_of(*sorted(ids.read_tile(typed(word)) for word in words))

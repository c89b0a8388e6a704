"""Moves as text, and back."""

import re

from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field, quoted
from skerry.core.language import _, one_of
from skerry.games.islet.format import ids
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.pieces import MOST_IN_A_BUNDLE, bundled
from skerry.games.islet.rules.solo import TOLL_TILES
from skerry.games.islet.rules.table import Table

# How each verb is written. CARD… is any number of cards, and comes last.
FORMS = {
    moves.END: "end",
    moves.PLACE: "place TILE CELL",
    moves.DRAW: "draw TILE",
    moves.DISCARD: "discard CARD",
    moves.WALK: "walk CELL CARD…",
    moves.LAY: "lay CARD…",
    moves.SECURE: "secure CARD",
    moves.RELEASE: "release CARD",
    moves.START: "start CELL",
    moves.TOLL: "toll TILE TILE TILE",
    moves.TOLL_BAG: "toll bag",
    moves.JUMP: "jump CELL CARD…",
    moves.MEET: "meet ID",
    moves.REVEAL: "reveal ID",
}
SOLO_VERBS = (moves.START, moves.TOLL, moves.TOLL_BAG, moves.JUMP, moves.MEET, moves.REVEAL)

_PARTS = {verb: form.split() for verb, form in FORMS.items()}
_VERBS = {parts[0]: verb for verb, parts in _PARTS.items() if verb != moves.TOLL_BAG}
_PRICE = "CARD…"


def write_move(table: Table, move: int) -> str:
    verb = moves.verb_of(move)
    if verb == moves.TOLL:
        return " ".join(["toll", *ids.write_tiles(moves.tiles_tolled(move))])
    return " ".join(word for part in _PARTS[verb] for word in _write_part(table, move, part))


def _write_part(table: Table, move: int, part: str) -> list[str]:
    detail = moves.detail_of(move)
    if part == "CELL":
        return [ids.write_spot(table.grid.spot(moves.cell_of(move)))]
    if part == "TILE":
        return [ids.TILES[detail]]
    if part == "CARD":
        return [ids.CARDS[detail]]
    if part == "ID":
        return [ids.write_condition(detail)]
    return ids.write_cards(detail) if part == _PRICE else [part]


def read_move(table: Table, words: list[str]) -> int:
    first, *rest = re.sub(r"(?<=\w) ?([,:]) ?(?=[-0-9])", r"\1", " ".join(words)).split()
    verb = _read_verb(table, first)
    if verb == moves.TOLL:
        return _read_toll(rest)
    parts = [part for part in _PARTS[verb][1:] if part != _PRICE]
    named, paid = rest[: len(parts)], rest[len(parts) :]
    if len(named) < len(parts) or (paid and _PRICE not in _PARTS[verb]):
        raise IllegalMove(_("this move is written {form}", form=quoted(FORMS[verb])))
    cell, detail = 0, _read_price(paid)
    for part, word in zip(parts, map(_word, named), strict=True):
        if part == "CELL":
            cell = table.grid.find(ids.read_spot(word, table.variant.solo))
        elif part == "ID":
            detail = ids.read_condition(word, table.variant)
        else:
            detail = ids.read_tile(word) if part == "TILE" else word.choice(ids.CARDS)
    return moves.move_at(verb, cell, detail)


def _word(text: str) -> Field:
    return Field(text, "", IllegalMove)


def _read_verb(table: Table, word: str) -> int:
    known = [name for name, verb in _VERBS.items() if table.variant.solo or verb not in SOLO_VERBS]
    if word in known:
        return _VERBS[word]
    if word in _VERBS:
        raise IllegalMove(_("{verb} is a move of the solo game only", verb=quoted(word)))
    raise IllegalMove(_("a move starts with {verbs}, not {word}", verbs=one_of(known), word=quoted(word)))


def _read_price(words: list[str]) -> int:
    cards = [_word(word).choice(ids.CARDS) for word in words]
    if len(cards) > MOST_IN_A_BUNDLE:
        raise IllegalMove(_("nothing costs that many cards"))
    return bundled(cards)


def _read_toll(words: list[str]) -> int:
    if words == ["bag"]:
        return moves.TOLL_BAG
    if len(words) != TOLL_TILES or "bag" in words:
        forms = one_of([quoted(FORMS[moves.TOLL]), quoted(FORMS[moves.TOLL_BAG])])
        raise IllegalMove(_("this move is written {form}", form=forms))
    return moves.toll_of(*sorted(ids.read_tile(_word(word)) for word in words))

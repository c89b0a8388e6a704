"""The taps that make a step of a plan."""

from collections.abc import Sequence

from skerry.games.islet.foresight.paths import MOST_PAYMENTS
from skerry.games.islet.format import ids
from skerry.games.islet.format.notation import read_move
from skerry.games.islet.format.view import View
from skerry.games.islet.page import taps
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.moves import cell_of, detail_of, verb_of

_CARD_TAPS = {moves.DISCARD: taps.CARD, moves.SECURE: taps.SECURE, moves.RELEASE: taps.RELEASE}


def step_taps(view: View, texts: Sequence[str]) -> list[str]:
    context = Context(view)
    played = [read_move(context.table, text.lower().split()) for text in texts]
    first, verb = played[0], verb_of(played[0])
    if verb in (moves.WALK, moves.JUMP, moves.LAY):
        return _journey(context, played)
    if verb in (moves.TOLL, moves.TOLL_BAG):
        return [taps.MOVE, taps.TOLL, *_toll(context, first)]
    if verb == moves.PLACE:
        return [f"{taps.TILE}:{ids.TILES[detail_of(first)]}", context.tap(cell_of(first))]
    if verb in _CARD_TAPS:
        return [f"{_CARD_TAPS[verb]}:{ids.CARDS[detail_of(first)]}"]
    if verb == moves.MEET:
        return [f"{taps.MEET}:{ids.write_condition(detail_of(first))}"]
    return [context.tap(cell_of(first))] if verb == moves.START else [taps.END, taps.MOVE, taps.END]


def _journey(context: Context, played: list[int]) -> list[str]:
    """A tap on a marked nest pays the cheapest way. Any other payment is found among the others."""
    stops = [cell_of(move) for move in played if verb_of(move) in (moves.WALK, moves.JUMP)]
    cell = context.tap(stops[-1] if stops else context.table.seat.bird)
    way = taps.LAY if moves.LAY in map(verb_of, played) else taps.GO
    others = [f"{way}:{rank}" for rank in range(2, MOST_PAYMENTS + 1)]
    return [*([cell] if way == taps.LAY else []), taps.MOVE, cell, way, taps.OTHERS, *others]


def _toll(context: Context, move: int) -> list[str]:
    if move == moves.TOLL_BAG:
        return [taps.TOLL_BAG]
    kept = ids.write_tiles(context.table.seat.reserve - moves.tiles_tolled(move))
    return [taps.TOLL_RESERVE, *taps.of_reserve(kept)]

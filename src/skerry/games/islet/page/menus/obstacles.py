"""What keeps the mover's bird from a cell, or from laying there. Each answer is worded as a refusal."""

from skerry.core.language import _
from skerry.core.native.state import moves_of
from skerry.games.islet.foresight.paths import Path, empty_path, shortest_path
from skerry.games.islet.format import ids
from skerry.games.islet.rules.moves import LAY, move_of
from skerry.games.islet.rules.payments import egg_prices
from skerry.games.islet.rules.pieces import common, nest_of, total
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.text.names import cards_name
from skerry.games.islet.text.refusals import refusal


def why_out_of_reach(table: Islet, cell: int) -> str:
    """For a stack that no path reaches."""
    path = shortest_path(table, cell)
    if path is None and table.settings.solo:
        return _("a jump needs the same tile on both islets, and no tile here has a twin there yet")
    if path is None:
        return _("no way over the tiles leads there")
    lacking = _lacking(table, path.paid)
    if not lacking:
        return _first_refusal(empty_path(table), path)
    if lacking == path.paid:
        return _("the way there costs {cards}, which you don't have", cards=_named(lacking))
    return _(
        "the way there costs {cards}, and you are short of {lacking}",
        cards=_named(path.paid),
        lacking=_named(lacking),
    )


def why_no_egg(paths: list[Path]) -> str:
    """For the paths to a cell where no egg can be laid. It names the fewest cards that are missing."""
    arrival = paths[0].after
    prices = egg_prices(nest_of(arrival.grid.tile(arrival.seat.bird)), arrival.settings.chaining)
    attempts = [(path.after, price) for path in paths for price in prices]
    table, price = min(attempts, key=lambda attempt: (total(_lacking(*attempt)), total(attempt[1])))
    return refusal(table, move_of(LAY, price))


def _first_refusal(walked: Path, path: Path) -> str:
    for move in path.moves:
        if not moves_of(walked.after).holds(move):
            break
        walked = walked.then(move)
    return refusal(walked.after, move)


def _lacking(table: Islet, price: int) -> int:
    return price - common(price, table.seat.purse())


def _named(cards: int) -> str:
    return cards_name(ids.write_cards(cards))

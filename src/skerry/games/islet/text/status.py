"""Where a game stands, in words: what is due now, or how it came out."""

from skerry.core.language import N_, _, all_of, ngettext, seat_name
from skerry.core.native.bits import listed
from skerry.games.islet.rules import table as phases
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.scoring import egg_heights
from skerry.games.islet.rules.solo import tier_for
from skerry.games.islet.rules.table import Table
from skerry.games.islet.rules.walking import may_rest
from skerry.games.islet.text.events import standstill, victory
from skerry.games.islet.text.names import deck_notice

_QUESTIONS = {
    phases.STARTING: N_("{name} chooses the tile where the bird starts."),
    phases.OPENING: N_("{name} may explore by placing a tile, move the bird, or pass."),
    phases.EXPLORING: N_("{name} may stack another tile higher up, or end the turn."),
    phases.DRAWING: N_("{name} draws a tile from the bag."),
    phases.MOVING: N_("{name} may walk, lay an egg, or end the turn."),
    phases.SECURING: N_("{name} chooses a card to secure."),
    phases.RELEASING: N_("{name} chooses the secured card that gives up its egg."),
    phases.MEETING: N_("{name} chooses which of the conditions met to discard."),
    phases.REVEALING: N_("A condition card is revealed on the other islet."),
    phases.OVER: N_("The game is over."),
}
_SOLO_QUESTIONS = _QUESTIONS | {
    phases.OPENING: N_("{name} may explore by placing a tile, or pay the toll to move the bird."),
    phases.MOVING: N_("{name} may walk, jump, lay an egg, or end the turn."),
}


def question(table: Table) -> str:
    name = seat_name(table.mover)
    if table.phase == phases.DISCARDING:
        extra = total(table.seat.cards) - table.settings.hand_limit
        return ngettext("{name} must discard {n} card.", "{name} must discard {n} cards.", extra, name=name)
    if table.phase == phases.MOVING and not may_rest(table):
        return _("{name} must walk on, because another bird is on this cell.", name=name)
    return _((_SOLO_QUESTIONS if table.settings.solo else _QUESTIONS)[table.phase], name=name)


def verdict(table: Table) -> str:
    if table.settings.solo:
        return _solo_verdict(table)
    stalled = table.turn <= table.last_turn
    return f"{standstill(table.idle)} {_who_won(table)}" if stalled else _who_won(table)


def _solo_verdict(table: Table) -> str:
    if table.winners():
        return f"{victory(table.bag_size(), tier_for(table.bag_size()))} {deck_notice(table.settings)}"
    return ngettext(
        "The bag ran short with {n} egg still to lay, so the game is lost.",
        "The bag ran short with {n} eggs still to lay, so the game is lost.",
        table.seat.eggs_left(),
    )


def _who_won(table: Table) -> str:
    """I17, with the step of the tie-break that decided it."""
    winners = listed(table.winners())
    best = egg_heights(table, winners[0])
    names = all_of([seat_name(seat) for seat in winners])
    if not best:
        return _("Nobody laid an egg, so everybody shares the win.")
    rivals = {seat: egg_heights(table, seat) for seat in range(table.players) if seat not in winners}
    level = {seat: heights for seat, heights in rivals.items() if len(heights) == len(best)}
    if len(winners) > 1:
        return _shared_win(names, len(best), [seat_name(seat) for seat in level])
    if not level:
        return ngettext(
            "{name} wins with {n} egg on the islet, more than anybody else.",
            "{name} wins with {n} eggs on the islet, more than anybody else.",
            len(best),
            name=names,
        )
    tie = ngettext(
        "{names} have {n} egg each.",
        "{names} have {n} eggs each.",
        len(best),
        names=all_of([names, *map(seat_name, level)]),
    )
    return f"{tie} {_tie_break(names, best, level)}"


def _shared_win(names: str, eggs: int, lower: list[str]) -> str:
    shared = ngettext(
        "{names} share the win, with {n} egg each at the same height.",
        "{names} share the win, with {n} eggs each at the same heights.",
        eggs,
        names=names,
    )
    if not lower:
        return shared
    beaten = ngettext(
        "{names} has as many, but loses on height.",
        "{names} have as many, but lose on height.",
        len(lower),
        names=all_of(lower),
    )
    return f"{shared} {beaten}"


def _tie_break(name: str, best: list[int], level: dict[int, list[int]]) -> str:
    """Against the closest of the seats that have as many eggs. Others may drop out on a higher egg."""
    theirs = max(level.values())
    rank = next(rank for rank, height in enumerate(best) if height != theirs[rank])
    fields = {"name": name, "ours": best[rank], "theirs": theirs[rank]}
    if rank == 0:
        return _("{name} wins with the highest egg, at height {ours} against {theirs}.", **fields)
    close = [seat_name(seat) for seat, heights in level.items() if heights[:rank] == best[:rank]]
    if len(close) == len(level):
        return ngettext(
            "Their highest egg is level, and {name} wins on the next: height {ours} against {theirs}.",
            "Their {n} highest eggs are level, and {name} wins on the next: height {ours} against {theirs}.",
            rank,
            **fields,
        )
    return ngettext(
        "{names} are level on the highest egg, and {name} wins on the next: height {ours} against {theirs}.",
        "{names} are level on the {n} highest, and {name} wins on the next: height {ours} against {theirs}.",
        rank,
        names=all_of([name, *close]),
        **fields,
    )

"""What a review counts on Islet's tables, to tell plans apart. All of it is public."""

from collections.abc import Iterator, Sequence

from skerry.core.contracts.aspect import Aspect
from skerry.core.language import _, ngettext
from skerry.core.native.bits import has
from skerry.games.islet.foresight.paths import layings_by_cell
from skerry.games.islet.format import ids
from skerry.games.islet.rules.explore import tiles_owed
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.pieces import CARD_KINDS, LEAVES, count, total
from skerry.games.islet.rules.scoring import egg_heights
from skerry.games.islet.rules.solo import conditions_met
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import DRAWING, OVER
from skerry.games.islet.text.names import card_name


def aspects(before: Islet, afters: Sequence[Islet]) -> Iterator[Aspect]:
    yield from _eggs(before, afters)
    yield from _cards(before.mover, afters)
    yield from _reach(before, afters)
    yield from _solo(afters) if before.settings.solo else _rivals(before, afters)


def _eggs(before: Islet, afters: Sequence[Islet]) -> Iterator[Aspect]:
    seat = before.mover
    ends = [(after.phase == OVER, after.phase == OVER and has(after.winners(), seat)) for after in afters]
    yield _whether(_("The game is won"), [won for _over, won in ends], 100, _("wins the game"))
    yield _whether(_("The game is lost"), [over and not won for over, won in ends], -100, _("loses the game"))
    laid = [
        [cell for cell in _eggs_of(after, seat) if cell not in _eggs_of(before, seat)] for after in afters
    ]
    yield Aspect(
        _("Eggs laid"),
        list(map(len, laid)),
        6,
        lambda n: ngettext("lays {n} more egg", "lays {n} more eggs", n),
        places=laid,
    )
    if not before.settings.solo:
        yield Aspect(
            _("Highest egg"),
            [max(egg_heights(after, seat), default=0) for after in afters],
            0.2,
            lambda n: _("has a higher egg, which breaks a tie"),
        )


def _cards(seat: int, afters: Sequence[Islet]) -> Iterator[Aspect]:
    """A hand over the limit counts as what will be left of it."""
    limit, hands = afters[0].settings.hand_limit, [after.seats[seat].cards for after in afters]
    due = [
        max(total(hand) - limit, 0) if after.phase == DRAWING else 0
        for hand, after in zip(hands, afters, strict=True)
    ]
    yield Aspect(
        _("Cards kept"),
        [total(hand) - discards for hand, discards in zip(hands, due, strict=True)],
        1,
        lambda n: ngettext("ends with {n} more card", "ends with {n} more cards", n),
    )
    yield Aspect(
        _("Cards to discard"),
        due,
        -0.5,
        lambda n: ngettext("has to discard {n} more card", "has to discard {n} more cards", n),
    )
    yield Aspect(
        _("Nest cards in hand"),
        [sum(count(hand, nest) for nest in range(LEAVES, CARD_KINDS)) for hand in hands],
        0.6,
        lambda n: ngettext("holds {n} more nest card", "holds {n} more nest cards", n),
    )
    secured = [ids.write_cards(after.seats[seat].secured) for after in afters]
    yield Aspect(
        _("Secured cards"),
        list(map(len, secured)),
        texts=[", ".join(map(card_name, cards)) or "0" for cards in secured],
    )


def _reach(before: Islet, afters: Sequence[Islet]) -> Iterator[Aspect]:
    nests = [_nests_in_reach(after, before.turn + before.players) for after in afters]
    label, clause = _("Can pay for an egg next turn"), _("leaves the cards to lay an egg next turn")
    yield _whether(label, list(map(bool, nests)), 2.5, clause, nests)
    if all(nests):
        yield Aspect(
            _("Nests in reach"),
            list(map(len, nests)),
            0.15,
            lambda n: ngettext("keeps {n} more nest in reach", "keeps {n} more nests in reach", n),
            places=nests,
        )


def _rivals(before: Islet, afters: Sequence[Islet]) -> Iterator[Aspect]:
    turns = range(before.turn + 1, before.turn + before.players)
    reaches = [[nests for turn in turns if (nests := _nests_in_reach(after, turn))] for after in afters]
    yield Aspect(
        _("Rivals who can lay next"),
        list(map(len, reaches)),
        -2,
        lambda n: ngettext("lets a rival lay an egg", "lets {n} more rivals lay an egg", n),
        places=[sorted({nest for nests in rivals for nest in nests}) for rivals in reaches],
    )


def _solo(afters: Sequence[Islet]) -> Iterator[Aspect]:
    yield Aspect(
        _("Tiles left in the bag"),
        [max(after.bag_size() - (tiles_owed(after) if after.phase == DRAWING else 0), 0) for after in afters],
        0.8,
        lambda n: ngettext("leaves {n} more tile in the bag", "leaves {n} more tiles in the bag", n),
    )
    fitting = list(map(_cells_that_meet_a_card, afters))
    yield Aspect(
        _("Free cells that meet a condition"),
        list(map(len, fitting)),
        0.5,
        lambda n: ngettext(
            "leaves {n} more free cell that meets a condition",
            "leaves {n} more free cells that meet a condition",
            n,
        ),
        places=fitting,
    )


def _whether(
    label: str, answers: Sequence[bool], worth: float, clause: str, places: Sequence[Sequence[str]] = ()
) -> Aspect:
    texts = [_("Yes") if answer else _("No") for answer in answers]
    return Aspect(label, list(map(int, answers)), worth, lambda n: clause, texts, places)


def _name(table: Islet, cell: int) -> str:
    return ids.write_spot(table.grid.spot(cell))


def _eggs_of(table: Islet, seat: int) -> list[str]:
    return [_name(table, cell) for cell in range(table.grid.size()) if table.grid.egg(cell) == seat]


def _nests_in_reach(table: Islet, turn: int) -> list[str]:
    """Where the seat of a later turn could walk and lay, on this table, with the cards that it may keep."""
    if table.phase == OVER or turn > min(table.last_turn, table.ending):
        return []
    ahead = table.copy()
    ahead.give_turn_to((turn - 1) % table.players)
    ahead.seat.tipped = 0
    least_left = total(ahead.seat.cards) - table.settings.hand_limit
    return sorted(
        _name(table, cell)
        for cell, (cheapest, *_others) in layings_by_cell(ahead).items()
        if total(cheapest.after.seat.cards) >= least_left
    )


def _cells_that_meet_a_card(table: Islet) -> list[str]:
    grid = table.grid
    free = (cell for cell in range(grid.size()) if not grid.is_sea(cell) and grid.egg(cell) == NO_EGG)
    return [_name(table, cell) for cell in free if conditions_met(table, cell)]

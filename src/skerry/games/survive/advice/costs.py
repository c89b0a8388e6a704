"""What a plan costs, told from what it does."""

from collections import Counter
from collections.abc import Iterator, Sequence

from skerry.core.contracts.adviser import sentence_of
from skerry.core.facts import Fact
from skerry.core.language import _, ngettext, seat_name
from skerry.core.native.bits import bit
from skerry.games.survive.rules.pieces import LAST_TURN, PAWN_NAMES
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy.pawn_values import TENTHS, PawnValues
from skerry.games.survive.text import names
from skerry.games.survive.text.harms import LAST_TURN_KILLS, harms


def price(before: Table, after: Table, facts: Sequence[Fact]) -> str:
    """The deaths come first, each killer in a sentence of its own."""

    def victims(pawns: list[str]) -> str:
        dead = sum(bit(PAWN_NAMES.index(pawn)) for pawn in pawns)
        return f"{names.some_pawns(pawns)} ({worth_of(before, dead)})"

    sentences = [*harms(facts, victims), sentence_of([*_spent(facts), *_ending(before, after, facts)])]
    if before.turn == LAST_TURN and _of_kind(facts, "end"):
        sentences.append(_(LAST_TURN_KILLS))
    return " ".join(filter(None, sentences))


def worth_of(table: Table, pawns: int) -> str:
    """Of a set of pawns: `5 points`, or `about 6 points` if any is face down."""
    worth = PawnValues()
    worth.update(table)
    count = round(worth.of(pawns) / TENTHS)
    if pawns & ~table.face_up:
        return ngettext("about {n} point", "about {n} points", count)
    return names.points(count)


def _of_kind(facts: Sequence[Fact], kind: str) -> list[Fact]:
    return [fact for fact in facts if fact.kind == kind]


def _spent(facts: Sequence[Fact]) -> Iterator[str]:
    if extra := len(_of_kind(facts, "extra")):
        yield ngettext("takes {n} extra action (power +{n})", "takes {n} extra actions (power +{n})", extra)
    played = Counter(
        (play.data["tile"], play.data["holder"], play.data["seat"]) for play in _of_kind(facts, "play")
    )
    for (back, holder, seat), copies in played.items():
        tiles = ngettext("the tile “{tile}”", "{n} tiles “{tile}”", copies, tile=names.back(back))
        if holder == seat:
            yield _("spends {tiles}", tiles=tiles)
        else:
            yield _("borrows {tiles} from {holder}", tiles=tiles, holder=seat_name(holder))
    if forests := len(_of_kind(facts, "build")):
        yield ngettext("uses up a forest", "uses up {n} forests", forests)
    if swimmers := [pawn for sink in _of_kind(facts, "sink") for pawn in sink.data["pawns"]]:
        yield _("drops {pawns} in the water", pawns=names.some_pawns(swimmers))


def _ending(before: Table, after: Table, facts: Sequence[Fact]) -> Iterator[str]:
    ends = _of_kind(facts, "end")
    unused = after.settings.actions - after.actions_used
    if not after.on_board:
        yield _("ends the game")
    elif ends and unused:
        yield ngettext(
            "ends the turn with {n} action unused", "ends the turn with {n} actions unused", unused
        )
    elif ends or after.turn != before.turn:
        yield _("ends the turn")

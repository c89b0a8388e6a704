"""Cuts a plan into steps, and says what to do in each."""

from collections.abc import Iterator, Sequence

from skerry.core.contracts.adviser import StepWords
from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.language import _, all_of, ngettext, voice
from skerry.core.native.state import moves_of
from skerry.games.islet.format import ids
from skerry.games.islet.format.write import write_view
from skerry.games.islet.rules.moves import DISCARD, JUMP, LAY, MEET, RELEASE, SECURE, WALK, verb_of
from skerry.games.islet.rules.pieces import covers
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import OPENING, REVEALING
from skerry.games.islet.text.names import card_name, cards_name, condition_text, islet_name, tile_name

_TRAVELS = ("ashore", "walk", "jump")


def step_length(table: Islet, moves: Sequence[int]) -> int:
    """The bird's way and the egg at its end, or all the discards; with any choice that has one answer."""
    table, length = table.copy(), 1
    table.apply(moves[0])
    while length < len(moves) and _belongs(table, verb_of(moves[length - 1]), verb_of(moves[length])):
        table.apply(moves[length])
        length += 1
    return length


def _belongs(table: Islet, last: int, verb: int) -> bool:
    if verb in (SECURE, RELEASE, MEET):
        return moves_of(table).count == 1
    return last == verb == DISCARD or (last in (WALK, JUMP) and verb in (WALK, JUMP, LAY))


def step_words(before: Islet, after: Islet, facts: Sequence[Fact]) -> StepWords:
    sentences = [*_journey(after, facts), *(_order(before, after, fact) for fact in facts)]
    if discarded := _cards(facts, "discard"):
        sentences.append(_("Discard {cards}.", cards=cards_name(discarded)))
    return StepWords(" ".join(filter(None, sentences)), _cost(after, facts), after.phase == REVEALING)


def _cards(facts: Sequence[Fact], kind: str) -> list[str]:
    return [fact.data["card"] for fact in facts if fact.kind == kind]


def _marked(data: Json) -> str:
    return str(data["cell"]) if voice().notation else _("the marked tile")


def _journey(after: Islet, facts: Sequence[Fact]) -> Iterator[str]:
    hops, lays = [fact for fact in facts if fact.kind in _TRAVELS], any(fact.kind == "lay" for fact in facts)
    if not hops:
        yield _("Lay an egg where your bird stands.") if lays else ""
        return
    tile = _marked(hops[-1].data)
    if any(hop.kind == "jump" for hop in hops):
        islet = islet_name(ids.ISLETS[after.bird_islet()])
        yield _("Jump to {islet}, and stop on {tile}.", islet=islet, tile=tile)
        yield _("Lay an egg there.") if lays else ""
    elif lays:
        yield _("Walk your bird to {tile}, and lay an egg there.", tile=tile)
    else:
        yield _("Walk your bird to {tile}.", tile=tile)


def _order(before: Islet, after: Islet, fact: Fact) -> str:
    data = fact.data
    match fact.kind:
        case "place":
            return _placing(data)
        case "start":
            return _("Start your bird on {tile}.", tile=_marked(data))
        case "toll":
            tiles = all_of([tile_name(tile) for tile in data["tiles"]])
            return _("Pay the toll with three tiles from your reserve: {tiles}.", tiles=tiles)
        case "toll_bag" | "lose" if before.phase == OPENING:
            return _("Pay the toll from the bag.")
        case "secure":
            return _("Secure a {card} card.", card=card_name(data["card"]))
        case "release":
            return _("Give up a secured {card} card.", card=card_name(data["card"]))
        case "meet":
            text = condition_text(after.settings, data["condition"], data["islet"])
            return _("Use up the condition card “{text}”.", text=text)
        case "end" | "pass":
            return _("Pass.") if before.phase == OPENING else _("End the turn.")
    return ""


def _placing(data: Json) -> str:
    tile = tile_name(data["tile"])
    if data["height"] > 1:
        return _("Stack your {tile} tile on {stack}.", tile=tile, stack=_marked(data))
    place = data["cell"] if voice().notation else _("the marked place")
    return _("Put your {tile} tile in the sea, at {place}.", tile=tile, place=place)


def _cost(after: Islet, facts: Sequence[Fact]) -> str:
    way, egg = (
        cards_name([card for fact in facts if fact.kind in kinds for card in fact.data["paid"]])
        for kinds in (_TRAVELS, ("lay",))
    )
    if way and egg:
        return _("Pay {way} to get there, and {egg} for the egg.", way=way, egg=egg)
    if way or egg:
        return _("Pay {cards}.", cards=way or egg)
    if earned := _cards(facts, "reward"):
        return _("It earns {cards}.", cards=cards_name(earned))
    if facts[0].kind == "toll_bag":
        return ngettext(
            "The bag will have {n} tile left.", "The bag will have {n} tiles left.", after.bag_size()
        )
    return _("It is free.") if facts[0].kind in _TRAVELS else ""


def as_good(shorter: Islet, longer: Islet, seat: int) -> bool:
    """The same islet, bird, eggs and reserve, for no more cards or tiles of the bag."""
    return (
        covers(shorter.seats[seat].cards, longer.seats[seat].cards)
        and shorter.boxed <= longer.boxed
        and (shorter.turn, shorter.phase) == (longer.turn, longer.phase)
        and (shorter.phase != REVEALING or covers(longer.seat.tipped, shorter.seat.tipped))
        and _achieved(shorter, seat) == _achieved(longer, seat)
    )


def _achieved(table: Islet, seat: int) -> object:
    view = write_view(table, seat)
    own = view["seats"][seat]
    return view["tiles"], view.get("conditions"), own["bird"], own["reserve"], own["secured"]

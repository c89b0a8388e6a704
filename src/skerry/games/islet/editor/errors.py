"""Why no game can start from a draft: what it lacks, or whose part the reader of positions has refused."""

from skerry.core.contracts.editor import Fault
from skerry.core.errors import BadPosition
from skerry.core.io.fields import Json
from skerry.core.language import _, ngettext, seat_name
from skerry.games.islet.art import layout
from skerry.games.islet.editor import drafts
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import Position
from skerry.games.islet.page import marks
from skerry.games.islet.page.panels import mover
from skerry.games.islet.text.names import islet_name


def why_empty(draft: Json) -> str:
    return "" if draft["tiles"] else _("put at least one tile on the table")


def why_unplayable(position: Position) -> str:
    seats = position["seats"]
    if not any(
        seat["reserve"] or any((*seat["cards"].values(), *seat["secured"].values())) for seat in seats
    ):
        return _("nobody has a tile to place or a card to pay with: add some in the lists below")
    return _why_unwinnable(position) if "conditions" in position else ""


def _why_unwinnable(position: Position) -> str:
    """I22: each egg takes a card, and more come out only at the other islet, after one is met."""
    (seat,), piles = position["seats"], position["conditions"]
    eggs = seat["free_eggs"] + sum(seat["secured"].values())
    bare = [islet for islet in ids.ISLETS if not any(cell.startswith(islet) for cell in position["tiles"])]
    shown = sum(len(piles[islet]) for islet in ids.ISLETS if islet not in bare)
    cards = sum(map(len, piles.values()))
    if eggs > cards:
        return ngettext(
            "each egg takes a condition card, and there is {n} egg to lay with {cards} in play",
            "each egg takes a condition card, and there are {n} eggs to lay with {cards} in play",
            eggs,
            cards=ngettext("{n} card", "{n} cards", cards),
        )
    if bare and eggs > shown:
        return _("{islet} needs a tile too", islet=islet_name(bare[0]))
    return no_cards_shown() if eggs and not shown else ""


def no_cards_shown() -> str:
    return _("no condition card lies at either islet: choose them under Condition cards")


def why_no_hint(position: Position) -> str:
    seat = mover(position)
    if ids.UNKNOWN not in position["seats"][seat]["reserve"]:
        return ""
    return _("first enter the reserve of {name}, in the list below", name=seat_name(seat))


def fault(draft: Json, refusal: BadPosition) -> Fault:
    reason = refusal.reason
    match refusal.location:
        case ("conditions", str(islet)) if islet in ids.ISLETS:
            return Fault(f"{islet_name(islet)}: {reason}")
        case ("bag", *_within):
            return Fault(f"{_('Tiles in the bag')}: {reason}")
        case ("seats", int(seat), *within):
            return _fault_of_seat(draft, seat, within[0] if within else None, reason)
    return Fault(reason)


def _fault_of_seat(draft: Json, seat: int, part: object, reason: str) -> Fault:
    text, bird = f"{seat_name(seat)}: {reason}", draft["seats"][seat]["bird"]
    if part == "free_eggs":
        return Fault(f"{text}. {_('Is an egg or a secured card missing?')}")
    if part == "bird" and bird:
        return Fault(text, [marks.on_cell(layout(drafts.charted(draft)), bird, "mark-danger", tapped=False)])
    return Fault(text)

"""The HTML beside the board. It is made for every seat on every move, so it reads the view as it is."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from skerry.core.contracts.presenter import Panel
from skerry.core.kit.caches import drawing_cache
from skerry.core.kit.drawing import icon
from skerry.core.language import Voice, _, ngettext, seat_name, voice
from skerry.games.islet.art import secured_svg, tile_svg
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import Drawable, SeatView, View
from skerry.games.islet.page import pictures, taps
from skerry.games.islet.page.reference_cards import conditions, conversions, mix, section
from skerry.games.islet.rules.solo import tier_for
from skerry.games.islet.rules.table import NEVER
from skerry.games.islet.text.names import card_name, cards_name, tile_name

_remembered = drawing_cache(maxsize=2048, typed=True)
"""A part is kept by what it shows, and by the language or voice that words it."""
_Counts = tuple[tuple[str, int], ...]


class _Holding(NamedTuple):
    """What lies in front of a seat."""

    seat: int
    reserve: tuple[str, ...]
    cards: _Counts
    secured: _Counts
    tipped: _Counts


def panel(view: View) -> Panel:
    solo = "conditions" in view
    owner = mover(view) if view["seat"] is None else view["seat"]
    laid = Counter(stack["egg"] for stack in view["tiles"].values())
    chips = (
        [_solo_chips(view, laid[0])] if solo else [_score(view, seat, laid[seat]) for seat in _seats(view)]
    )
    status = _status(*chips, _bag(bag_size(view), voice().language), _last_round(view))
    holdings = [_holding(view, seat) for seat in _seats(view)]
    hand = _hand(holdings.pop(owner), voice().language)
    others = conditions(view) if solo else _rivals(tuple(holdings), voice())
    return Panel(status, hand, others + conversions(view["options"]["chaining"]) + mix(view))


@_remembered
def _status(*chips: Markup) -> Markup:
    return Markup('<div class="islet-status">{}</div>').format(Markup().join(chips))


def _holding(view: View, number: int) -> _Holding:
    seat = view["seats"][number]
    tipped = view["pending"]["tipped"] if "pending" in view and number == mover(view) else {}
    counts = (tuple(each.items()) for each in (seat["cards"], seat["secured"], tipped))
    return _Holding(number, tuple(seat["reserve"]), *counts)


def bag_size(view: Drawable) -> int:
    """A view's bag also counts the tiles that its seat has not seen elsewhere."""
    unseen = sum(seat["reserve"].count(ids.UNKNOWN) for seat in view["seats"])
    return int(sum(view["bag"].values()) - view.get("boxed", 0) - unseen)


def _seats(view: View) -> range:
    return range(len(view["seats"]))


def mover(view: Drawable) -> int:
    return int((view["turn"] - 1) % len(view["seats"]))


def _eggs_left(seat: SeatView) -> int:
    return int(seat["free_eggs"] + sum(seat["secured"].values()))


@_remembered
def _chip(tap: str, label: str, content: str, kind: str = "") -> Markup:
    html = Markup('<span class="islet-chip {}" data-tap="{}" role="img" aria-label="{}">{}</span>')
    return html.format(kind, tap, label, content)


@_remembered
def _tally(seat: int, laid: int, left: int) -> Markup:
    return Markup("{}<b>{}</b><small>/{}</small>").format(icon(f"islet-egg-{seat}"), laid, laid + left)


def _laid(seat: int, laid: int, left: int) -> str:
    return _("{name}: {laid} of {all} eggs laid", name=seat_name(seat), laid=laid, all=laid + left)


def _score(view: View, seat: int, laid: int) -> Markup:
    moving = seat == mover(view) and view["turn"] <= (view["last_turn"] or NEVER)
    return _score_chip(seat, laid, _eggs_left(view["seats"][seat]), moving, voice())


@_remembered
def _score_chip(seat: int, laid: int, left: int, moving: bool, _voice: Voice) -> Markup:
    kind = "islet-mover" if moving else ""
    return _chip(f"{taps.SEAT}:{seat}", _laid(seat, laid, left), _tally(seat, laid, left), kind)


def _solo_chips(view: View, laid: int) -> Markup:
    left, tier = _eggs_left(view["seats"][0]), _("Tier {tier} in reach", tier=tier_for(bag_size(view)))
    eggs = _chip(taps.EGGS, _laid(0, laid, left), _tally(0, laid, left))
    return eggs + _chip(taps.TIER, tier, tier) if left and "lost" not in view else eggs


@_remembered
def _bag(size: int, language: str) -> Markup:
    label = ngettext("The bag has {n} tile.", "The bag has {n} tiles.", size)
    return _chip(taps.BAG, label, Markup("{}<b>{}</b>").format(icon("islet-bag"), size))


def _last_round(view: View) -> Markup:
    known = [turn for turn in (view["last_turn"], view.get("pending", {}).get("last_turn")) if turn]
    if not known or view["turn"] > min(known):
        return Markup()
    is_now = min(known) - view["turn"] < len(view["seats"])
    notice = _("Last round") if is_now else _("One more round")
    return Markup('<span class="islet-chip islet-last">{}</span>').format(notice)


@_remembered
def _hand(held: _Holding, language: str) -> Markup:
    """Until there are secured cards, their place shows which bird is the owner's."""
    cards, bird = dict(held.cards), _piece(f"{taps.SEAT}:{held.seat}", icon(f"islet-bird-{held.seat}"))
    piles = Markup().join(_pile(card, cards.get(card, 0), language) for card in ids.CARDS)
    return Markup(
        '<div class="islet-hand"><div class="islet-reserve">{}</div>'
        '<div class="islet-secured">{}</div><div class="islet-cards">{}</div></div>'
    ).format(_reserve(held.reserve, language), Markup().join(_secured(held, tapped=True)) or bird, piles)


@_remembered
def _piece(tap: str, picture: str) -> Markup:
    return Markup('<span class="islet-piece" data-tap="{}">{}</span>').format(tap, picture)


@_remembered
def _reserve(reserve: tuple[str, ...], language: str) -> Markup:
    return Markup().join(
        _piece(tap, tile_svg(tile, tile_label(tile))) for tap, tile in taps.of_reserve(reserve).items()
    )


def tile_label(tile: str) -> str:
    return _("A hidden tile") if tile == ids.UNKNOWN else _("A {tile} tile", tile=tile_name(tile))


@_remembered
def _pile(card: str, held: int, language: str) -> Markup:
    label = cards_name({card: held}) or _("No {card} cards", card=card_name(card))
    html = Markup(
        '<span class="islet-piece islet-pile{}" data-tap="{}">{}<b aria-hidden="true">{}</b></span>'
    )
    return html.format(
        "" if held else " islet-none", f"{taps.CARD}:{card}", pictures.fan((card,), label), held
    )


def _secured(held: _Holding, *, tapped: bool) -> Iterator[str]:
    tipped = dict(held.tipped)
    for card, count in held.secured:
        for index in range(count):
            picture = _secured_card(card, held.seat, index < tipped.get(card, 0), voice().language)
            yield (_piece(f"{taps.SECURED}:{card}", picture) if tapped else picture)


@_remembered
def _secured_card(card: str, owner: int, tipped: bool, language: str) -> str:
    name = card_name(card)
    label = (
        _("A secured {card} card, used this turn", card=name)
        if tipped
        else _("A secured {card} card", card=name)
    )
    return secured_svg(card, owner, tipped, label)


@_remembered
def _rivals(rivals: tuple[_Holding, ...], spoken: Voice) -> Markup:
    rows = Markup().join(_rival(held, spoken) for held in rivals)
    return section(_("Other birds"), Markup('<ul class="islet-rivals">{}</ul>').format(rows))


@_remembered
def _rival(held: _Holding, _voice: Voice) -> Markup:
    seat, counts = held.seat, dict(held.cards)
    tiles = ngettext("{n} tile in reserve", "{n} tiles in reserve", len(held.reserve))
    cards = pictures.tally(counts, cards_name(counts)) if counts else ""
    shown = Markup().join([cards, *_secured(held, tapped=False)])
    return Markup(
        '<li data-tap="{}">{}<span class="islet-who"><b>{}</b><small class="muted">{}</small></span>'
        '<span class="islet-held">{}</span></li>'
    ).format(f"{taps.SEAT}:{seat}", icon(f"islet-bird-{seat}"), seat_name(seat), tiles, shown)

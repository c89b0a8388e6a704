"""The parts of a position that are off the islet: what each seat holds, the bag, the cards and the turn."""

from functools import partial

from skerry.core.contracts.editor import Button, Counter, Row, SidePanel
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import icon
from skerry.core.kit.editor_tools import counter
from skerry.core.language import _, capitalised, ngettext, seat_name
from skerry.games.islet.art import secured_svg, tile_svg
from skerry.games.islet.editor import derived_counts
from skerry.games.islet.editor.drafts import MOST, PILES
from skerry.games.islet.format import ids
from skerry.games.islet.format.validate import NINE_DIGITS, most_eggs
from skerry.games.islet.format.view import settings_in
from skerry.games.islet.page import pictures
from skerry.games.islet.page.panels import bag_size, mover, tile_label
from skerry.games.islet.rules.laying import MOST_SECURED
from skerry.games.islet.rules.pieces import CARDS_IN_A_DECK
from skerry.games.islet.text.names import card_name, condition_text, islet_name


def side_panels(draft: Json) -> list[SidePanel]:
    seats = [_seat(draft, seat) for seat in range(len(draft["seats"]))]
    conditions = [_conditions(draft)] if "conditions" in draft else []
    return [*seats, *conditions, _turn(draft), _bag(draft)]


def _seat(draft: Json, number: int) -> SidePanel:
    seat = draft["seats"][number]

    def secure(card: str, count: int) -> None:
        seat["secured"][card] = count
        derived_counts.count_free_eggs(draft, number)

    in_a_deck = range(CARDS_IN_A_DECK + 1)
    cards = [
        counter(
            seat["cards"],
            card,
            capitalised(card_name(card)),
            in_a_deck,
            pictures.fan((card,)),
            under=f"card:{number}",
        )
        for card in ids.CARDS
    ]
    secured = [
        Counter(
            f"secured:{number}:{card}",
            _("A secured {card} card", card=card_name(card)),
            seat["secured"].get(card, 0),
            range(MOST_SECURED + 1),
            partial(secure, card),
            secured_svg(card, number),
        )
        for card in ids.CARDS
    ]
    kinds = ids.TILES if "conditions" in draft else (*ids.TILES, ids.UNKNOWN)
    eggs, put_eggs = range(most_eggs(settings_in(draft)) + 1), partial(seat.__setitem__, "free_eggs")
    rows = [
        Row(cards, _("Cards")),
        Row(secured, _("Secured cards")),
        Row([_in_reserve(draft, number, tile) for tile in kinds], _("Reserve")),
        Row([Counter(f"eggs:{number}", _("Free eggs"), seat["free_eggs"], eggs, put_eggs)]),
    ]
    held = ngettext("{n} card", "{n} cards", sum(seat["cards"].values()))
    return SidePanel(f"seat:{number}", f"{seat_name(number)}: {held}", rows, icon(f"islet-bird-{number}"))


def _in_reserve(draft: Json, number: int, tile: str) -> Counter:
    """In a full reserve, a known tile takes the place of an unknown one."""
    reserve, size = draft["seats"][number]["reserve"], settings_in(draft).reserve
    held = reserve.count(tile)
    room = max(0, size - len(reserve)) + (0 if tile == ids.UNKNOWN else reserve.count(ids.UNKNOWN))

    def put(count: int) -> None:
        with derived_counts.using_the_bag(draft):
            if count < held:
                reserve.remove(tile)
                return
            if len(reserve) >= size:
                reserve.remove(ids.UNKNOWN)
            reserve.append(tile)

    full = _("the reserve is full: take another tile out of it first")
    return Counter(
        f"reserve:{number}:{tile}", tile_label(tile), held, range(held + room + 1), put, tile_svg(tile), full
    )


def _conditions(draft: Json) -> SidePanel:
    piles, settings = draft["conditions"], settings_in(draft)

    def toggle(pile: str, card: str) -> None:
        """A card that leaves an islet goes back to the deck, and one that leaves the deck is discarded."""
        goes_to = pile if card not in piles[pile] else None if pile == "deck" else "deck"
        for name in PILES:
            kept = [other for other in piles[name] if other != card]
            piles[name] = sorted([*kept, card], key=ids.condition_number) if name == goes_to else kept

    def row(pile: str, side: str, caption: str) -> Row:
        buttons = [
            Button(
                f"{pile}:{card}",
                condition_text(settings, card, side),
                partial(toggle, pile, card),
                pictures.condition(settings, card, side),
                card in piles[pile],
            )
            for card in map(ids.write_condition, range(len(settings.conditions)))
        ]
        return Row(buttons, caption, wordless=True, columns=4)

    rows = [row(islet, islet, capitalised(islet_name(islet))) for islet in ids.ISLETS]
    rows.append(row("deck", "day", _("Still in the deck, by their day sides")))
    return SidePanel("conditions", _("Condition cards"), rows, icon("islet-sun"))


def _turn(draft: Json) -> SidePanel:
    turn, players = draft["turn"], len(draft["seats"])
    rows = [Row([counter(draft, "turn", _("Turn"), range(1, NINE_DIGITS + 1))])]
    if players == 1:
        return SidePanel("turn", _("Turn {number}", number=turn), rows, icon("islet-bird-0"))
    movers = [
        Button(
            f"mover:{seat}",
            seat_name(seat),
            partial(draft.__setitem__, "turn", min(turn - mover(draft) + seat, NINE_DIGITS)),
            icon(f"islet-bird-{seat}"),
            seat == mover(draft),
        )
        for seat in range(players)
    ]
    round_ends = turn - mover(draft) + players - 1
    endings = {
        _("Not in sight"): None,
        _("Last round"): round_ends,
        _("One more round"): round_ends + players,
    }
    ends = [
        Button(
            f"end:{index}",
            label,
            partial(draft.__setitem__, "last_turn", last),
            "",
            draft["last_turn"] == last,
        )
        for index, (label, last) in enumerate(endings.items())
    ]
    idle = counter(draft, "idle", _("Turns with no tile or egg"), range(MOST + 1))
    rows = [Row(movers), Row(ends, _("The end")), *rows, Row([idle])]
    title = _("{name}’s turn", name=seat_name(mover(draft)))
    return SidePanel("turn", title, rows, icon(f"islet-bird-{mover(draft)}"))


def _bag(draft: Json) -> SidePanel:
    bag, size, most = draft["bag"], bag_size(draft), derived_counts.unseen(draft)
    elsewhere = sum(bag.values()) - size

    def resize(count: int) -> None:
        derived_counts.fill_bag(draft, count + elsewhere)

    sizes = range(max(0, derived_counts.room_in_bag(draft) - elsewhere) + 1)
    counts = [Counter("bag", _("Tiles in the bag"), size, sizes, resize)]
    if "boxed" in draft:
        counts.append(counter(draft, "boxed", _("Boxed from the bag, unseen"), range(MOST + 1)))
    kinds = [
        counter(bag, tile, tile_label(tile), range(most[tile] + 1), tile_svg(tile), under="bag")
        for tile in ids.TILES
    ]
    title = ngettext("{n} tile in the bag", "{n} tiles in the bag", size)
    return SidePanel(
        "bag", title, [Row(counts), Row(kinds, _("What the unseen tiles may be"))], icon("islet-bag")
    )

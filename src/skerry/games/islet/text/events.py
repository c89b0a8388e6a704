"""Facts as sentences: what happened, and why."""

from collections.abc import Callable

from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.language import N_, _, all_of, ngettext, seat_name, voice
from skerry.games.islet.text.names import card_name, cards_name, islet_name, tile_name


def words(fact: Fact) -> str:
    sentence = _SENTENCES[fact.kind]
    fields = {
        key: _NAMES[key](value) if key in _NAMES and value else value for key, value in fact.data.items()
    }
    if "seat" in fields:
        fields["name"] = seat_name(fact.data["seat"])
    if "cell" in fields:
        fields["stack"] = _stack(fact.data)
    return _(sentence, **fields) if isinstance(sentence, str) else sentence(fields)


_NAMES: dict[str, Callable[..., str]] = {
    "card": card_name,
    "terrain": card_name,
    "covered": card_name,
    "cards": cards_name,
    "paid": cards_name,
    "tile": tile_name,
    "tiles": lambda tiles: all_of([tile_name(tile) for tile in tiles]),
    "islet": islet_name,
}


def _stack(data: Json) -> str:
    terrain, height = card_name(data["tile"].partition("-")[0]), data["height"]
    if voice().notation:
        return _("{cell} ({terrain}, height {height})", cell=data["cell"], terrain=terrain, height=height)
    return _("a {terrain} cell at height {height}", terrain=terrain, height=height)


def _place(fields: Json) -> str:
    in_sea = fields["height"] == 1
    if voice().notation and in_sea:
        return _("{name} placed a {tile} tile in the sea at {cell}.", **fields)
    if voice().notation:
        return _("{name} stacked a {tile} tile on {cell}, at height {height}.", **fields)
    if in_sea:
        return _("{name} placed a {tile} tile in the sea.", **fields)
    return _("{name} stacked a {tile} tile at height {height}.", **fields)


def _reward(fields: Json) -> str:
    if fields["covered"] is None:
        return _("{name} took a {card} card, because a tile in the sea gives its terrain.", **fields)
    if fields["covered"] == fields["terrain"]:
        return _("{name} took a {card} card, because the tile lies on its own terrain.", **fields)
    return _("{name} took a {card} card, the nest that {terrain} makes on {covered}.", **fields)


def _draw(fields: Json) -> str:
    if fields["tile"] is None:
        return _("{name} drew a tile.", **fields)
    return _("{name} drew a {tile} tile.", **fields)


def _walk(fields: Json) -> str:
    if fields["paid"]:
        return _("{name} walked to {stack}, paying {paid} to change terrain.", **fields)
    return _("{name} walked to {stack}, free within the same patch.", **fields)


def _last_egg(fields: Json) -> str:
    if fields["sets_end"]:
        return _("{name} has no eggs left, so this round is the last.", **fields)
    return _("{name} has no eggs left, in what was already the last round.", **fields)


def _last_tile(fields: Json) -> str:
    if fields["sets_end"]:
        return _("The bag is empty, so the next round is the last.")
    return _("The bag is empty, but the game was due to end already.")


def _toll_bag(fields: Json) -> str:
    return ngettext(
        "{name} paid the toll with three unseen tiles from the bag, where {n} is left.",
        "{name} paid the toll with three unseen tiles from the bag, where {n} are left.",
        fields["bag"],
        **fields,
    )


def _meet(fields: Json) -> str:
    """The page shows a condition card by its picture, so there its id would name nothing."""
    if voice().notation:
        return _("{name} met condition {condition} on {islet}, and that card leaves the game.", **fields)
    return _("{name} met a condition card on {islet}, and that card leaves the game.", **fields)


def _reveal(fields: Json) -> str:
    if voice().notation:
        return _("Condition {condition} was revealed on {islet}.", **fields)
    return _("A new condition card was revealed on {islet}.", **fields)


def victory(bag: int, tier: int) -> str:
    return ngettext(
        "The last egg is laid and the game is won, with {n} tile left in the bag: tier {tier}.",
        "The last egg is laid and the game is won, with {n} tiles left in the bag: tier {tier}.",
        bag,
        tier=tier,
    )


def _lose(fields: Json) -> str:
    return ngettext(
        "The game is lost: {n} tile had to be taken, and the bag has {bag}.",
        "The game is lost: {n} tiles had to be taken, and the bag has {bag}.",
        fields["needed"],
        **fields,
    )


def standstill(turns: int) -> str:
    return _("The game is over: {turns} turns in a row have passed with no new tile or egg.", turns=turns)


_SENTENCES: dict[str, str | Callable[[Json], str]] = {
    "place": _place,
    "reward": _reward,
    "no_reward": N_("{name} took nothing, because the {card} deck is empty."),
    "draw": _draw,
    "discard": N_("{name} discarded a {card} card, to get down to {limit}."),
    "ashore": N_("{name} came ashore on {stack}, paying {paid}."),
    "walk": _walk,
    "lay": N_("{name} laid an egg on {stack}, paying {paid}."),
    "tip": N_("Of that payment, {name} keeps {cards}: a secured card pays by tipping its egg."),
    "secure": N_("{name} secured a {card} card with a second egg; it can pay once in every turn."),
    "release": N_("{name} had no free egg, so it came off a secured {card} card, which returns to its deck."),
    "end": N_("{name} ended the turn."),
    "pass": N_("{name} passed."),
    "last_egg": _last_egg,
    "last_tile": _last_tile,
    "finish": N_("The last round has been played, and the game is over."),
    "standstill": lambda fields: standstill(fields["turns"]),
    "start": N_("{name} started on {stack}."),
    "toll": N_("{name} paid the toll with three tiles from the reserve: {tiles}."),
    "toll_bag": _toll_bag,
    "jump": N_("{name} jumped to the same tile on the other islet, {stack}, paying {paid}."),
    "meet": _meet,
    "reveal": _reveal,
    "win": lambda fields: victory(fields["bag"], fields["tier"]),
    "lose": _lose,
}

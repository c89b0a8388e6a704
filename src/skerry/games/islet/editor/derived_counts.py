"""The counts that nobody wants to enter, kept in step with what they do enter: the bag and the free eggs."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from skerry.core.io.fields import Json
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import settings_in
from skerry.games.islet.rules.pieces import total


def _in_sight(draft: Json) -> list[str]:
    held = [tile for seat in draft["seats"] for tile in seat["reserve"] if tile != ids.UNKNOWN]
    return [*held, *(stack["tile"] for stack in draft["tiles"].values())]


def _out_of_the_bag(draft: Json) -> int:
    return len(_in_sight(draft)) + sum(int(stack["height"]) - 1 for stack in draft["tiles"].values())


def unseen(draft: Json) -> Counter[str]:
    """The most of each kind that the bag could hold."""
    return Counter(ids.write_counts(settings_in(draft).tiles, ids.TILES)) - Counter(_in_sight(draft))


def fill_bag(draft: Json, wanted: int) -> None:
    """Nobody remembers which tiles are buried, so the bag loses its commonest and gains its scarcest."""
    most = unseen(draft)
    bag = Counter[str](draft["bag"]) & most
    while bag.total() > max(wanted, 0):
        bag[max(ids.TILES, key=bag.__getitem__)] -= 1
    while bag.total() < min(wanted, most.total()):
        bag[max(ids.TILES, key=lambda tile: most[tile] - bag[tile])] += 1
    draft["bag"] = dict(sorted((+bag).items()))


def room_in_bag(draft: Json) -> int:
    return max(0, int(total(settings_in(draft).tiles)) - _out_of_the_bag(draft))


def refill_bag(draft: Json) -> None:
    fill_bag(draft, room_in_bag(draft))


@contextmanager
def using_the_bag(draft: Json) -> Iterator[None]:
    """Tiles that are put on the table inside the block come from the bag, and those taken off go back."""
    in_play = sum(draft["bag"].values()) + _out_of_the_bag(draft)
    yield
    fill_bag(draft, min(in_play - _out_of_the_bag(draft), room_in_bag(draft)))


def _eggs_in_use(draft: Json, seat: int) -> int:
    laid = sum(stack["egg"] == seat for stack in draft["tiles"].values())
    return int(laid + sum(draft["seats"][seat]["secured"].values()))


def count_free_eggs(draft: Json, *seats: int) -> None:
    """Of those seats, or of all."""
    for seat in seats or range(len(draft["seats"])):
        draft["seats"][seat]["free_eggs"] = max(0, int(settings_in(draft).eggs) - _eggs_in_use(draft, seat))

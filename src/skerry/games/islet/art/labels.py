"""What a screen reader calls the things on Islet's board. It hears words, never coordinates."""

from skerry.core.language import _, capitalised, seat_name
from skerry.games.islet.text import names


def stack(tile: str, height: int, grid: str) -> str:
    terrain, nest = map(names.card_name, tile.split("-"))
    label = _("{terrain} with a nest of {nest}, height {height}", terrain=terrain, nest=nest, height=height)
    return _on_islet(capitalised(label), grid)


def shore(grid: str) -> str:
    return _on_islet(_("Sea beside the shore"), grid)


def egg(seat: int) -> str:
    return _("An egg of {player}", player=seat_name(seat))


def bird(seat: int, *, afloat: bool) -> str:
    if afloat:
        return _("The bird of {player}, at sea", player=seat_name(seat))
    return _("The bird of {player}", player=seat_name(seat))


def _on_islet(place: str, grid: str) -> str:
    return _("{place}, on {islet}", place=place, islet=names.islet_name(grid)) if grid else place

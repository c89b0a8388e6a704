"""Refuses a position whose fields, each well formed, could not be on one table together."""

from collections import Counter
from collections.abc import Mapping

from skerry.core.io.fields import Field
from skerry.core.language import _
from skerry.games.islet.format import ids
from skerry.games.islet.rules.options import EGGS_OF_A_COLOUR, Settings
from skerry.games.islet.rules.pieces import count, spread, total
from skerry.games.islet.rules.scoring import egg_heights
from skerry.games.islet.rules.spots import x_of, y_of
from skerry.games.islet.rules.table import AT_SEA, Table

NINE_DIGITS = 999_999_999
"""The limit of coordinates and turns. It leaves any game room to go on from there."""

Fields = Mapping[str, Field]


def most_eggs(settings: Settings) -> int:
    """All the eggs of one colour, or more under a house rule."""
    return max(EGGS_OF_A_COLOUR, settings.eggs)


def validate(table: Table, fields: Fields) -> None:
    fields["turn"].whole(1, NINE_DIGITS)
    stacks = [cell for cell in range(table.grid.size()) if not table.grid.is_sea(cell)]
    for spot in map(table.grid.spot, stacks):
        if max(abs(x_of(spot)), abs(y_of(spot))) > NINE_DIGITS:
            ids.refuse_far_cell(fields["tiles"].child(ids.write_spot(spot), None))
    _check_tiles(table, stacks, fields)
    for number, seat in enumerate(fields["seats"].items(table.players)):
        _check_seat(table, number, seat)
    if table.settings.solo and not stacks:
        fields["tiles"].refuse(_("the solo bird needs a tile to start on"))
    _check_mode(table, fields)


def _check_tiles(table: Table, stacks: list[int], fields: Fields) -> None:
    """I2: no more tiles than the box has, of one kind or in all."""
    grid, box = table.grid, table.settings.tiles
    in_hand = [tile for bundle in (table.bag, *(s.reserve for s in table.seats)) for tile in spread(bundle)]
    for tile, found in Counter([*in_hand, *map(grid.tile, stacks)]).items():
        if found > count(box, tile):
            fields["tiles"].refuse(
                _(
                    'with the reserves and the bag there are {found} of "{tile}", and the box has {most}',
                    found=found,
                    tile=ids.TILES[tile],
                    most=count(box, tile),
                )
            )
    if (found := len(in_hand) + sum(map(grid.height, stacks))) > total(box):
        fields["tiles"].refuse(
            _(
                "the stacks, the reserves and the bag add up to {found} tiles, and the box has {most}",
                found=found,
                most=total(box),
            )
        )
    if table.bag_size() < 0:
        fields["bag"].refuse(_("it must count the boxed tiles and the unknown ones too, and it has too few"))


def _check_seat(table: Table, number: int, field: Field) -> None:
    seat = table.seats[number]
    if seat.bird != AT_SEA and any(other.bird == seat.bird for other in table.seats[:number]):
        field.member("bird").refuse(_("two birds cannot share a cell"))
    if seat.free_eggs % 2:
        field.member("free_eggs").refuse(_("a turn starts with an even number of free eggs"))
    if (eggs := seat.eggs_left() + len(egg_heights(table, number))) > most_eggs(table.settings):
        field.refuse(
            _(
                "its eggs, laid, secured and free, add up to {eggs}, and a colour has {most}",
                eggs=eggs,
                most=most_eggs(table.settings),
            )
        )
    if seat.unknown and table.settings.solo:
        field.member("reserve").refuse(_("the solo player knows every tile of the reserve"))


def _check_mode(table: Table, fields: Fields) -> None:
    for name in ("last_turn", "idle") if table.settings.solo else ():
        if fields[name].value:
            fields[name].refuse(_("the solo game does not use this"))
    for name in () if table.settings.solo else ("boxed", "conditions"):
        if fields[name].value:
            fields[name].refuse(_("only the solo game uses this"))

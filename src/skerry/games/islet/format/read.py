"""Data as a table: a position from outside.

Each field is checked here by itself; `validate` checks that they fit together.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

from skerry.core.io.fields import Field, Json, folded, quoted
from skerry.core.io.positions import refuse_mid_turn
from skerry.core.language import _
from skerry.core.native.bits import bit, has
from skerry.games.islet.format import ids
from skerry.games.islet.format.options import MOST_PLAYERS, read_options, settings_of
from skerry.games.islet.format.validate import most_eggs, validate
from skerry.games.islet.rules.grid import NOWHERE, Grid, open_sea
from skerry.games.islet.rules.laying import MOST_SECURED
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.rules.pieces import CARDS_IN_A_DECK, TILE_KINDS, TILES_IN_THE_BOX, count, one
from skerry.games.islet.rules.solo import CONDITIONS_AN_ISLET
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import AT_SEA, NEVER, OVER, STARTING, Seat
from skerry.games.islet.rules.turn import open_turn, standstill_turns

_REQUIRED = ("game", "tiles", "seats", "bag")
_OPTIONAL: Json = {"options": {}, "turn": 1, "last_turn": None, "idle": 0, "boxed": 0, "conditions": None}


def read_position(position: Field) -> Islet:
    fields = read_keys(position)
    table = _read_table(fields)
    validate(table, fields)
    return table


def read_keys(position: Field) -> Mapping[str, Field]:
    refuse_mid_turn(position, _("a position shows the start of a turn, and this one is in the middle of one"))
    fields = position.fields(_REQUIRED, _OPTIONAL)
    fields["game"].choice(["islet"])
    return fields


def read_seats(field: Field) -> Sequence[Field]:
    seats = field.items(MOST_PLAYERS)
    if not seats:
        field.refuse(_("a game needs at least one seat"))
    return seats


def _read_table(fields: Mapping[str, Field]) -> Islet:
    seats = read_seats(fields["seats"])
    settings = read_settings(fields["options"], len(seats))
    grid = _read_stacks(fields["tiles"], settings)
    table = Islet(settings, grid, [_read_seat(seat, grid, settings) for seat in seats])
    _take_cards_from_decks(table, fields["seats"])
    commonest = max(count(settings.tiles, tile) for tile in range(TILE_KINDS))
    table.bag = _read_counts(fields["bag"], ids.read_tile, commonest)
    table.turn = fields["turn"].whole(1, NEVER - 1)
    table.last_turn = _read_turn(fields["last_turn"])
    table.idle = fields["idle"].whole(0, standstill_turns(table))
    table.boxed = fields["boxed"].whole(0, TILES_IN_THE_BOX)
    if settings.solo:
        _read_conditions(table, fields["conditions"])
    resume(table)
    return table


def resume(table: Islet) -> None:
    """Work out what is due on a table that has just been laid out, between two turns."""
    open_turn(table)
    if table.settings.solo and table.seat.eggs_left() == 0:
        table.phase = OVER
    elif table.settings.solo and table.seat.bird == AT_SEA:
        table.phase = STARTING


def read_settings(field: Field, seats: int) -> Settings:
    given = {folded(key.value): value.value for key, value in field.entries()}
    options = read_options(replace(field, value={"players": seats} | given))
    if options["players"] != seats:
        field.child("players", options["players"]).expected(_("the number of seats, {seats}", seats=seats))
    return settings_of(options)


def _read_turn(field: Field) -> int:
    return NEVER if field.value is None else field.whole(1, NEVER - 1)


def read_spots(field: Field, settings: Settings) -> dict[int, Field]:
    stacks: dict[int, Field] = {}
    for key, stack in field.entries():
        if stacks.setdefault(ids.read_spot(key, settings.solo), stack) is not stack:
            field.refuse(_("{key} is given twice", key=quoted(key.value)))
        if len(stacks) > TILES_IN_THE_BOX:
            field.refuse(_("the box has only {most} tiles", most=TILES_IN_THE_BOX))
    return stacks


def read_stack(field: Field, settings: Settings) -> tuple[int, int, int | None]:
    """Its top tile, its height, and whose egg lies on it."""
    parts = field.fields(["tile"], {"height": 1, "egg": None})
    tile, height = ids.read_tile(parts["tile"]), parts["height"].whole(1, TILES_IN_THE_BOX)
    return tile, height, None if parts["egg"].value is None else parts["egg"].whole(0, settings.players - 1)


def _read_stacks(field: Field, settings: Settings) -> Grid:
    stacks, grid = read_spots(field, settings), open_sea()
    for spot in sorted(stacks):
        tile, height, egg = read_stack(stacks[spot], settings)
        cell = grid.found_stack(spot, tile, height)
        if egg is not None:
            grid.put_egg(cell, egg)
    return grid


def refuse_sea(field: Field) -> NoReturn:
    field.refuse(_("there is no tile at {cell}", cell=quoted(field.value)))


def _read_stack_cell(field: Field, grid: Grid, settings: Settings) -> int:
    if field.value is None:
        return NOWHERE
    cell = grid.find(ids.read_spot(field, settings.solo))
    if cell == NOWHERE or grid.is_sea(cell):
        refuse_sea(field)
    return cell


def _read_counts(field: Field, read_kind: Callable[[Field], int], most: int) -> int:
    return sum(one(read_kind(key)) * number.whole(0, most) for key, number in field.entries())


def _read_cards(field: Field, most: int) -> int:
    return _read_counts(field, lambda key: key.choice(ids.CARDS), most)


def _read_seat(field: Field, grid: Grid, settings: Settings) -> Seat:
    parts = field.fields(["reserve", "free_eggs"], {"bird": None, "cards": {}, "secured": {}})
    seat = Seat(parts["free_eggs"].whole(0, most_eggs(settings)))
    seat.bird = _read_stack_cell(parts["bird"], grid, settings)
    for tile in parts["reserve"].items(settings.reserve):
        if tile.value == ids.UNKNOWN:
            seat.unknown += 1
        else:
            seat.reserve += one(ids.read_tile(tile))
    seat.cards = _read_cards(parts["cards"], CARDS_IN_A_DECK)
    seat.secured = _read_cards(parts["secured"], MOST_SECURED)
    return seat


def _take_cards_from_decks(table: Islet, field: Field) -> None:
    """A deck holds 12 less what the seats hold."""
    for card, name in enumerate(ids.CARDS):
        held = sum(count(seat.cards + seat.secured, card) for seat in table.seats)
        if held > CARDS_IN_A_DECK:
            field.refuse(_('they hold {held} cards of "{card}", and its deck has 12', held=held, card=name))
        table.supply -= one(card) * held


def _read_conditions(table: Islet, field: Field) -> None:
    if field.value is None:
        field.refuse(_("this is missing"))
    seen = 0
    sets = dict.fromkeys([*ids.ISLETS, "deck"], 0)
    for name, cards in field.fields((), dict.fromkeys(sets, ())).items():
        for entry in cards.items(len(table.settings.conditions) if name == "deck" else CONDITIONS_AN_ISLET):
            card = ids.read_condition(entry, table.settings)
            if has(seen, card):
                entry.refuse(_("{key} is given twice", key=quoted(entry.value)))
            seen |= bit(card)
            sets[name] |= bit(card)
    table.day_cards, table.night_cards, table.condition_deck = sets.values()

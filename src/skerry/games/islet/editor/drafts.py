"""A position that is being drawn up: reading it, starting it and drawing it."""

from skerry.core.contracts.artist import Scene
from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json
from skerry.core.native.rng import seeded
from skerry.core.options import Options, fresh_seed
from skerry.games.islet import art
from skerry.games.islet.editor import derived_counts
from skerry.games.islet.format import ids, read
from skerry.games.islet.format.options import settings_of, write_options
from skerry.games.islet.format.validate import NINE_DIGITS
from skerry.games.islet.format.view import settings_in
from skerry.games.islet.format.write import write_position
from skerry.games.islet.rules.deal import HEXAGON, deal_unknown, set_up
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.rules.pieces import CARDS_IN_A_DECK, TILES_IN_THE_BOX

PILES = (*ids.ISLETS, "deck")
"""Where a condition card can be."""
MOST = TILES_IN_THE_BOX
"""Of anything that a draft counts."""


def read_draft(field: Field) -> Json:
    given = read.read_keys(field)
    seats = read.read_seats(given["seats"])
    settings = read.read_settings(given["options"], len(seats))
    last_turn = given["last_turn"]
    tiles = {
        ids.write_spot(spot): _read_stack(stack, settings)
        for spot, stack in read.read_spots(given["tiles"], settings).items()
    }
    draft = {
        "game": "islet",
        "options": write_options(settings),
        "turn": given["turn"].whole(1, NINE_DIGITS),
        "last_turn": None if last_turn.value is None else last_turn.whole(1, NINE_DIGITS),
        "idle": given["idle"].whole(0, MOST),
        "tiles": tiles,
        "seats": [_read_seat(seat, tiles, settings) for seat in seats],
        "bag": {ids.TILES[ids.read_tile(tile)]: n.whole(0, MOST) for tile, n in given["bag"].entries()},
    }
    if settings.solo:
        draft |= {
            "boxed": given["boxed"].whole(0, MOST),
            "conditions": _read_piles(given["conditions"], settings),
        }
    return draft


def _read_stack(field: Field, settings: Settings) -> Json:
    tile, height, egg = read.read_stack(field, settings)
    return {"tile": ids.TILES[tile], "height": height, "egg": egg}


def _read_seat(field: Field, tiles: Json, settings: Settings) -> Json:
    parts = field.fields(["reserve", "free_eggs"], {"bird": None, "cards": {}, "secured": {}})
    bird = parts["bird"]
    cell = None if bird.value is None else ids.write_spot(ids.read_spot(bird, settings.solo))
    if cell and cell not in tiles:
        read.refuse_sea(bird)
    reserve = [
        ids.UNKNOWN if tile.value == ids.UNKNOWN else ids.TILES[ids.read_tile(tile)]
        for tile in parts["reserve"].items(MOST)
    ]
    held = {
        key: {
            ids.CARDS[card.choice(ids.CARDS)]: n.whole(0, CARDS_IN_A_DECK) for card, n in parts[key].entries()
        }
        for key in ("cards", "secured")
    }
    return {"bird": cell, "reserve": sorted(reserve), **held, "free_eggs": parts["free_eggs"].whole(0, MOST)}


def _read_piles(field: Field, settings: Settings) -> Json:
    piles = Field(field.value or {}, field.path, field.error).fields((), dict.fromkeys(PILES, ()))
    most = len(settings.conditions)
    return {
        name: [ids.write_condition(ids.read_condition(card, settings)) for card in piles[name].items(most)]
        for name in PILES
    }


def bare(options: Options) -> Json:
    """No tile is down. The first seat's reserve is still to be entered, and the others' are unknown."""
    settings = settings_of(options)
    draft = dict(write_position(set_up(settings, fresh_seed())))
    draft["tiles"] = {}
    draft["bag"] = ids.write_counts(settings.tiles, ids.TILES)
    draft["seats"] = [_new_seat(settings) for _seat in range(settings.players)]
    if settings.solo:
        deck = [ids.write_condition(card) for card in range(len(settings.conditions))]
        draft["conditions"] = {"day": [], "night": [], "deck": deck}
    return draft


def _new_seat(settings: Settings) -> Json:
    reserve = [] if settings.solo else [ids.UNKNOWN] * settings.reserve
    return {"bird": None, "reserve": reserve, "cards": {}, "secured": {}, "free_eggs": settings.eggs}


def refit(draft: Json, options: Options) -> Json:
    """Solo has other grids than the game with rivals, so passing from one to the other clears the table."""
    settings, before = settings_of(options), settings_in(draft)
    if settings.solo != before.solo:
        return bare(options)
    seats = [*draft["seats"], *(_new_seat(settings) for _seat in range(settings.players))][: settings.players]
    draft = draft | {"options": write_options(settings), "seats": seats}
    for stack in draft["tiles"].values():
        stack["egg"] = stack["egg"] if stack["egg"] in range(settings.players) else None
    if settings.solo and len(settings.conditions) != len(before.conditions):
        draft["conditions"] = bare(options)["conditions"]
    if settings.tiles != before.tiles:
        derived_counts.refill_bag(draft)
    derived_counts.count_free_eggs(draft)
    return draft


def dealt_in(position: Json) -> Json:
    table, rng = read.read_position(Field(position, "", BadPosition)), seeded(fresh_seed(), "unknown tiles")
    for seat in table.seats:
        deal_unknown(table, seat, rng)
    return dict(write_position(table))


def founding_cells(draft: Json) -> list[str]:
    """The empty cells of the first hexagon, on an islet that is still smaller than one."""
    prefixes = [f"{islet}:" for islet in ids.ISLETS] if "conditions" in draft else [""]
    small = [
        prefix
        for prefix in prefixes
        if sum(name.startswith(prefix) for name in draft["tiles"]) < len(HEXAGON)
    ]
    return [
        name for prefix in small for x, y in HEXAGON if (name := f"{prefix}{x},{y}") not in draft["tiles"]
    ]


def charted(draft: Json) -> Json:
    """The draft with a stand-in on each founding cell, so that the drawing has room for it."""
    stand_in = {"tile": ids.TILES[0], "height": 0, "egg": None}
    return draft | {"tiles": dict.fromkeys(founding_cells(draft), stand_in) | draft["tiles"]}


def scene(draft: Json) -> Scene:
    drawn, hidden = art.scene(charted(draft)), {f"tile:{name}" for name in founding_cells(draft)}
    return Scene(drawn.bounds, [sprite for sprite in drawn.sprites if sprite.key not in hidden])

"""Puts Survive's facts into words."""

from collections.abc import Callable

from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.language import N_, _, capitalised, ngettext, seat_name, voice
from skerry.games.survive.rules.pieces import PAWN_NAMES
from skerry.games.survive.text import names
from skerry.games.survive.text.names import a_figure, a_pawn, some_pawns, the_figure, the_pawn

# Where the wording depends on it, each entry has the sentence with notation and the one without.
_PAWN_MOVES = {
    "walk": (N_("{pawn} walked from {source} to {target}."), N_("{pawn} walked to another tile.")),
    "board": (N_("{pawn} boarded the boat at {target}."), N_("{pawn} boarded a boat.")),
    "swim": (N_("{pawn} is now swimming at {target}."), N_("{pawn} swam.")),
    "rescue": (N_("{pawn} landed in safety from {source}."), N_("{pawn} landed in safety.")),
}
# A red pawn may come from a tile or out of the water, and the fact does not say which.
_RED_WALK = (N_("{pawn} went from {source} onto the tile at {target}."), N_("{pawn} stepped onto a tile."))
_DRAGS = {
    "walk": N_("{leader} brought {pawn} along."),
    "board": N_("{leader} brought {pawn} aboard."),
    "swim": N_("{leader} towed {pawn} along."),
    "rescue": N_("{leader} brought {pawn} to safety."),
}
_DEATHS = {
    "serpent": N_("{pawn} was devoured by the sea serpent."),
    "shark": N_("{pawn} was eaten by the shark."),
    "squid": N_("{pawn} was dragged under by the squid."),
    "whirlpool": N_("{pawn} was swallowed by the whirlpool."),
    "volcano": N_("{pawn} died in the eruption."),
    "building": N_("{pawn} died building the boat."),
    "time": N_("{pawn} was still on the board when turn 100 ended, and died."),
}
_BACKS = {
    "shark": N_("Under the tile was a shark."),
    "whale": N_("Under the tile was a whale, which brings a squid."),
    "boat": N_("Under the tile was a boat."),
    "whirlpool": N_("Under the tile was a whirlpool."),
    "volcano": N_("Under the tile was the volcano!"),
    "dolphin": N_("Under the tile was a dolphin. It swims there, and {name} keeps the tile."),
}
_PREY = {
    "water": N_("the nearest swimmer"),
    "boat": N_("the nearest boat"),
    "tile": N_("the nearest pawn ashore"),
}
_STAGES = {
    2: N_("The last beach is gone: from now on the island also rolls a red die."),
    3: N_("No beach or forest is left: from now on the island rolls both red dice."),
}


def _either(with_notation: str, without: str, **fields: object) -> str:
    return _(with_notation if voice().notation else without, **fields)


def _pawn_move(kind: str, data: Json) -> str:
    if data["leader"] != data["pawn"]:
        return _(_DRAGS[kind], leader=the_pawn(data["leader"]), pawn=a_pawn(data["pawn"]))
    sentences = _RED_WALK if kind == "walk" and data["pawn"].startswith("r") else _PAWN_MOVES[kind]
    return _either(*sentences, pawn=a_pawn(data["pawn"]), source=data["from"], target=data["to"])


def _sail(data: Json) -> str:
    hexes = {"source": data["from"], "target": data["to"]}
    if not data["crew"]:
        return _either(
            N_("An empty boat drifted from {source} to {target}."), N_("An empty boat drifted on."), **hexes
        )
    return _either(
        N_("A boat sailed from {source} to {target} with {crew} aboard."),
        N_("A boat sailed on with {crew} aboard."),
        crew=some_pawns(data["crew"]),
        **hexes,
    )


def _ride(data: Json) -> str:
    hexes = {"source": data["from"], "target": data["to"]}
    if not data["rider"]:
        return _either(N_("A dolphin swam from {source} to {target}."), N_("A dolphin swam on."), **hexes)
    return _either(
        N_("{pawn} rode a dolphin from {source} to {target}."),
        N_("{pawn} rode a dolphin."),
        pawn=a_pawn(data["rider"]),
        **hexes,
    )


def _value(data: Json) -> str:
    points = names.points(data["value"])
    if data["at"] == "saved":
        return _("{pawn}, saved, is worth {points}.", pawn=a_pawn(data["pawn"]), points=points)
    if data["at"] == "dead":
        return _("{pawn}, dead, was worth {points}.", pawn=a_pawn(data["pawn"]), points=points)
    return _("{pawn} is worth {points}.", pawn=the_pawn(data["pawn"]), points=points)


def _play(data: Json) -> str:
    fields = {"name": seat_name(data["seat"]), "tile": names.back(data["tile"])}
    if data["holder"] == data["seat"]:
        return _("{name} played the tile “{tile}”.", **fields)
    return _("{name} played the tile “{tile}”, lent by {holder}.", holder=seat_name(data["holder"]), **fields)


def _roll(data: Json) -> str:
    if not data["power"]:
        return _("The island rolled a D, and with no extra action it rests.")
    if not data["extra"]:
        return _("The island rolled a {face}: its power is {power}.", face=data["face"], power=data["power"])
    return ngettext(
        "The island rolled a {face}: with {n} extra action, its power is {power}.",
        "The island rolled a {face}: with {n} extra actions, its power is {power}.",
        data["extra"],
        face=data["face"],
        power=data["power"],
    )


def _sink(data: Json) -> str:
    terrain = data["terrain"]
    tile = names.the_tile(terrain, data["hex"]) if voice().notation else names.a_tile(terrain)
    if not data["pawns"]:
        return _("{tile} sank.", tile=tile)
    return _("{tile} sank, leaving {pawns} in the water.", tile=tile, pawns=some_pawns(data["pawns"]))


def _back(data: Json) -> str:
    sentence = _BACKS.get(data["back"], N_("The tile goes to {name}'s hand: “{tile}”."))
    return _(sentence, name=seat_name(data["seat"]), tile=names.back(data["back"]))


def _creature(data: Json) -> str:
    sentence = N_("The red die shows {figure}.") if data["die"] else N_("The blue die shows {figure}.")
    return _(sentence, figure=a_figure(data["face"]))


def _hunt(data: Json) -> str:
    creature = the_figure(data["creature"], data["from"])
    if not data["route"]:
        return _("{creature} stayed where it was, with prey in reach.", creature=creature)
    fields = {"creature": creature, "hexes": names.hexes(len(data["route"])), "prey": _(_PREY[data["prey"]])}
    fields["target"] = data["route"][-1]
    if data["short"]:
        return _either(
            N_("{creature} swam {hexes} towards {prey}, as far as {target}."),
            N_("{creature} swam {hexes} towards {prey}."),
            **fields,
        )
    return _either(
        N_("{creature} swam {hexes} to {prey}, at {target}."),
        N_("{creature} swam {hexes} to {prey}."),
        **fields,
    )


def _wreck(data: Json) -> str:
    fields = {"cause": the_figure(data["cause"]), "boat": the_figure("boat", data["hex"])}
    if data["cause"] == "whale" and data["crew"]:
        return _(
            "{cause} wrecked {boat}, leaving {pawns} in the water.", pawns=some_pawns(data["crew"]), **fields
        )
    return _("{cause} destroyed {boat}.", **fields)


def outcome(saved: int, dead: int, *, to_a_player: bool = False) -> str:
    """S34: the players win if the saved are worth more than the dead. A tie is no win."""
    if saved > dead and to_a_player:
        return _("The saved are worth {saved} and the dead {dead}: you win!", saved=saved, dead=dead)
    if saved > dead:
        return _("The saved are worth {saved} and the dead {dead}: the game is won!", saved=saved, dead=dead)
    if saved == dead:
        return _("The saved and the dead are both worth {saved}, and a tie is no win.", saved=saved)
    return _("The saved are worth {saved} and the dead {dead}: the island wins.", saved=saved, dead=dead)


_SENTENCES: dict[str, Callable[[Json], str]] = {
    "boat": lambda d: _either(N_("A boat was moored at {hex}."), N_("A boat was moored."), hex=d["hex"]),
    "sail": _sail,
    "ride": _ride,
    "flip": lambda d: _("{pawn} was turned over.", pawn=a_pawn(d["pawn"])),
    "value": _value,
    "build": lambda d: _("Work on a boat began in {tile}.", tile=names.the_tile("forest", d["hex"])),
    "builder": lambda d: _(
        "{pawn} joined the builders, who make {total} of {cost}.",
        pawn=a_pawn(d["pawn"]),
        total=d["total"],
        cost=d["cost"],
    ),
    "launch": lambda d: _either(
        N_("A boat was launched at {hex}."), N_("A boat was launched."), hex=d["hex"]
    ),
    "play": _play,
    "banish": lambda d: _either(
        N_("{creature} went off to {target}."),
        N_("{creature} went off to empty sea."),
        creature=the_figure(d["creature"], d["from"]),
        target=d["to"],
    ),
    "extra": lambda d: _("Extra action {count}: the island's power rises by 1.", count=d["count"]),
    "end": lambda d: _("{name} is done. Now the island plays.", name=seat_name(d["seat"])),
    "decline": lambda d: _("{name} let the chance go.", name=seat_name(d["seat"])),
    "roll": _roll,
    "sink": _sink,
    "stage": lambda d: _(_STAGES[d["stage"]]),
    "back": _back,
    "whirlpool": lambda d: _(
        "{whirlpool} swallows all that enters it or the sea beside it.",
        whirlpool=the_figure("whirlpool", d["hex"]),
    ),
    "squid": lambda d: _either(
        N_("A squid surfaced at {hex}."), N_("A squid surfaced by the shore."), hex=d["hex"]
    ),
    "no-squid": lambda d: _("No squid appears: there is no safe sea beside a tile."),
    "no-boat": lambda d: _("No boat is launched: all twelve are on the board."),
    "creature": _creature,
    "hunt": _hunt,
    "no-hunter": lambda d: _("None is on the board, so nothing moves."),
    "no-prey": lambda d: _(
        "{creature} has no way to any prey, and stays put.", creature=the_figure(d["creature"], d["hex"])
    ),
    "repel": lambda d: _(
        "{creature} fled for good, before it could strike.", creature=the_figure(d["creature"], d["hex"])
    ),
    "shield": lambda d: _(
        "{creature} could not get past a dolphin to {pawns}.",
        pawns=some_pawns(d["pawns"]),
        creature=the_figure(d["creature"], d["hex"]),
    ),
    "wreck": _wreck,
    "death": lambda d: _(_DEATHS[d["cause"]], pawn=a_pawn(d["pawn"])),
    "lost": lambda d: _("{figure} vanished into the whirlpool.", figure=the_figure(d["figure"], d["hex"])),
    "turn": lambda d: _("Turn {turn}: {name} to play.", turn=d["turn"], name=seat_name(d["seat"])),
    "count": lambda d: _("No pawn is left on the board. It is time for the count."),
    "over": lambda d: outcome(d["saved"], d["dead"]),
}


def words(fact: Fact) -> str:
    kind, data = fact.kind, fact.data
    sentence = _pawn_move(kind, data) if kind in _PAWN_MOVES else _SENTENCES[kind](data)
    return sentence if sentence[:2] in PAWN_NAMES and voice().notation else capitalised(sentence)

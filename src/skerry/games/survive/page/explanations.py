"""What each thing on the table is and does."""

from collections import Counter
from itertools import starmap

from skerry.core.language import N_, _
from skerry.core.native.bits import has, listed
from skerry.games.survive.foresight.threats import next_to_sink, threats, volcano_lurks
from skerry.games.survive.format.options import settings_of
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page.captions import counted, pawn_title
from skerry.games.survive.rules.board import NUMBERS, is_landing
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.pieces import (
    FIGURE_NAMES,
    MOUNTAIN,
    PAWN_NAMES,
    REDS,
    TERRAIN_NAMES,
    colour_of,
)
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text import names

COLOURS = (
    N_("A blue sailor swims as often as you have actions, and tows one pawn at each stroke."),
    N_("A green explorer crosses two tiles in one action, and brings one pawn from a tile or a boat."),
    N_("A red specialist can climb back ashore and build boats, and tows one pawn when swimming."),
    N_("A yellow porter brings any number of pawns along from a tile or a boat."),
)
_POWERLESS = N_("In this game its colour has no power: it moves one hex at a time, and brings nobody.")
_STILL_BUILDS = N_("A boat still needs a red pawn among its builders.")
_BLIND_SQUID = N_("In this game, where it finds a crew, it takes one of them by chance.")
FIGURES = {
    "serpent": N_("A sea serpent destroys boats and kills their crews, and swimmers too."),
    "shark": N_("A shark kills swimmers. Boats are safe from it."),
    "whale": N_("A whale wrecks boats, and leaves their crews swimming."),
    "squid": N_("When a die shows it, a squid takes one pawn from a boat or from the shore."),
    "dolphin": N_("A dolphin shields one swimmer, and can carry one two hexes for an action."),
    "boat": N_("A boat has three seats, and sails one hex for an action, with a crew or without."),
}
BACKS = {
    "shark": N_("A shark appears where the tile sank."),
    "whale": N_("A whale appears where the tile sank, and a squid by the shore."),
    "boat": N_("A boat appears where the tile sank, and up to three swimmers board it."),
    "whirlpool": N_("A whirlpool swallows all that enters its hex or the sea beside it."),
    "volcano": N_("The volcano kills every pawn still on the board, and the game ends."),
    "dolphin": N_("Dolphin: ride one dolphin up to three hexes for free."),
    "wind": N_("Wind: sail three hexes for free, shared among any boats."),
    "move-serpent": N_("Send a sea serpent to any empty sea hex."),
    "move-shark": N_("Send a shark to any empty sea hex."),
    "move-whale": N_("Send a whale to any empty sea hex."),
    "repel-shark": N_(
        "When a shark is about to strike in the island's phase, you may drive it off for good."
    ),
    "repel-whale": N_(
        "When a whale is about to strike in the island's phase, you may drive it off for good."
    ),
}
_TERRAINS = {
    "beach": N_("Beaches sink first."),
    "forest": N_("Forests sink after the beaches. Boats can be built in them."),
    "mountain": N_("Mountains sink last."),
}
_PANEL = {
    "safe": N_("A safe island. Pawns land on it from the two hexes with an anchor, for an action."),
    "actions": N_(
        "The actions of this turn. Once they are spent, each extra one adds 1 to the island's power."
    ),
    "stage": N_(
        "The dice that choose which creatures hunt: a blue one, a red one too once the beaches are gone, "
        "and another after the forests. In the island's phase, the number beside them is its power."
    ),
    "tiles": N_(
        "Each turn, as many tiles sink as the island's power: beaches first, then forests, then mountains. "
        "A blue arrow marks those that can go next."
    ),
    "score": N_(
        "What the saved and the dead are worth. With “≈” it is an estimate, as some are still face down. "
        "You win if the saved are worth more."
    ),
}


def explain(view: View, tap: str) -> str:
    kind, _colon, name = tap.partition(":")
    if kind == "hex" and name in NUMBERS:
        return " ".join(_hex(sample_state(view), name))
    if kind in ("tile", "back") and name in BACKS:
        calm = name == "volcano" and view["options"]["volcano"] == "whirlpool"
        return _(BACKS["whirlpool" if calm else name])
    if kind == "pawn" and name in PAWN_NAMES:
        return _power(settings_of(view["options"]), PAWN_NAMES.index(name))
    if kind in _PANEL:
        return _(_PANEL[kind])
    return _figure(settings_of(view["options"]), tap) if tap in FIGURES else ""


def _power(settings: Settings, pawn: int) -> str:
    if has(settings.empowered, pawn):
        return _(COLOURS[colour_of(pawn)])
    return f"{_(_POWERLESS)} {_(_STILL_BUILDS)}" if has(REDS, pawn) else _(_POWERLESS)


def _figure(settings: Settings, kind: str) -> str:
    blind = kind == "squid" and settings.blind_squid
    return f"{_(FIGURES[kind])} {_(_BLIND_SQUID)}" if blind else _(FIGURES[kind])


def _hex(table: Survive, name: str) -> list[str]:
    hex = NUMBERS[name]
    pawns = listed(table.crowds[hex])
    colours = sorted({colour_of(pawn) for pawn in pawns})
    sentences = [
        _figure(table.settings, kind) for figure, kind in enumerate(FIGURE_NAMES) if table.count(figure, hex)
    ]
    if len(colours) == 1:
        sentences.append(_power(table.settings, pawns[0]))
    if len(pawns) > 1:
        titles = Counter(pawn_title(pawn, table.values[pawn]).lower() for pawn in pawns)
        sentences.append(_("Here: {pawns}.", pawns="; ".join(starmap(counted, titles.items()))))
    return [*sentences, *_dangers(table, name), *_ground(table, hex, bare=not sentences)]


def _dangers(table: Survive, name: str) -> list[str]:
    sentences = []
    for creature, way in threats(table):
        fields = {"creature": names.a_figure(creature), "power": max(len(way) - 1, 1)}
        if way[0] == name:
            sentences.append(_("If a die shows it, it strikes at power {power} or more.", **fields))
        elif way[-1] == name:
            sentences.append(_("At power {power} or more, {creature} can get here.", **fields))
    return sentences


def _ground(table: Survive, hex: int, *, bare: bool) -> list[str]:
    if table.is_tile(hex):
        terrain = _(_TERRAINS[TERRAIN_NAMES[table.terrain(hex)]])
        sentences = [terrain]
        if table.terrain(hex) == MOUNTAIN and volcano_lurks(table):
            sentences.append(_("The volcano may be under this one."))
        if hex in next_to_sink(table):
            sentences.append(_("This tile can be the next to sink."))
        return sentences
    if table.by_whirlpool(hex):
        return [_(BACKS["whirlpool"])]
    if is_landing(hex):
        return [_("From this hex, a pawn can land on the safe island.")]
    return [_("Open sea.")] if bare else []

"""What Survive's pieces and places are called, in the current voice.

With notation they are told apart by id and hex; without it, by colour and kind.
"""

from skerry.core.language import N_, _, all_of, ngettext, voice

_A_PAWN = {
    "b": N_("a blue sailor"),
    "g": N_("a green explorer"),
    "r": N_("a red specialist"),
    "y": N_("a yellow porter"),
}
_THE_PAWN = {
    "b": N_("the blue sailor"),
    "g": N_("the green explorer"),
    "r": N_("the red specialist"),
    "y": N_("the yellow porter"),
}
_THE_FIGURE = {
    "serpent": N_("the sea serpent"),
    "shark": N_("the shark"),
    "whale": N_("the whale"),
    "squid": N_("the squid"),
    "dolphin": N_("the dolphin"),
    "boat": N_("the boat"),
    "whirlpool": N_("the whirlpool"),
}
_A_FIGURE = {
    "serpent": N_("a sea serpent"),
    "shark": N_("a shark"),
    "whale": N_("a whale"),
    "squid": N_("a squid"),
    "dolphin": N_("a dolphin"),
    "boat": N_("a boat"),
    "whirlpool": N_("a whirlpool"),
}
_THE_TILE = {"beach": N_("the beach"), "forest": N_("the forest"), "mountain": N_("the mountain")}
_A_TILE = {"beach": N_("a beach"), "forest": N_("a forest"), "mountain": N_("a mountain")}
_BACKS = {
    "shark": N_("Shark"),
    "whale": N_("Whale"),
    "boat": N_("Boat"),
    "whirlpool": N_("Whirlpool"),
    "volcano": N_("Volcano"),
    "dolphin": N_("Dolphin"),
    "wind": N_("Wind"),
    "move-serpent": N_("Move a serpent"),
    "move-shark": N_("Move a shark"),
    "move-whale": N_("Move a whale"),
    "repel-shark": N_("Repel a shark"),
    "repel-whale": N_("Repel a whale"),
}


def a_pawn(pawn: str) -> str:
    """Such as `b3`, or `a blue sailor`."""
    return pawn if voice().notation else _(_A_PAWN[pawn[0]])


def the_pawn(pawn: str) -> str:
    return pawn if voice().notation else _(_THE_PAWN[pawn[0]])


def some_pawns(pawns: list[str]) -> str:
    if len(pawns) == 1 or voice().notation:
        return all_of([a_pawn(pawn) for pawn in pawns])
    return ngettext("{n} pawn", "{n} pawns", len(pawns))


def a_figure(figure: str) -> str:
    return _(_A_FIGURE[figure])


def the_figure(figure: str, hex: str | None = None) -> str:
    """Such as `the shark at E3`, or `the shark`."""
    return _located(_(_THE_FIGURE[figure]), hex)


def a_tile(terrain: str) -> str:
    return _(_A_TILE[terrain])


def the_tile(terrain: str, hex: str | None = None) -> str:
    return _located(_(_THE_TILE[terrain]), hex)


def the_hex(hex: str) -> str:
    return hex if voice().notation else _("that hex")


def back(name: str) -> str:
    """A tile's back, as a title."""
    return _(_BACKS[name])


def hexes(count: int) -> str:
    return ngettext("{n} hex", "{n} hexes", count)


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def actions(ordinary: int, extra: int) -> str:
    """Such as `2 actions`, or `3 actions, 1 extra: power +1`."""
    if not extra:
        return ngettext("{n} action", "{n} actions", ordinary) if ordinary else _("free")
    if not ordinary:
        return ngettext("{n} extra action: power +{n}", "{n} extra actions: power +{n}", extra)
    return _("{cost} actions, {extra} extra: power +{extra}", cost=ordinary + extra, extra=extra)


def _located(thing: str, hex: str | None) -> str:
    return _("{thing} at {hex}", thing=thing, hex=hex) if hex and voice().notation else thing

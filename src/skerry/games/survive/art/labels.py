"""What a screen reader calls the things on Survive's board. It hears words, never ids."""

from dataclasses import replace

from skerry.core.language import N_, _, capitalised, speaking, voice
from skerry.games.survive.rules import board
from skerry.games.survive.text import names

_POSES = {"pawn": N_("{pawn} on land"), "crew": N_("{pawn} aboard"), "swimmer": N_("{pawn} in the water")}
_WATERS = {"sea": N_("open water"), "landing": N_("a landing place"), "zone": N_("the pull of a whirlpool")}
_HAVENS = {
    "NW": N_("Safe island to the north-west"),
    "NE": N_("Safe island to the north-east"),
    "SW": N_("Safe island to the south-west"),
    "SE": N_("Safe island to the south-east"),
}


def pawn(name: str, pose: str, value: int | None) -> str:
    with speaking(replace(voice(), notation=False)):
        label = capitalised(_(_POSES[pose], pawn=names.a_pawn(name)))
    return label if value is None else _("{pawn}, worth {value}", pawn=label, value=value)


def figure(kind: str) -> str:
    return capitalised(names.a_figure(kind))


def ground(name: str, kind: str) -> str:
    """`kind` is a terrain, `whirlpool`, or one of the waters."""
    if kind in _WATERS:
        what = _(_WATERS[kind])
    else:
        what = names.a_figure(kind) if kind == "whirlpool" else names.a_tile(kind)
    row = board.COORDINATES[board.NUMBERS[name]][1] + 1
    return capitalised(_("{ground}, row {row}, place {place}", ground=what, row=row, place=name[1:]))


def haven(corner: str) -> str:
    return _(_HAVENS[corner])

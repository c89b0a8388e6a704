"""What stands beside the board. The larger parts are cached by what they show, and by the voice."""

from collections import Counter
from functools import lru_cache
from html import escape

from skerry.core.contracts.presenter import Panel
from skerry.core.io.fields import Json
from skerry.core.language import N_, Voice, _, ngettext, voice
from skerry.games.survive.format.read import sample_state
from skerry.games.survive.page.captions import tile_title
from skerry.games.survive.page.known_score import Pile, pile
from skerry.games.survive.page.pictures import pawn_picture, sign
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    BEACH,
    DEAD,
    NO_TILE,
    SAVED,
    TERRAIN_NAMES,
)
from skerry.games.survive.rules.sinking import stage, terrain_due
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text import names

PILES = {"saved": N_("Saved"), "dead": N_("Dead")}
_TERRAINS = {"beach": N_("Beaches"), "forest": N_("Forests"), "mountain": N_("Mountains")}
_STAGE_DICE = ("die-blue-shark", "die-red-serpent", "die-red-whale")
MOST_PIPS = 4
_remembered = lru_cache(maxsize=2048)


def panel(view: Json) -> Panel:
    table, spoken = sample_state(view), voice()
    saved, dead = pile(table, SAVED), pile(table, DEAD)
    tiles = dict(zip(TERRAIN_NAMES[BEACH:], list(table.tiles_left)[BEACH:], strict=True))
    status = _actions(table) + _stage(stage(table), table.power, spoken) + _tiles(table)
    status += _score("saved", saved, spoken) + _score("dead", dead, spoken)
    island = "".join(
        _terrain(terrain, left, tuple(view["backs"][terrain].items()), spoken)
        for terrain, left in tiles.items()
    )
    piles = _pile("saved", saved, spoken) + _pile("dead", dead, spoken)
    heading = _("Turn {turn}: left to sink", turn=table.turn)
    island = f'<div class="stack survive-island"><h2 class="caption">{heading}</h2>{island}</div>'
    return Panel(
        status=f'<div class="survive-status">{status}</div>',
        hand=_hands(table, view["hands"]),
        details=f'<div class="stack">{piles}{island}</div>',
    )


def _gauge(tap: str, caption: str, reading: str, spoken: str) -> str:
    """One part of the status line: pictures for the eye, and a sentence for the ear."""
    return (
        f'<div class="survive-gauge" data-tap="{tap}"><span class="sr-only">{spoken}</span>'
        f'<span class="caption" aria-hidden="true">{caption}</span>'
        f'<span class="reading" aria-hidden="true">{reading}</span></div>'
    )


def _actions(table: Survive) -> str:
    allowed, used, extra = table.settings.actions, table.actions_used, table.extra_used
    left = allowed - used
    pips = sign("pip") * left + sign("pip-spent") * used if left and allowed <= MOST_PIPS else ""
    if left and not pips:
        pips = f"{sign('pip')}<b>{left}</b>"
    spoken = ngettext("{n} action left.", "{n} actions left.", left)
    if extra or not left:
        most = table.settings.extra_actions
        pips += sign("pip-extra") if not left else ""
        pips += f'<b class="{"bad" if extra else "muted"}">+{extra}</b><small class="muted">/{most}</small>'
        spoken += " " + _("Extra actions taken: {extra} of {most}.", extra=extra, most=most)
    return _gauge("actions", _("Actions"), pips, spoken)


@_remembered
def _stage(number: int, power: int, _voice: Voice) -> str:
    title = _("Stage {number}", number=number)
    dice = "".join(map(sign, _STAGE_DICE[:number]))
    if not power:
        return _gauge("stage", title, dice, f"{title}.")
    force = _("Power {power}", power=power)
    return _gauge("stage", _("Power"), f'<b class="survive-power">{power}</b>{dice}', f"{title}. {force}.")


def _tiles(table: Survive) -> str:
    """How many are left of the terrain that sinks next."""
    due = terrain_due(table)
    if due == NO_TILE:
        return ""
    terrain, left = TERRAIN_NAMES[due], table.tiles_left[due]
    caption = _(_TERRAINS[terrain])
    return _gauge("tiles", caption, f"{sign(terrain)}<b>{left}</b>", f"{caption}: {left}.")


@_remembered
def _score(kind: str, pawns: Pile, _voice: Voice) -> str:
    worth = f"≈{pawns.estimate}" if pawns.face_down else pawns.points
    caption = _(PILES[kind])
    return _gauge(f"score:{kind}", caption, f"{sign(kind)}<b>{worth}</b>", f"{caption}: {_worth(pawns)}.")


def _worth(pawns: Pile) -> str:
    points = names.points(pawns.points)
    if not pawns.face_down:
        return points
    if not pawns.points:
        return ngettext("{n} pawn face down", "{n} pawns face down", pawns.face_down)
    return ngettext(
        "{points} and {n} pawn face down", "{points} and {n} pawns face down", pawns.face_down, points=points
    )


@_remembered
def _pile(kind: str, pawns: Pile, _voice: Voice) -> str:
    if not pawns.pawns:
        return ""
    row = "".join(pawn_picture(*pawn) for pawn in sorted(pawns.pawns, key=lambda pawn: -pawn[1]))
    heading = f'<h2 class="caption">{_(PILES[kind])}: {_worth(pawns)}</h2>'
    return f'{heading}<div class="survive-pile {kind}">{row}</div>'


@_remembered
def _terrain(terrain: str, left: int, backs: tuple[tuple[str, int], ...], _voice: Voice) -> str:
    """The tiles left of one terrain, and what may be under them."""
    if not left:
        return ""
    under = "".join(
        f'<span data-tap="back:{back}">{sign(f"back-{back}")}<span class="sr-only">{names.back(back)}</span>'
        f"<small>{count}</small></span>"
        for back, count in backs
    )
    title = _("{terrain}: {left}. What they may hide:", terrain=_(_TERRAINS[terrain]), left=left)
    return f'<div class="well survive-terrain"><p>{sign(terrain)} {title}</p><div>{under}</div></div>'


def _hands(table: Survive, hands: list[list[str]]) -> str:
    copies = Counter(name for hand in hands for name in hand)
    tiles = "".join(_tile(table, name, copies[name]) for name in sorted(copies))
    return f'<div class="survive-hand">{tiles}</div>' if tiles else ""


def _tile(table: Survive, name: str, copies: int) -> str:
    """Where there is no room for its caption, a number on its picture counts the copies."""
    title, holders = tile_title(table, BACK_NAMES.index(name))
    caption = f'<span>{title} <small class="muted">{escape(holders)}</small></span>'
    named = f'data-tap="tile:{name}" data-copies="{copies}"'
    return f'<div class="survive-tile" {named}>{sign(f"back-{name}")}{caption}</div>'

"""What stands beside the board. The larger parts are cached by what they show, and by the voice."""

from collections import Counter

from markupsafe import Markup

from skerry.core.contracts.presenter import Panel
from skerry.core.kit.caches import drawing_cache
from skerry.core.language import N_, Voice, _, ngettext, voice
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page.captions import tile_title
from skerry.games.survive.page.known_score import Pile, pile
from skerry.games.survive.page.pictures import pawn_picture, sign
from skerry.games.survive.rules.pieces import BACK_NAMES, BEACH, DEAD, NO_TILE, SAVED, TERRAIN_NAMES
from skerry.games.survive.rules.sinking import stage, terrain_due
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text import names

PILES = {"saved": N_("Saved"), "dead": N_("Dead")}
_TERRAINS = {"beach": N_("Beaches"), "forest": N_("Forests"), "mountain": N_("Mountains")}
_STAGE_DICE = ("die-blue-shark", "die-red-serpent", "die-red-whale")
MOST_PIPS = 4
_remembered = drawing_cache(maxsize=2048, typed=True)


def panel(view: View) -> Panel:
    table, spoken = sample_state(view), voice()
    saved, dead = pile(table, SAVED), pile(table, DEAD)
    gauges = (
        _actions(
            table.settings.actions, table.actions_used, table.settings.extra_actions, table.extra_used, spoken
        ),
        _stage(stage(table), table.power, spoken),
        _tiles(table),
        _score("saved", saved, spoken),
        _score("dead", dead, spoken),
    )
    island = tuple(
        _terrain(terrain, left, tuple(view["backs"][terrain].items()), spoken)
        for terrain, left in zip(TERRAIN_NAMES[BEACH:], list(table.tiles_left)[BEACH:], strict=True)
    )
    piles = _pile("saved", saved, spoken), _pile("dead", dead, spoken)
    details = _details(piles, _("Turn {turn}: left to sink", turn=table.turn), island)
    return Panel(_row("survive-status", gauges), _hands(table, view["hands"]), details)


@_remembered
def _row(kind: str, parts: tuple[Markup, ...]) -> Markup:
    return Markup('<div class="{}">{}</div>').format(kind, Markup().join(parts))


@drawing_cache(maxsize=512)
def _details(piles: tuple[Markup, ...], heading: str, island: tuple[Markup, ...]) -> Markup:
    html = Markup(
        '<div class="stack">{}<div class="stack survive-island"><h2 class="caption">{}</h2>{}</div></div>'
    )
    return html.format(Markup().join(piles), heading, Markup().join(island))


@_remembered
def _gauge(tap: str, caption: str, reading: str, spoken: str) -> Markup:
    """One part of the status line: pictures for the eye, and a sentence for the ear."""
    return Markup(
        '<div class="survive-gauge" data-tap="{tap}"><span class="sr-only">{spoken}</span>'
        '<span class="caption" aria-hidden="true">{caption}</span>'
        '<span class="reading" aria-hidden="true">{reading}</span></div>'
    ).format(tap=tap, spoken=spoken, caption=caption, reading=reading)


@_remembered
def _reading(symbol: str, number: int | str) -> Markup:
    return Markup("{}<b>{}</b>").format(sign(symbol), number)


@_remembered
def _actions(allowed: int, used: int, most: int, extra: int, _voice: Voice) -> Markup:
    left = allowed - used
    pips = sign("pip") * left + sign("pip-spent") * used if left and allowed <= MOST_PIPS else Markup()
    if left and not pips:
        pips = _reading("pip", left)
    spoken = ngettext("{n} action left.", "{n} actions left.", left)
    if extra or not left:
        pips += sign("pip-extra") if not left else ""
        pips += Markup('<b class="{}">+{}</b><small class="muted">/{}</small>').format(
            "bad" if extra else "muted", extra, most
        )
        spoken += " " + _("Extra actions taken: {extra} of {most}.", extra=extra, most=most)
    return _gauge("actions", _("Actions"), pips, spoken)


@_remembered
def _stage(number: int, power: int, _voice: Voice) -> Markup:
    title = _("Stage {number}", number=number)
    dice = Markup().join(map(sign, _STAGE_DICE[:number]))
    if not power:
        return _gauge("stage", title, dice, f"{title}.")
    force = _("Power {power}", power=power)
    reading = Markup('<b class="survive-power">{}</b>{}').format(power, dice)
    return _gauge("stage", _("Power"), reading, f"{title}. {force}.")


def _tiles(table: Survive) -> Markup:
    """How many are left of the terrain that sinks next."""
    due = terrain_due(table)
    if due == NO_TILE:
        return Markup()
    terrain, left = TERRAIN_NAMES[due], table.tiles_left[due]
    caption = _(_TERRAINS[terrain])
    return _gauge("tiles", caption, _reading(terrain, left), f"{caption}: {left}.")


@_remembered
def _score(kind: str, pawns: Pile, _voice: Voice) -> Markup:
    worth = f"≈{pawns.estimate}" if pawns.face_down else pawns.points
    caption = _(PILES[kind])
    return _gauge(f"score:{kind}", caption, _reading(kind, worth), f"{caption}: {_worth(pawns)}.")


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
def _pile(kind: str, pawns: Pile, _voice: Voice) -> Markup:
    if not pawns.pawns:
        return Markup()
    row = Markup().join(pawn_picture(*pawn) for pawn in sorted(pawns.pawns, key=lambda pawn: -pawn[1]))
    html = Markup('<h2 class="caption">{}: {}</h2><div class="survive-pile {}">{}</div>')
    return html.format(_(PILES[kind]), _worth(pawns), kind, row)


@_remembered
def _terrain(terrain: str, left: int, backs: tuple[tuple[str, int], ...], _voice: Voice) -> Markup:
    """The tiles left of one terrain, and what may be under them."""
    if not left:
        return Markup()
    item = Markup('<span data-tap="back:{}">{}<span class="sr-only">{}</span><small>{}</small></span>')
    under = Markup().join(item.format(back, sign(f"back-{back}"), names.back(back), n) for back, n in backs)
    title = _("{terrain}: {left}. What they may hide:", terrain=_(_TERRAINS[terrain]), left=left)
    html = Markup('<div class="well survive-terrain"><p>{} {}</p><div>{}</div></div>')
    return html.format(sign(terrain), title, under)


def _hands(table: Survive, hands: list[list[str]]) -> Markup:
    copies = Counter(name for hand in hands for name in hand)
    tiles = tuple(
        _tile(name, copies[name], *tile_title(table, BACK_NAMES.index(name))) for name in sorted(copies)
    )
    return _row("survive-hand", tiles) if tiles else Markup()


@_remembered
def _tile(name: str, copies: int, title: str, holders: str) -> Markup:
    """Where there is no room for its caption, a number on its picture counts the copies."""
    return Markup(
        '<div class="survive-tile" data-tap="tile:{name}" data-copies="{copies}">{picture}'
        '<span>{title} <small class="muted">{holders}</small></span></div>'
    ).format(name=name, copies=copies, picture=sign(f"back-{name}"), title=title, holders=holders)

"""How a finished game came out: the count, egg by egg, with the tie-break or the tier."""

from html import escape

from skerry.core.io.fields import Json
from skerry.core.kit.drawing import icon
from skerry.core.language import _, all_of, ngettext, seat_name
from skerry.games.islet.page.explanations import tier_ranges
from skerry.games.islet.page.menus.context import table_of
from skerry.games.islet.text.status import verdict


def ending(view: Json, result: Json) -> str:
    heights, winners = result["heights"], result["winners"]
    order = sorted(range(len(heights)), key=lambda seat: (len(heights[seat]), heights[seat]), reverse=True)
    best = heights[order[0]]
    decider = _deciding_egg([heights[seat] for seat in order], len(winners))
    rows = "".join(
        _row(
            seat,
            heights[seat],
            decider if _level(heights[seat], best, decider) else None,
            won=seat in winners,
        )
        for seat in order
    )
    headline = _headline(result, view["seat"])
    ladder = _ladder(result["tier"]) if result.get("tier") else ""
    return (
        f'<div class="islet-ending">{headline}<ol class="reveal">{rows}</ol>'
        f"{ladder}<p>{escape(verdict(table_of(view)))}</p></div>"
    )


def score(result: Json) -> str:
    eggs = [len(heights) for heights in result["heights"]]
    if len(eggs) > 1:
        return _("Eggs: {counts}", counts="–".join(map(str, eggs)))
    if result["tier"]:
        return ngettext(
            "Tier {tier}, {n} tile left", "Tier {tier}, {n} tiles left", result["bag"], tier=result["tier"]
        )
    return ngettext("{n} egg laid", "{n} eggs laid", eggs[0])


def _headline(result: Json, reader: int | None) -> str:
    """Where it says "you", `data-named` has the words for a screen that several players share."""
    if "tier" in result:
        title = _("Every egg is laid!") if result["tier"] else _("The bag has run out")
        return f"<h2>{title}</h2>"
    names = [seat_name(seat) for seat in result["winners"]]
    named = escape(ngettext("{names} wins!", "{names} share the win!", len(names), names=all_of(names)))
    if result["winners"] == [reader]:
        return f'<h2 data-named="{named}">{_("You win!")}</h2>'
    return f"<h2>{named}</h2>"


def _deciding_egg(ranked: list[list[int]], winners: int) -> int | None:
    """Where the winners' eggs first differ from the runner-up's, if their number is the same."""
    if winners in (0, len(ranked)) or len(ranked[winners]) != len(ranked[0]):
        return None
    return next(rank for rank, height in enumerate(ranked[0]) if height != ranked[winners][rank])


def _level(eggs: list[int], best: list[int], decider: int | None) -> bool:
    """Whether a seat is still in the tie when it comes to the deciding egg."""
    return len(eggs) == len(best) and eggs[:decider] == best[:decider]


def _row(seat: int, heights: list[int], decider: int | None, *, won: bool) -> str:
    picture = icon(f"islet-egg-{seat}", _("An egg at height"))
    eggs = "".join(
        f'<span class="islet-laid{" islet-decider" if rank == decider else ""}">'
        f"{picture}<small>{height}</small></span>"
        for rank, height in enumerate(heights)
    )
    return (
        f'<li class="{"islet-winner" if won else ""}">{icon(f"islet-bird-{seat}")}'
        f'<b>{escape(seat_name(seat))}</b><span class="figure">{len(heights)}</span>'
        f'<span class="islet-clutch reveal">{eggs}</span></li>'
    )


def _ladder(earned: int) -> str:
    rungs = ""
    for tier, tiles in enumerate(tier_ranges(), 1):
        name, current = _("Tier {tier}", tier=tier), "true" if tier == earned else "false"
        rungs += f'<li aria-current="{current}"><b>{name}</b><small>{icon("islet-bag")}{tiles}</small></li>'
    return f'<ol class="islet-ladder">{rungs}</ol>'

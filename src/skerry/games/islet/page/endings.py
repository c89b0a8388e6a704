"""How a finished game came out: the count, egg by egg, with the tie-break or the tier."""

from markupsafe import Markup

from skerry.core.io.fields import Json
from skerry.core.kit.drawing import icon
from skerry.core.language import _, all_of, ngettext, seat_name
from skerry.games.islet.format.view import View
from skerry.games.islet.page.explanations import tier_ranges
from skerry.games.islet.page.menus.context import table_of
from skerry.games.islet.text.status import verdict


def ending(view: View, result: Json) -> Markup:
    heights, winners = result["heights"], result["winners"]
    order = sorted(range(len(heights)), key=lambda seat: (len(heights[seat]), heights[seat]), reverse=True)
    best = heights[order[0]]
    decider = _deciding_egg([heights[seat] for seat in order], len(winners))
    rows = Markup().join(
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
    html = Markup('<div class="islet-ending">{}<ol class="reveal">{}</ol>{}<p>{}</p></div>')
    return html.format(headline, rows, ladder, verdict(table_of(view)))


def score(result: Json) -> str:
    eggs = [len(heights) for heights in result["heights"]]
    if len(eggs) > 1:
        return _("Eggs: {counts}", counts="–".join(map(str, eggs)))
    if result["tier"]:
        return ngettext(
            "Tier {tier}, {n} tile left", "Tier {tier}, {n} tiles left", result["bag"], tier=result["tier"]
        )
    return ngettext("{n} egg laid", "{n} eggs laid", eggs[0])


def _headline(result: Json, reader: int | None) -> Markup:
    """Where it says "you", `data-named` has the words for a screen that several players share."""
    if "tier" in result:
        title = _("Every egg is laid!") if result["tier"] else _("The bag has run out")
        return Markup("<h2>{}</h2>").format(title)
    names = [seat_name(seat) for seat in result["winners"]]
    named = ngettext("{names} wins!", "{names} share the win!", len(names), names=all_of(names))
    if result["winners"] == [reader]:
        return Markup('<h2 data-named="{}">{}</h2>').format(named, _("You win!"))
    return Markup("<h2>{}</h2>").format(named)


def _deciding_egg(ranked: list[list[int]], winners: int) -> int | None:
    """Where the winners' eggs first differ from the runner-up's, if their number is the same."""
    if winners in (0, len(ranked)) or len(ranked[winners]) != len(ranked[0]):
        return None
    return next(rank for rank, height in enumerate(ranked[0]) if height != ranked[winners][rank])


def _level(eggs: list[int], best: list[int], decider: int | None) -> bool:
    """Whether a seat is still in the tie when it comes to the deciding egg."""
    return len(eggs) == len(best) and eggs[:decider] == best[:decider]


def _row(seat: int, heights: list[int], decider: int | None, *, won: bool) -> Markup:
    picture = icon(f"islet-egg-{seat}", _("An egg at height"))
    egg = Markup('<span class="islet-laid{}">{}<small>{}</small></span>')
    eggs = Markup().join(
        egg.format(" islet-decider" * (rank == decider), picture, height)
        for rank, height in enumerate(heights)
    )
    html = Markup(
        '<li class="{}">{}<b>{}</b><span class="figure">{}</span>'
        '<span class="islet-clutch reveal">{}</span></li>'
    )
    return html.format("islet-winner" * won, icon(f"islet-bird-{seat}"), seat_name(seat), len(heights), eggs)


def _ladder(earned: int) -> Markup:
    rung, rungs = Markup('<li aria-current="{}"><b>{}</b><small>{}{}</small></li>'), Markup()
    for tier, tiles in enumerate(tier_ranges(), 1):
        current = "true" if tier == earned else "false"
        rungs += rung.format(current, _("Tier {tier}", tier=tier), icon("islet-bag"), tiles)
    return Markup('<ol class="islet-ladder">{}</ol>').format(rungs)

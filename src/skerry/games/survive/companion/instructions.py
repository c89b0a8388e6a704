"""Turns what the rules tell into what to do on the real board, and why."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import cast

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.companion import Entered, Instruction
from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import figure, group, use
from skerry.core.language import N_, _, all_of, ngettext
from skerry.games.survive.art import centre, pawn_svg
from skerry.games.survive.format.ids import FigureKey
from skerry.games.survive.format.view import View
from skerry.games.survive.page import marks
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.text import names
from skerry.games.survive.text.events import words

_CAUSES = {
    "serpent": N_("A sea serpent destroys the boat in its hex, and kills all whom no dolphin shields."),
    "shark": N_("A shark kills the swimmers in its hex whom no dolphin shields."),
    "whale": N_("A whale destroys the boat in its hex. Any crew stay there, swimming."),
    "squid": N_("A squid takes one pawn from its boat or from a tile beside it."),
    "whirlpool": N_("A whirlpool swallows all that is in it or in the sea beside it."),
    "volcano": N_("The volcano has erupted."),
    "building": N_("Builders die. Take off their forest too, and don't look at its back."),
    "time": N_("Turn 100 is over."),
}
_EVERYWHERE = ("volcano", "time")
_PREY = {
    "water": N_("It heads for the nearest swimmer."),
    "boat": N_("It heads for the nearest boat."),
    "tile": N_("It heads for the nearest pawn ashore."),
}
_NEWS = ("stage", "no-squid", "no-boat", "no-hunter", "no-prey", "shield", "turn", "count")
"""Facts that move nothing, and are told in the log's words."""
_MOST_NAMED = 4


def instructions(view: View, entries: Sequence[Entered]) -> list[Instruction]:
    """The players have made their own moves already, so only what those lead to is ordered."""
    facts = [fact for entry in entries for fact in entry.facts if fact.kind != "board" or _is_launch(entry)]
    given = [each for _key, alike in groupby(facts, _together) for each in _instructions(view, list(alike))]
    # Hunters of one kind that all stay where they are make the same news, which is told once.
    return [each for at, each in enumerate(given) if each.chore or each not in given[at + 1 : at + 2]]


def _is_launch(entry: Entered) -> bool:
    """S25: swimmers board a new boat without a move of their own."""
    return entry.move.split()[0] in ("pick", "back")


def _together(fact: Fact) -> object:
    """Pawns that die or board together share one order."""
    if fact.kind == "death":
        return fact.data["cause"], fact.data["cause"] in _EVERYWHERE or fact.data["hex"]
    return fact.kind if fact.kind == "board" else id(fact)


def _instructions(view: View, facts: list[Fact]) -> Iterator[Instruction]:
    fact = facts[0]
    if fact.kind == "death":
        yield _deaths([each.data for each in facts])
    elif fact.kind == "board":
        text = _("Put {pawns} in the new boat.", pawns=_named([each.data for each in facts]))
        yield _chore(text, _("Up to three swimmers board it at once."), sign("boat"), fact.data["to"])
    elif fact.kind == "hunt":
        yield _hunt(view, fact)
    elif fact.kind == "back":
        yield from _back(view, fact)
    elif fact.kind in _NEWS:
        yield Instruction(words(fact))
    elif fact.kind in _PLAIN:
        yield _PLAIN[fact.kind](fact)


def _chore(text: str, why: str, icon: str, hex: str, *more: Sprite) -> Instruction:
    return Instruction(text, why, icon, [*marks.spotlight(hex), *more], chore=True)


def _crossed_out(hex: str, picture: str) -> Sprite:
    """The board no longer shows what is to be taken off."""
    cross = use("survive-danger", 24, -26, 0.4)
    return Sprite(f"gone:{hex}", *centre(hex), group(picture, scale=0.8) + cross)


def _named(pawns: list[Json]) -> str:
    if len(pawns) > _MOST_NAMED:
        return names.some_pawns([pawn["pawn"] for pawn in pawns])
    return all_of(
        [
            _("{pawn} worth {value}", pawn=names.a_pawn(pawn["pawn"]), value=pawn["value"])
            if pawn["value"]
            else names.a_pawn(pawn["pawn"])
            for pawn in pawns
        ]
    )


def _deaths(deaths: list[Json]) -> Instruction:
    cause, hex = deaths[0]["cause"], deaths[0]["hex"]
    if cause in _EVERYWHERE:
        return Instruction(
            _("Move every pawn on the board to the dead."), _(_CAUSES[cause]), sign("dead"), chore=True
        )
    pictures = [pawn_svg(death["pawn"], death["value"]) for death in deaths]
    text = _("Move {pawns} from the marked hex to the dead.", pawns=_named(deaths))
    icon = "".join(map(figure, pictures)) if len(deaths) > _MOST_NAMED else figure(pictures[0])
    return _chore(text, _(_CAUSES[cause]), icon, hex, _crossed_out(hex, pictures[0]))


def _hunt(view: View, fact: Fact) -> Instruction:
    """S28, S29: which creature to move, along which way, and why that one."""
    data = fact.data
    creature, route = data["creature"], data["route"]
    if not route:
        return Instruction(words(fact))
    text = ngettext(
        "Move {creature} {n} hex, along the arrow.",
        "Move {creature} {n} hexes, along the arrow.",
        len(route),
        creature=names.the_figure(creature),
    )
    why = [_(_PREY[data["prey"]])]
    if view["options"]["hunters"] == "nearest" and len(view[cast(FigureKey, f"{creature}s")]) > 1:
        why.append(_("No other of its kind is nearer to prey."))
    if data["short"]:
        why.append(_("This is as far as it gets."))
    start = Sprite(
        "start", *centre(data["from"]), f'<g opacity=".6">{use(f"survive-{creature}", scale=0.8)}</g>'
    )
    way = [data["from"], *route]
    drawn = [*marks.spotlight(*way), start, marks.arrow("hunt", way, "hunt")]
    return Instruction(text, " ".join(why), sign(creature), drawn, chore=True)


def _put(kind: str, hex: str, why: str) -> Instruction:
    return _chore(_("Put {thing} on the marked hex.", thing=names.a_figure(kind)), why, sign(kind), hex)


def _back(view: View, fact: Fact) -> Iterator[Instruction]:
    """S24: a sunk tile's back takes effect. A boat and a whirlpool are facts of their own."""
    back, hex = fact.data["back"], fact.data["hex"]
    if back in ("shark", "whale", "dolphin"):
        yield _put(back, hex, words(fact))
    elif back not in ("boat", "whirlpool", "volcano"):
        yield Instruction(words(fact), icon=sign(f"back-{back}"))
    elif back == "volcano" and view["options"]["volcano"] == "whirlpool":
        yield Instruction(_("In this game the volcano counts as a whirlpool."), icon=sign("back-volcano"))


def _take_off(kind: str, hex: str, why: str) -> Instruction:
    text = _("Take {thing} off the marked hex.", thing=names.the_figure(kind))
    return _chore(text, why, sign(kind), hex, _crossed_out(hex, use(f"survive-{kind}")))


def _sink(fact: Fact) -> Instruction:
    """No chore of its own: the question about its back marks the hex."""
    data = fact.data
    text = _("Take {thing} off the marked hex.", thing=names.the_tile(data["terrain"]))
    swimmers = len(data["pawns"])
    why = ngettext("Its pawn stays there, swimming.", "Its {n} pawns stay there, swimming.", swimmers)
    return Instruction(text, why if swimmers else "", sign(data["terrain"]))


def _creature(fact: Fact) -> Instruction:
    return Instruction(
        words(fact), icon=sign(f"die-{'red' if fact.data['die'] else 'blue'}-{fact.data['face']}")
    )


_PLAIN: dict[str, Callable[[Fact], Instruction]] = {
    "roll": lambda fact: Instruction(words(fact), icon=sign(f"die-{fact.data['face']}")),
    "creature": _creature,
    "sink": _sink,
    "launch": lambda fact: _put("boat", fact.data["hex"], ""),
    "squid": lambda fact: _put("squid", fact.data["hex"], _("It strikes only when a die shows it.")),
    "whirlpool": lambda fact: _put("whirlpool", fact.data["hex"], _(_CAUSES["whirlpool"])),
    "wreck": lambda fact: _take_off("boat", fact.data["hex"], _(_CAUSES[fact.data["cause"]])),
    "lost": lambda fact: _take_off(fact.data["figure"], fact.data["hex"], _(_CAUSES["whirlpool"])),
    "repel": lambda fact: _take_off(fact.data["creature"], fact.data["hex"], _("Discard the tile too.")),
}

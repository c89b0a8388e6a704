"""What a game view shows once somebody has given up."""

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.language import _, all_of, ngettext, seat_name
from skerry.core.match import Match
from skerry.page.rendering import fragment
from skerry.rooms.resignation import result_of
from skerry.rooms.seating import HUMAN, OPEN, Seating


def after_resigning(frame: Json, match: Match, seating: Seating) -> Json:
    """The frame of the match's last moment, mended for what the rules do not know."""
    seat = frame["seat"]
    if seating.conceded:
        told = _who_gave_up(seating, seat)
        ending = _conceded(match, seating, seat)
        return frame | {"to_move": None, "question": f"{told}.", "prompt": None, "ending": ending}
    if seat in seating.resigned:
        return frame | {"prompt": None, "ending": _watched(match, seating, seat) if match.over else None}
    return frame


def _who_gave_up(seating: Seating, seat: int | None) -> str:
    if seat in seating.resigned and sum(each.kind == HUMAN for each in seating.seats) == 1:
        return _("You gave up")
    names = [seat_name(number) for number in seating.resigned]
    return ngettext("{names} has given up", "{names} have given up", len(names), names=all_of(names))


def _conceded(match: Match, seating: Seating, seat: int | None) -> Json:
    winners = (result_of(seating, match) or {})["winners"]
    lines = [_("The game stopped in turn {number}.", number=match.state.turn)]
    headline = _who_gave_up(seating, seat)
    victors = [number for number in winners if seating.seats[number].kind == HUMAN]
    if victors:
        headline, lines = _("{name} wins!", name=seat_name(victors[0])), [f"{headline}.", *lines]
    elif len(winners) == 1 and seating.seats[winners[0]].kind != OPEN:
        lines.insert(0, _("{name} wins.", name=seat_name(winners[0])))
    return {
        "html": fragment("parts/conceded.html", headline=headline, lines=lines, won=bool(victors)),
        "score": _("Given up"),
        "won": bool(victors) and seat in (None, *victors),
    }


def _watched(match: Match, seating: Seating, seat: int) -> Json:
    """The ending for somebody whose seat a bot played out. Whatever it won is not theirs."""
    lines = [
        _("A bot played on in your place."),
        _(
            "It ended like this: {score}.",
            score=games.presenter(match.ruleset.name).score(match.result or {}),
        ),
    ]
    html = fragment("parts/conceded.html", headline=_("You gave up"), lines=lines, won=False)
    return {"html": html, "score": _("Given up"), "won": False}

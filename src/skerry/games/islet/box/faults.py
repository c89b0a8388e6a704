"""Says whose part of the table the reader of positions has refused, and shows it on the islet."""

import re

from skerry.core.box import Fault
from skerry.core.fields import Json
from skerry.core.language import _, seat_name
from skerry.games.islet import ids
from skerry.games.islet.art import layout
from skerry.games.islet.box import drafts
from skerry.games.islet.names import islet_name
from skerry.games.islet.table import marks
from skerry.games.islet.table.panels import mover

_SEAT = re.compile(r"seats\[(\d)\]\.?(\w*)")


def why_no_hint(position: Json) -> str:
    seat = mover(position)
    if ids.UNKNOWN not in position["seats"][seat]["reserve"]:
        return ""
    return _("first enter the reserve of {name}, in the list below", name=seat_name(seat))


def fault(draft: Json, path: str, reason: str) -> Fault:
    key, _dot, part = path.partition(".")
    if key == "conditions" and part in ids.ISLETS:
        return Fault(f"{islet_name(part)}: {reason}")
    if key == "bag":
        return Fault(f"{_('Tiles in the bag')}: {reason}")
    found = _SEAT.match(path)
    if not found:
        return Fault(reason)
    seat, part = int(found[1]), found[2]
    text, bird = f"{seat_name(seat)}: {reason}", draft["seats"][seat]["bird"]
    if part == "free_eggs":
        return Fault(f"{text}. {_('Is an egg or a secured card missing?')}")
    if part == "bird" and bird:
        return Fault(text, [marks.on_cell(layout(drafts.charted(draft)), bird, "mark-danger", tapped=False)])
    return Fault(text)

"""What people may be called in a room: every name can be seen, and told from the others."""

import unicodedata
from collections.abc import Sequence

from skerry.core.io.fields import quoted
from skerry.core.language import LANGUAGES, Voice, _, seat_name, speaking
from skerry.rooms.refusals import Refusal

_BLANK_LETTERS = "\u115f\u1160\u2800"  # Hangul's fillers and Braille's blank, which draw nothing.


def check_name(name: str, seat: int, names: Sequence[str]) -> None:
    """For a name that somebody gives to a seat. `names` are the room's; those that it has are not judged."""
    if not _looks(name):
        raise Refusal(422, "blank_name", _("a name cannot be blank"))
    for number, other in enumerate(names):
        if number != seat and _looks(name) in map(_looks, [other] if other else _unnamed(number)):
            raise Refusal(
                409, "name_taken", _("somebody at this table is already called {name}", name=quoted(name))
            )


def check_names(names: Sequence[str]) -> None:
    """For a new room. An empty text gives no name, and leaves the seat to be called by its number."""
    for seat, name in enumerate(names):
        if name:
            check_name(name, seat, names)


def _looks(name: str) -> str:
    """Without what a reader would miss: letter case, spare spaces, and marks that draw nothing."""
    letters = (
        char
        for char in unicodedata.normalize("NFKC", name).casefold()
        if char not in _BLANK_LETTERS and unicodedata.category(char) not in ("Cf", "Mn")
    )
    return " ".join("".join(letters).split())


def _unnamed(seat: int) -> list[str]:
    """What a seat with no name is called, in each language."""
    called = []
    for language in LANGUAGES:
        with speaking(Voice(language)):
            called.append(seat_name(seat))
    return called

"""The words of Islet's moves, in the listener's language. Capitals are placeholders in refusals."""

from skerry.core.language import pgettext
from skerry.games.islet.format import ids
from skerry.games.islet.text.names import card_name


def words() -> dict[str, str]:
    return {
        "end": pgettext("notation", "end"),
        "place": pgettext("notation", "place"),
        "draw": pgettext("notation", "draw"),
        "discard": pgettext("notation", "discard"),
        "walk": pgettext("notation", "walk"),
        "lay": pgettext("notation", "lay"),
        "secure": pgettext("notation", "secure"),
        "release": pgettext("notation", "release"),
        "start": pgettext("notation", "start"),
        "toll": pgettext("notation", "toll"),
        "bag": pgettext("notation", "bag"),
        "jump": pgettext("notation", "jump"),
        "meet": pgettext("notation", "meet"),
        "reveal": pgettext("notation", "reveal"),
        "day": pgettext("notation", "day"),
        "night": pgettext("notation", "night"),
        "CELL": pgettext("notation", "CELL"),
        "TILE": pgettext("notation", "TILE"),
        "CARD": pgettext("notation", "CARD"),
        **{name: "-".join(map(card_name, name.split("-"))) for name in (*ids.CARDS, *ids.TILES)},
    }


def word(english: str) -> str:
    return words()[english]


def initial(resource: str) -> str:
    """What stands for a terrain or a nest on the board: a letter, or two where one would not tell."""
    return {
        "water": pgettext("initial of water", "w"),
        "sand": pgettext("initial of sand", "s"),
        "clay": pgettext("initial of clay", "c"),
    }.get(resource, card_name(resource)[0])

"""What `help` says about the board and the moves."""

from rich.text import Text

from skerry.core.contracts.terminal import key
from skerry.core.language import _
from skerry.games.survive.terminal import signs


def legend() -> list[Text]:
    grounds = [
        (ground.texture, ground.style(), _(ground.label))
        for ground in signs.GROUNDS.values()
        if ground.texture
    ]
    trades = {"b": _("sailor"), "g": _("explorer"), "r": _("specialist"), "y": _("porter")}
    return [
        key(grounds),
        key((figure.letter, figure.style, _(figure.label)) for figure in signs.FIGURES.values()),
        key((letter, signs.PAWN_STYLES[letter], trade) for letter, trade in trades.items()),
        key([("b3=4", signs.PAWN_STYLES["b"], _("a pawn that is face up, and worth 4"))]),
        key(
            [
                ("[b3]", signs.BOAT_STYLE, _("in a boat")),
                ("[2]+1", signs.BOAT_STYLE, _("two aboard and one swimming")),
            ]
        ),
        key([("+3", signs.CROWD_STYLE, _("on a low screen: three things, listed under the board"))]),
        Text(_("Rescue pawns from the landing hexes. You win if the saved are worth more than the dead.")),
    ]


def notation() -> list[tuple[str, str]]:
    return [
        ("walk b3 F4", _("Move a pawn onto a tile.")),
        ("board b3 E2", _("Move a pawn into a boat.")),
        ("swim b3 E2", _("Move a pawn into the water.")),
        ("rescue b3", _("Save a pawn from a landing hex.")),
        ("drag g1", _("Bring a pawn along after the one that has just moved.")),
        ("sail E2 D2", _("Move a boat.")),
        ("ride E2 D2 b3", _("Move a dolphin, with or without a swimmer.")),
        ("flip b3", _("Turn a pawn over to see its value.")),
        ("build F4", _("Build a boat from a forest. The builders, worth exactly its cost, die.")),
        ("play wind", _("Play a tile from a hand.")),
        ("sink F3, pick b3", _("Name a tile or a pawn, when asked to.")),
        ("boat E2, squid E2", _("Place a boat or a squid, when asked to.")),
        ("end", _("End your actions, or decline an offer.")),
    ]

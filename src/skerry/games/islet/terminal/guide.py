"""What `help` says about the board and the moves."""

from rich.text import Text

from skerry.core.contracts.terminal import key
from skerry.core.language import _
from skerry.games.islet.terminal import signs
from skerry.games.islet.terminal.words import initial
from skerry.games.islet.text.names import card_name


def legend() -> list[Text]:
    first_seat = signs.SEAT_STYLES[0]
    return [
        key((initial(name), style, card_name(name)) for name, style in signs.RESOURCE_STYLES.items()),
        key(
            [
                (
                    f"{initial('water')}{initial('leaves')}2",
                    signs.RESOURCE_STYLES["water"],
                    _("water with a nest of leaves, two tiles high"),
                )
            ]
        ),
        key(
            [
                (f"{signs.BIRD}1", first_seat, _("the first player's bird")),
                (f"{signs.EGG}1", first_seat, _("their egg")),
                (f"{signs.BIRD_ON_EGG}1", first_seat, _("their bird on an egg")),
            ]
        ),
        Text(
            _("On a low screen, a cell stands under its x and beside its y. One between / and \\ points up.")
        ),
        Text(_("Each turn, either place tiles to earn cards, or spend cards to walk and lay eggs.")),
    ]


def notation() -> list[tuple[str, str]]:
    return [
        ("place water-leaves 3,0", _("Explore: place a tile in the sea, then more on ever higher stacks.")),
        ("walk 1,0 sand", _("Walk to a cell, paying for its terrain if it is another.")),
        ("lay leaves leaves leaves", _("Lay an egg, paying three of the cell's nest.")),
        ("secure sand, release sand", _("After laying, secure a card or give one back.")),
        ("discard clay", _("Discard down to eight cards.")),
        ("end", _("End your turn.")),
        ("start day:0,0", _("Solo: choose where your bird starts.")),
        ("toll bag", _("Solo: begin a move by boxing three tiles, from the bag or named from your reserve.")),
        ("jump night:1,0 clay", _("Solo: jump to a matching tile of the other islet.")),
        ("meet c4", _("Solo: discard a condition card that your egg met.")),
    ]

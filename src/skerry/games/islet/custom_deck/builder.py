"""The deck builder, as Islet describes it to the page."""

from skerry.core.contracts.deck_builder import Builder, Form, Item, Test
from skerry.core.io.toml import MAX_BYTES
from skerry.core.kit.drawing import icon
from skerry.core.language import N_, _, capitalised
from skerry.games.islet.art import condition_svg, tile_svg
from skerry.games.islet.art.conditions import measure_symbol
from skerry.games.islet.custom_deck import deck_draft
from skerry.games.islet.format import ids
from skerry.games.islet.format.deck.deck import LONGEST_NAME, MOST_CARDS
from skerry.games.islet.format.deck.sides import MOST_LEVELS, MOST_TESTS
from skerry.games.islet.format.deck.vocabulary import KINDS, TESTS, span_of
from skerry.games.islet.rules.conditions import OUR_DECK
from skerry.games.islet.rules.pieces import MOST_IN_A_BUNDLE, TERRAINS
from skerry.games.islet.text.names import card_name, tile_name

_WORDS = {
    "lede": N_(
        "Skerry's solo cards stand in for the printed ones, and its mix of tiles is a guess. "
        "If you own the box, enter yours here. This browser remembers them."
    ),
    "name": N_("Name of the deck (optional)"),
    "import": N_("Import"),
    "imported": N_("The deck has been imported."),
    "export": N_("Download"),
    "notRead": N_("{file} could not be imported:"),
    "partlyRead": N_("{file} was imported, but these sides are left blank:"),
    "tooLarge": N_("the file is too large to be a deck"),
    "overwrite": N_("This replaces the deck that you have here."),
    "replace": N_("Replace"),
    "clear": N_("Start again"),
    "clearing": N_("Your cards and your mix of tiles will be gone from this browser."),
    "cards": N_("Condition cards"),
    "noCards": N_("With no cards here, the solo game uses Skerry's."),
    "addCard": N_("Add a card"),
    "sample": N_("Start from Skerry's cards"),
    "card": N_("Card {number}"),
    "cardName": N_("Name (optional)"),
    "removeCard": N_("Remove this card"),
    "removing": N_("Both sides of this card will be lost."),
    "side": N_("Side"),
    "empty": N_("Still blank"),
    "blank": N_("What does this side ask of the bird's cell?"),
    "join": N_("Which tests must hold"),
    "all": N_("All of these"),
    "any": N_("Any of these"),
    "addTest": N_("Add a test"),
    "addGroup": N_("Add a group"),
    "removeTest": N_("Remove: {test}"),
    "full": N_("A side has no room for more tests."),
    "least": N_("At least"),
    "most": N_("At most"),
    "noLimit": N_("No limit"),
    "done": N_("Done"),
    "turn": N_("Turn it over"),
    "nextCard": N_("Next card"),
    "tiles": N_("Mix of tiles"),
    "tilesHelp": N_("Count how many of each your box has. The mix serves with any number of players."),
    "more": N_("One more: {tile}"),
    "fewer": N_("One fewer: {tile}"),
    "sum": N_("They add up to {total}."),
    "unchecked": N_("Your deck is kept, but it could not be checked."),
    "check": N_("Check again"),
    "elsewhere": N_("The deck was changed in another tab."),
    "play": N_("Play with this deck"),
    "otherGames": N_("Other seats and options"),
}


def _counter(test: str, label: str, usual: object = "1+") -> Test:
    span = span_of(TESTS[test])
    return Test(test, label, icon(measure_symbol(TESTS[test])), usual, least=span[0], most=span[-1])


def _chooser(test: str, label: str) -> Test:
    names = [ids.CARDS[card] for card in KINDS[TESTS[test]]]
    choices = [Item(name, capitalised(card_name(name)), icon(f"islet-{name}")) for name in names]
    return Test(test, label, choices[0].icon, names[0], choices)


def _tests() -> list[tuple[str, list[Test]]]:
    own = [
        _chooser("terrain", _("Terrain")),
        _chooser("nest", _("Nest")),
        _counter("height", _("Height"), "2+"),
        _counter("patch", _("Size of its patch"), "2+"),
    ]
    around = [
        _counter("sea", _("Sides with sea")),
        _counter("eggs", _("Eggs beside it")),
        _counter("higher", _("Higher stacks")),
        _counter("lower", _("Lower stacks")),
    ]
    terrains = [
        *(
            _counter(f"{name}_beside", _("Tiles of {terrain}", terrain=card_name(name)))
            for name in ids.CARDS[:TERRAINS]
        ),
        _counter("same_terrain", _("Tiles of its own terrain")),
        _counter("terrains_beside", _("Different terrains"), "2+"),
    ]
    nests = [
        *(
            _counter(f"{name}_beside", _("Nests of {nest}", nest=card_name(name)))
            for name in ids.CARDS[TERRAINS:]
        ),
        _counter("same_nest", _("Nests like its own")),
        _counter("nests_beside", _("Different nests"), "2+"),
    ]
    return [
        (_("The bird's cell"), own),
        (_("The three cells beside it"), around),
        (_("The terrains beside it"), terrains),
        (_("The nests beside it"), nests),
    ]


def _form() -> Form:
    return Form(
        words={key: _(text) for key, text in _WORDS.items()},
        sides=[Item("day", _("Day"), icon("islet-sun")), Item("night", _("Night"), icon("islet-moon"))],
        tests=_tests(),
        tiles=[Item(tile, capitalised(tile_name(tile)), tile_svg(tile)) for tile in ids.TILES],
        limits={
            "cards": MOST_CARDS,
            "tests": MOST_TESTS,
            "levels": MOST_LEVELS,
            "name": LONGEST_NAME,
            "tile": MOST_IN_A_BUNDLE,
            "bytes": MAX_BYTES,
        },
        usual=deck_draft.usual_deck_draft(),
        specimens=[
            condition_svg(OUR_DECK[3].night, "night"),
            condition_svg(OUR_DECK[5].day, "day"),
            condition_svg(OUR_DECK[0].night, "night"),
        ],
    )


BUILDER = Builder(
    option="deck",
    title=N_("Your own deck"),
    invitation=N_("Enter the solo cards and the tiles of your box."),
    switch=N_("Play with my deck"),
    badge=N_("With your deck"),
    form=_form,
    review=deck_draft.review,
    outline=deck_draft.outline_deck,
    file=deck_draft.write_file,
)

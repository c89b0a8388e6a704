"""A deck while it is being built in the page: previewed, taken from a file, and written to one."""

from collections.abc import Callable, Iterator

from skerry.core.contracts.deck_builder import Face, Review
from skerry.core.errors import SkerryError
from skerry.core.io.fields import Field, Json
from skerry.core.io.toml import toml_value
from skerry.core.language import N_, _
from skerry.games.islet.art import condition_svg
from skerry.games.islet.custom_deck.satisfiable import can_be_met
from skerry.games.islet.format import ids
from skerry.games.islet.format.deck import deck as decks
from skerry.games.islet.format.deck.sides import outline, read_side, write_side
from skerry.games.islet.format.deck.vocabulary import ALL, ANY
from skerry.games.islet.format.options import MOST_PLAYERS
from skerry.games.islet.rules.conditions import OUR_DECK
from skerry.games.islet.rules.pieces import ALL_TILES, total
from skerry.games.islet.text.names import side_text

_LEFT_BLANK: Json = {}
"""A side in the file of an unfinished deck."""
_PLACES = {
    "day": N_("card {number}, day side: {problem}"),
    "night": N_("card {number}, night side: {problem}"),
}


def usual_deck_draft() -> Json:
    cards = [{"name": "", "day": outline(card.day), "night": outline(card.night)} for card in OUR_DECK]
    return {"name": "", "cards": cards, "tiles": decks.write_mix(ALL_TILES)}


def review(deck_draft: Field) -> Review:
    parts = decks.deck_parts(deck_draft)
    mix = _mix_in(parts["tiles"])
    cards = [
        {side: _face(_alone(card[side]), side, mix) for side in ids.ISLETS}
        for card in decks.card_parts(deck_draft, parts["cards"])
    ]
    tiles = _mix_face(_alone(parts["tiles"]))
    try:
        deck, problem = _deck_of(deck_draft), ""
    except SkerryError as refusal:
        deck, problem = None, next(_placed(cards, lambda face: face.problem), tiles.problem or str(refusal))
    warning = next(_placed(cards, lambda face: face.warning), "")
    players = range(1, MOST_PLAYERS + 1) if mix != ALL_TILES else [1] if cards else []
    return Review(cards=cards, tiles=tiles, deck=deck, problem=problem, warning=warning, players=players)


def _mix_in(field: Field) -> int:
    return ALL_TILES if field.value is None else decks.read_counts(field)


def _placed(cards: list[dict[str, Face]], remark: Callable[[Face], str]) -> Iterator[str]:
    """In the page's words, where a file's would be its keys."""
    for number, card in enumerate(cards, 1):
        for side, face in card.items():
            if remark(face):
                yield _(_PLACES[side], number=number, problem=remark(face))


def _alone(field: Field) -> Field:
    """What is said beside a card need not say which card it is."""
    return Field(field.value, "", field.error)


def _face(field: Field, side: str, mix: int) -> Face:
    try:
        condition = read_side(field)
    except SkerryError as refusal:
        return Face(problem=str(refusal))
    warning = "" if can_be_met(condition, mix) else _("no cell can ever meet this")
    return Face(condition_svg(condition, side), side_text(condition), warning=warning)


def _mix_face(field: Field) -> Face:
    try:
        tiles = decks.check_mix(decks.read_counts(field), field)
    except SkerryError as refusal:
        return Face(problem=str(refusal))
    return Face(text=_("They add up to {total}, as in the box.", total=total(tiles)))


def _deck_of(deck_draft: Field) -> Json:
    """A deck draft always shows a mix of tiles, but the usual one is no part of the deck."""
    data = {word: part.value for word, part in decks.deck_parts(deck_draft).items()}
    if data["tiles"] == decks.write_mix(ALL_TILES):
        if not data["cards"]:
            deck_draft.refuse(_("add some cards, or change the mix of tiles"))
        del data["tiles"]
    return decks.write_deck(decks.read_deck(Field(data, deck_draft.path, deck_draft.error)))


def outline_deck(field: Field) -> tuple[Json, list[str]]:
    parts, cards, problems = decks.deck_parts(field), [], []
    if not parts["cards"].value and parts["tiles"].value is None:
        decks.read_deck(field)  # It says what is lacking.
    for card in decks.card_parts(field, parts["cards"]):
        sides: Json = {side: {ALL: []} for side in ids.ISLETS}
        for side in (side for side in ids.ISLETS if card[side].value != _LEFT_BLANK):
            try:
                sides[side] = outline(read_side(decks.present(card[side])))
            except SkerryError as refusal:
                problems.append(str(refusal))
        cards.append({"name": decks.read_name(card["name"]), **sides})
    tiles = decks.write_mix(_mix_in(parts["tiles"]))
    return {"name": decks.read_name(parts["name"]), "cards": cards, "tiles": tiles}, problems


def write_file(deck_draft: Field) -> str:
    found = review(deck_draft)
    if (deck := found.deck) is None:
        deck = _unfinished(deck_draft)
        heading = "# " + _("An unfinished deck for Islet. Import it in Skerry's page to go on with it.")
    else:
        heading = "# " + _("A deck for Islet. Import it in Skerry's page, or play it with: -o deck=FILE")
    blocks = [[heading, *_lines({"name": deck["name"]} if "name" in deck else {})]]
    blocks += [["[[cards]]", *_lines(card)] for card in deck.get("cards", ())]
    if "tiles" in deck:
        blocks.append(["[tiles]", *_lines(deck["tiles"])])
    return "\n\n".join(map("\n".join, blocks)) + "\n"


def _unfinished(deck_draft: Field) -> Json:
    """It has its tiles even if they are the usual ones, so that the file is never empty."""
    parts = decks.deck_parts(deck_draft)
    cards = [
        _named(card["name"]) | {side: _side_so_far(card[side]) for side in ids.ISLETS}
        for card in decks.card_parts(deck_draft, parts["cards"])
    ]
    return _named(parts["name"]) | {"cards": cards, "tiles": decks.write_mix(_mix_in(parts["tiles"]))}


def _named(field: Field) -> Json:
    return {"name": name} if (name := decks.read_name(field)) else {}


def _side_so_far(field: Field) -> Json:
    return _LEFT_BLANK if field.value in ({ALL: []}, {ANY: []}) else write_side(read_side(field))


def _lines(table: Json) -> Iterator[str]:
    return (f"{key} = {toml_value(value)}" for key, value in table.items())

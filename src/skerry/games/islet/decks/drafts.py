"""A deck while it is being built in the page: previewed, taken from a file, and written to one."""

from collections.abc import Iterator

from skerry.core.builder import Face, Review
from skerry.core.errors import SkerryError
from skerry.core.fields import Field, Json
from skerry.core.language import N_, _
from skerry.core.toml import toml_value
from skerry.games.islet import ids
from skerry.games.islet.art import condition_svg
from skerry.games.islet.decks import deck as decks
from skerry.games.islet.decks.sides import outline, read_side
from skerry.games.islet.decks.vocabulary import ALL
from skerry.games.islet.names import side_text
from skerry.games.islet.rules.conditions import OUR_DECK
from skerry.games.islet.rules.pieces import ALL_TILES, total

_PLACES = {
    "day": N_("card {number}, day side: {problem}"),
    "night": N_("card {number}, night side: {problem}"),
}


def usual_draft() -> Json:
    cards = [{"name": "", "day": outline(card.day), "night": outline(card.night)} for card in OUR_DECK]
    return {"name": "", "cards": cards, "tiles": decks.write_mix(ALL_TILES)}


def review(draft: Field) -> Review:
    parts = decks.deck_parts(draft)
    cards = [
        {side: _face(_alone(card[side]), side) for side in ids.ISLETS}
        for card in decks.card_parts(draft, parts["cards"])
    ]
    tiles = _mix_face(_alone(parts["tiles"]))
    try:
        deck, problem = _deck_of(draft), ""
    except SkerryError as refusal:
        deck, problem = None, next(_problems(cards), tiles.problem or str(refusal))
    return Review(cards=cards, tiles=tiles, deck=deck, problem=problem)


def _problems(cards: list[dict[str, Face]]) -> Iterator[str]:
    """In the page's words, where a file's would be its keys."""
    for number, card in enumerate(cards, 1):
        for side, face in card.items():
            if face.problem:
                yield _(_PLACES[side], number=number, problem=face.problem)


def _alone(field: Field) -> Field:
    """What is said beside a card need not say which card it is."""
    return Field(field.value, "", field.error)


def _face(field: Field, side: str) -> Face:
    try:
        condition = read_side(field)
    except SkerryError as refusal:
        return Face(problem=str(refusal))
    return Face(condition_svg(condition, side), side_text(condition))


def _mix_face(field: Field) -> Face:
    try:
        tiles = decks.check_mix(decks.read_counts(field), field)
    except SkerryError as refusal:
        return Face(problem=str(refusal))
    return Face(text=_("They add up to {total}, as in the box.", total=total(tiles)))


def _deck_of(draft: Field) -> Json:
    """A draft always shows a mix of tiles, but the usual one is no part of its deck."""
    data = {word: part.value for word, part in decks.deck_parts(draft).items()}
    if data["tiles"] == decks.write_mix(ALL_TILES):
        if not data["cards"]:
            draft.refuse(_("add some cards, or change the mix of tiles"))
        del data["tiles"]
    return decks.write_deck(decks.read_deck(Field(data, draft.path, draft.error)))


def outline_deck(field: Field) -> tuple[Json, list[str]]:
    parts, cards, problems = decks.deck_parts(field), [], []
    if not parts["cards"].value and parts["tiles"].value is None:
        decks.read_deck(field)  # It says what is lacking.
    for card in decks.card_parts(field, parts["cards"]):
        sides: Json = {side: {ALL: []} for side in ids.ISLETS}
        for side in ids.ISLETS:
            try:
                sides[side] = outline(read_side(decks.present(card[side])))
            except SkerryError as refusal:
                problems.append(str(refusal))
        cards.append({"name": decks.read_name(card["name"]), **sides})
    tiles = ALL_TILES if parts["tiles"].value is None else decks.read_counts(parts["tiles"])
    return {"name": decks.read_name(parts["name"]), "cards": cards, "tiles": decks.write_mix(tiles)}, problems


def write_file(draft: Field) -> str:
    found = review(draft)
    if (deck := found.deck) is None:
        draft.refuse(found.problem)
    heading = "# " + _("A deck for Islet. Import it in Skerry's page, or play it with: -o deck=FILE")
    blocks = [[heading, *_lines({"name": deck["name"]} if "name" in deck else {})]]
    blocks += [["[[cards]]", *_lines(card)] for card in deck.get("cards", ())]
    if "tiles" in deck:
        blocks.append(["[tiles]", *_lines(deck["tiles"])])
    return "\n\n".join(map("\n".join, blocks)) + "\n"


def _lines(table: Json) -> Iterator[str]:
    return (f"{key} = {toml_value(value)}" for key, value in table.items())

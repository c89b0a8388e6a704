"""Islet's options, house rules included, and the settings that they make."""

import json
from functools import lru_cache

from skerry.core import options as core
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field, Json
from skerry.core.language import N_, _
from skerry.core.options import Document, Option, Options
from skerry.games.islet.format.deck.deck import Deck, read_deck, write_deck
from skerry.games.islet.rules.conditions import OUR_DECK
from skerry.games.islet.rules.options import EASY_EGGS, HAND_LIMIT, RESERVE, Settings, usual_eggs
from skerry.games.islet.rules.pieces import ALL_TILES

MOST_PLAYERS = 4
USUAL_EGGS = 0
"""The value of `eggs` that leaves their number to the rules."""

OPTIONS = (
    Option("players", 2, range(1, MOST_PLAYERS + 1), N_("Players"), N_("One player is the solo game.")),
    Option(
        "chaining",
        True,
        bool,
        N_("Chained conversions"),
        N_("A card that was converted may be converted again in the same payment."),
    ),
    Option("easy", False, bool, N_("Easy solo"), N_("In the solo game, lay six eggs instead of ten.")),
    Option(
        "eggs",
        USUAL_EGGS,
        range(0, 21, 2),
        N_("Eggs"),
        N_("House rule: an even number of eggs for each player. 0 leaves it to the rules."),
    ),
    Option(
        "hand_limit",
        HAND_LIMIT,
        range(3, 21),
        N_("Hand limit"),
        N_("House rule: how many ordinary cards a player may keep after exploring."),
    ),
    Option(
        "reserve",
        RESERVE,
        range(1, 9),
        N_("Reserve size"),
        N_("House rule: how many tiles a full reserve holds."),
    ),
    Option(
        "deck",
        None,
        Document(lambda field: write_deck(read_deck(field))),
        N_("Your own deck"),
        N_("A TOML file with your own condition cards for the solo game, your mix of tiles, or both."),
    ),
)
_DEFAULTS = {option.name: option.default for option in OPTIONS}


def read_options(field: Field) -> Options:
    options = core.read_options(OPTIONS, field)
    easy, eggs = (field.child(name, options[name]) for name in ("easy", "eggs"))
    if easy.value and options["players"] > 1:
        easy.refuse(_("only the solo game has an easy version"))
    if eggs.value % 2:
        eggs.refuse(_("the number must be even, because free eggs are used two at a time"))
    if easy.value and eggs.value not in (USUAL_EGGS, EASY_EGGS):
        eggs.refuse(_("the easy game always has six eggs"))
    if "deck" in options:
        options["deck"] = _part_in_play(field.child("deck", options["deck"]), options)
    return options


def _part_in_play(field: Field, options: Options) -> Json:
    """With rivals, that is the tiles alone. I22: in solo, each egg takes a card."""
    deck: Json = field.value
    if options["players"] > 1:
        if "tiles" not in deck:
            field.refuse(_("it has only condition cards, which are for the solo game: players=1"))
        return {word: value for word, value in deck.items() if word != "cards"}
    eggs = options["eggs"] or usual_eggs(1, options["easy"])
    if "cards" in deck and len(deck["cards"]) < eggs:
        reason = _("each of the {eggs} eggs needs a card, and this deck has only {cards}")
        field.refuse(reason.format(eggs=eggs, cards=len(deck["cards"])))
    return deck


@lru_cache(maxsize=128)
def _settings(
    players: int, chaining: bool, easy: bool, eggs: int, hand_limit: int, reserve: int, deck: str | None
) -> Settings:
    own = read_deck(Field(json.loads(deck), "deck", BadOptions)) if deck else Deck("", [], 0)
    return Settings(
        players=players,
        chaining=chaining,
        easy=easy,
        eggs=eggs or usual_eggs(players, easy),
        hand_limit=hand_limit,
        reserve=reserve,
        tiles=own.tiles or ALL_TILES,
        conditions=(own.cards or OUR_DECK) if players == 1 else [],
        deck=deck or "",
    )


def settings_of(options: Options) -> Settings:
    """For options that `read_options` or `write_options` gave."""
    given = _DEFAULTS | options
    if "deck" in options:
        given["deck"] = json.dumps(options["deck"])
    return _settings(*given.values())


def write_options(settings: Settings) -> Options:
    """A house rule, or a deck, is written only where it is used."""
    house_rules = (
        ("eggs", settings.eggs, usual_eggs(settings.players, settings.easy)),
        ("hand_limit", settings.hand_limit, HAND_LIMIT),
        ("reserve", settings.reserve, RESERVE),
    )
    options = {"players": settings.players, "chaining": settings.chaining, "easy": settings.easy}
    options |= {name: value for name, value, usual in house_rules if value != usual}
    return options | {"deck": json.loads(settings.custom_deck)} if settings.custom_deck else options

"""Every editor of every game, under random taps."""

import random
import re
from contextlib import suppress

import pytest

import skerry
from skerry import games
from skerry.core.errors import BadOptions, BadPosition, IllegalMove
from skerry.core.io.fields import Field
from tests.games.editor_taps import EDITORS, EditorPage

TAPS = 60


def tap_at_random(sheet, rng):
    pools = [sheet.places, sheet.places, sheet.buttons("hand", "onward"), sheet.buttons("details")]
    if pool := rng.choice(pools):
        with suppress(IllegalMove):
            sheet.tap(rng.choice(pool))


def play_a_little(position, rng):
    game = skerry.from_position(position, seed=1)
    for _ in range(20):
        if game.result is None:
            game.play(rng.choice(game.legal_moves()))


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize(("game", "key"), EDITORS)
def test_whatever_is_tapped_can_be_read_back_and_is_played_or_refused(game, key, players):
    rng = random.Random(f"{game}{key}{players}")
    sheet = EditorPage(game, key, players=players)
    for count in range(TAPS):
        if count == TAPS // 2 and sheet.editor.advises:
            (session := sheet.session).deal()
            sheet.show(session)
        tap_at_random(sheet, rng)
        assert sheet.question
        if sheet.editor.advises and sheet.page["sound"]:
            play_a_little(games.editing(game).dealt_in(sheet.draft), rng)
        elif sheet.editor.advises:
            assert "finding fault" in sheet.page["panel"]["status"]
            with pytest.raises(BadPosition):
                skerry.from_position(sheet.draft)


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("game", games.NAMES)
def test_the_editor_leaves_the_positions_of_a_game_as_they_are(game, players):
    match, rng = games.new_match(game, {"players": players}, 3), random.Random(3)
    match.deal()
    seen = 0
    while not match.over and seen < 12:
        if match.state.at_turn_start():
            position = match.ruleset.write_position(match.state)
            assert (
                skerry.from_position(EditorPage(game, "editor", position).draft, manual=True).position()
                == position
            )
            seen += 1
        match.play(rng.choice(match.legal_moves()))
    assert seen > 3


@pytest.mark.parametrize(("game", "key"), EDITORS)
def test_a_draft_follows_any_change_of_players(game, key):
    sheet, rng = EditorPage(game, key), random.Random(key)
    for players in (4, 2, 1, 3):
        for _ in range(5):
            tap_at_random(sheet, rng)
        (session := sheet.session).set_options(Field({"players": players}, "", BadOptions))
        sheet.show(session)
        assert sheet.session.options["players"] == sheet.page["players"] == players


@pytest.mark.parametrize(
    "held", ["pawn:zz", "hex:", "boats:A1", "ask:lay:9,9", "uncover:0,0", "-1", "999", "<b>", ":"]
)
@pytest.mark.parametrize(("game", "key"), EDITORS)
def test_something_in_hand_that_is_not_there_changes_nothing(game, key, held):
    sheet = EditorPage(game, key)
    session, opening = sheet.session, sheet.draft
    session.state.hold(held)
    session.tap("no such button")
    sheet.show(session)
    assert sheet.draft == opening
    assert sheet.question


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("correcting", [False, True])
@pytest.mark.parametrize("game", games.NAMES)
def test_an_empty_table_starts_no_game_and_says_what_it_lacks(game, correcting, players):
    sheet = EditorPage(game, "editor", correcting=correcting, players=players)
    assert sheet.page["blank"]
    assert not sheet.page["playable"]
    assert re.search("at least one|needs a tile", sheet.text("status"))
    with pytest.raises(BadPosition, match=r"at least one|needs a tile"):
        sheet.session.position_to_play()


@pytest.mark.parametrize("game", games.NAMES)
def test_every_opening_and_every_puzzle_can_be_played_from_the_editor(game):
    openings = [skerry.new_game(game, seed=1, players=players).position() for players in (1, 2, 3, 4)]
    for position in [*openings, *(puzzle.position() for puzzle in games.puzzles(game))]:
        assert EditorPage(game, "editor", position).page["playable"]


@pytest.mark.parametrize("correcting", [False, True])
@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize(("game", "key"), EDITORS)
def test_every_option_that_is_offered_is_taken(game, key, players, correcting):
    sheet = EditorPage(game, key, correcting=correcting, players=players)
    assert ("players" in sheet.options_offered) != correcting
    for option in games.ruleset(game).options:
        if option.name in sheet.options_offered and option.name != "players":
            value = not sheet.session.options[option.name] if option.values is bool else option.values[-1]
            assert sheet.choose(**{option.name: value}).session.options[option.name] == value
    assert sheet.choose(players=2).page["players"] == 2

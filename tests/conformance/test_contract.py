"""The keys that the rest of Skerry reads in any game's JSON, as `core/contracts/ruleset.py` lists them."""

import json

import pytest

from skerry import games
from skerry.core.errors import BadOptions, BadPosition
from skerry.core.io.fields import Field
from skerry.core.native.state import NOBODY
from tests.toy import NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_game_has_its_folders_name_and_seats_any_number_of_players_that_it_offers(name):
    ruleset = games.ruleset(name)
    [players] = [option for option in ruleset.options if option.name == "players"]
    assert ruleset.name == name
    assert isinstance(players.values, range)
    for count in players.values:
        assert games.new_match(name, {"players": count}, 1).state.players == count


def test_a_position_and_a_view_are_json_that_says_the_game_its_options_and_the_turn(played):
    ruleset = played.match.ruleset
    for state in played.states():
        for shown in (ruleset.write_position(state), ruleset.view(state, None), ruleset.view(state, 0)):
            assert json.loads(json.dumps(shown)) == shown
            assert (shown["game"], shown["turn"]) == (played.name, state.turn)
            assert ("pending" not in shown) == state.at_turn_start()


def test_a_views_options_start_another_game_for_the_same_players(played):
    options = played.game.view()["options"]
    checked = played.match.ruleset.read_options(Field(options, "", BadOptions))
    assert options == played.game.position()["options"]
    assert checked["players"] == played.match.state.players
    assert games.new_match(played.name, options, 1).view(None)["options"] == options


def test_a_view_says_whose_it_is(played):
    seats = [None, *range(played.match.state.players)]
    assert [played.stops[0].view(seat)["seat"] for seat in seats] == seats


def test_a_position_in_the_middle_of_a_turn_is_refused(played):
    ruleset = played.match.ruleset
    for state in played.states():
        if not state.at_turn_start():
            with pytest.raises(BadPosition, match=r"pending|middle of a turn"):
                games.match_from_position(ruleset.write_position(state))


def test_a_result_lists_the_winners_that_the_engine_names(played):
    state, result = played.match.state, played.game.result
    assert state.actor() == NOBODY
    assert json.loads(json.dumps(result)) == result
    assert result["winners"] == [seat for seat in range(state.players) if state.winners() >> seat & 1]

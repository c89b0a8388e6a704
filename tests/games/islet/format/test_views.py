import json

import pytest

from skerry.core.native.rng import seeded
from skerry.core.native.state import moves_of
from skerry.games.islet.ruleset import RULESET
from tests.games.islet.positions import MODES, played, position, random_game, seat, solo


def move_texts(state):
    return [RULESET.write_move(state, move) for move in moves_of(state).listed()]


def test_a_view_counts_the_reserves_of_others_in_the_bag():
    game = played(
        position(None, seat(reserve=["sand-leaves"]), seat(reserve=["clay-leaves", "sand-flowers"]))
    )
    view, spectator = game.view(0), game.view(None)
    assert [s["reserve"] for s in view["seats"]] == [["sand-leaves"], ["?", "?"]]
    assert view["bag"] == {"clay-leaves": 7, "sand-flowers": 1}
    assert [s["reserve"] for s in spectator["seats"]] == [["?"], ["?", "?"]]
    assert spectator["bag"] == {"clay-leaves": 7, "sand-flowers": 1, "sand-leaves": 1}


def test_tables_that_differ_only_in_secrets_look_the_same_to_the_letter():
    one = position(None, seat(), seat(reserve=["sand-leaves"]), bag={"clay-leaves": 1})
    other = position(None, seat(), seat(reserve=["clay-leaves"]), bag={"sand-leaves": 1})
    assert json.dumps(played(one).view(0)) == json.dumps(played(other).view(0))


@pytest.mark.parametrize("options", MODES, ids=str)
def test_a_view_rebuilds_its_state_at_any_moment(options):
    for match in random_game(options, 2):
        mover = match.state.mover
        view = match.view(mover)
        state = RULESET.sample_state(view, seeded("0", "test"))
        assert RULESET.view(state, mover) == view
        assert state.actor() == match.state.actor()
        if match.to_move is not None:
            assert sorted(move_texts(state)) == match.legal_moves()


def test_the_order_of_a_views_keys_changes_nothing():
    *_, match = random_game({"players": 2, "eggs": 2}, 1)
    view = RULESET.view(match.state_at(60), 0)
    shuffled = json.loads(json.dumps(view, sort_keys=True))
    one, other = (RULESET.sample_state(data, seeded("0", "test")) for data in (view, shuffled))
    assert moves_of(one).listed() == moves_of(other).listed() != []
    assert RULESET.write_position(one) == RULESET.write_position(other)


def test_secrets_are_dealt_afresh():
    start = position(None, seat(), seat(reserve=["sand-leaves"]), bag={"clay-leaves": 1})
    states = [RULESET.sample_state(played(start).view(0), seeded(str(seed), "test")) for seed in range(20)]
    reserves = {tile for state in states for tile in RULESET.write_position(state)["seats"][1]["reserve"]}
    assert reserves == {"sand-leaves", "clay-leaves"}


def test_a_lost_solo_game_is_still_lost_when_rebuilt():
    game = played(solo(table={"bag": {}}), "toll bag")
    assert "pending" not in game.view(0)
    assert RULESET.result(RULESET.sample_state(game.view(0), seeded("0", "test"))) == game.result

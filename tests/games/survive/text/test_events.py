from skerry.core.language import Voice, speaking
from tests.games.survive.positions import aboard, table

QUIET_SINKINGS = ["end", "roll 2", "sink J5", "back wind", "sink J6", "back wind"]
BEACHES = {"J5": "beach", "J6": "beach"}


def texts(game, move):
    return [event.text for event in game.play(move)]


def test_a_hunt_says_who_went_where_and_why():
    game = table({"b3": "E1"}, QUIET_SINKINGS, tiles=BEACHES, sharks=["E3"])
    assert texts(game, "creature shark") == [
        "The blue die shows a shark.",
        "The shark at E3 swam 2 hexes to the nearest swimmer, at E1.",
        "b3 was eaten by the shark.",
    ]


def test_a_whale_leaves_the_crew_swimming():
    game = table({"b0": aboard("E2"), "r1": aboard("E2")}, boats=["E2"], whales=["E1"])
    assert texts(game, "sail E2 E1")[1] == "The whale wrecked the boat at E1, leaving b0 and r1 in the water."


def test_the_page_hears_colours_and_no_ids_with_spanish_contractions():
    game = table({"b3": "E1", "g0": "E1"}, ["swim b3 E2"])
    with speaking(Voice("es", notation=False)):
        assert texts(game, "drag g0") == ["El marinero azul arrastró por el agua a un explorador verde."]
        assert texts(game, "flip g0") == ["Se volteó un explorador verde."]


def test_the_power_is_explained():
    game = table({"b0": "A1"}, ["swim b0 A2", "swim b0 A3", "swim b0 A4", "swim b0 A5", "end"])
    assert texts(game, "roll 2") == ["The island rolled a 2: with 1 extra action, its power is 3."]

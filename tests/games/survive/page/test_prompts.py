"""What taps come to: routes, parties, costs, warnings and refusals."""

import pytest

from skerry import games
from skerry.games.survive.art import centre
from tests.games.survive.page.tapping import PRESENTER, Seat, land

SHORE = land(beach="F4 E4", forest="F5", mountain="F6")
BYSTANDER = {"F6": "g9"}


def test_starting_boats_can_be_spread_round_the_island_in_one_tap():
    match = games.new_match("survive", {"boats": 4}, 1)
    (spread,) = (choice for choice in PRESENTER.prompt(match.view(0), []).choices if choice.primary)
    match.play(*spread.moves)
    assert len({(x > 0, y > 0) for x, y in map(centre, match.view(0)["boats"])}) == 4


def test_a_lone_pawn_is_chosen_with_its_hex_and_shows_each_cost():
    choices = Seat({"F6": "r0"}, tiles=SHORE).choices("hex:F6")
    assert (choices["hex:F5"].moves, choices["hex:F5"].note) == (("walk r0 F5",), "1 action")
    assert choices["hex:F3"].moves == ("walk r0 F5", "walk r0 F4", "swim r0 F3")
    assert "hex:F2" not in choices


def test_alike_pawns_are_one_choice():
    choices = Seat({"F4": "b0 b1 b2=4 y0"}, tiles=SHORE).choices("hex:F4")
    assert [(choice.label, choice.note) for choice in choices.values()] == [
        ("Sailor", "worth 4"),
        ("Sailor ×2", "face down"),
        ("Porter", "face down"),
    ]


def test_extra_actions_say_what_they_add_and_many_are_asked_about():
    choices = Seat({"F7": "b0"}).choices("hex:F7")
    assert (choices["hex:F3"].note, choices["hex:F3"].warning) == ("4 actions, 1 extra: power +1", "")
    assert "adds 3 to the island's power" in choices["hex:F1"].warning


def test_a_route_goes_round_a_shark_even_if_that_is_longer():
    seat = Seat({"F7": "b0"}, sharks=["F6"])
    assert len(seat.choice("hex:F7", "hex:F5").moves) == 3
    assert seat.choice("hex:F7", "hex:F5").warning == ""


def test_a_death_is_asked_about_and_so_is_losing_the_game():
    seat = Seat({"F7": "b0=6", "A1": "b1=1", "saved": "g0=5"}, sharks=["F6"])
    assert seat.choice("hex:F7", "hex:F6").warning == (
        "The shark will kill a blue sailor. After that you could no longer win."
    )
    seat = Seat({"F7": "b0=5", "A1": "b1=1", "saved": "g0=5"}, sharks=["F6"])
    assert seat.choice("hex:F7", "hex:F6").warning == "The shark will kill a blue sailor."


def test_a_porter_brings_everyone_from_its_tile_and_from_the_way():
    seat = Seat({"F6": "y0 r0", "F5": "b0"}, tiles=SHORE)
    assert seat.choice("hex:F6", "pawn:y0", "hex:F4", "pawn:b0").note == "on the way"
    moves = seat.tap("hex:F6", "pawn:y0", "hex:F4", "everyone")
    assert moves == ["walk y0 F5", "drag r0", "walk y0 F4", "drag b0", "drag r0"]


def test_a_party_is_picked_one_by_one():
    seat = Seat({"F5": "y0 r0 r1 b0"}, tiles=SHORE)
    moves = seat.tap("hex:F5", "pawn:y0", "hex:F4", "pawn:r0", "pawn:r1", "go")
    assert moves == ["walk y0 F4", "drag r0", "drag r1"]


def test_a_boat_too_small_for_everyone_is_filled_with_the_most_valuable():
    seat = Seat({"F4": "y0 b0=1 b1=6 r0=5 g0"}, tiles=SHORE, boats=["F3"])
    assert seat.tap("hex:F4", "pawn:y0", "hex:F3", "everyone") == ["board y0 F3", "drag b1", "drag r0"]


def test_nobody_is_offered_who_would_be_left_half_way():
    seat = Seat({"F5": "b0 r0", "F6": "g9"}, tiles=land(forest="F4 F5 F6 E4 E5 G4 G5"))
    assert seat.tap("hex:F5", "pawn:b0", "hex:F3") == ["walk b0 F4", "swim b0 F3"]


def test_tapping_a_boat_boards_it_and_swimming_beside_it_is_a_button():
    seat = Seat({"F4": "r0"}, tiles=SHORE, boats=["F3"])
    assert seat.choice("hex:F4", "hex:F3").moves == ("board r0 F3",)
    assert seat.choice("hex:F4", "swim", "hex:F3").moves == ("swim r0 F3",)


def test_a_boat_lands_its_crew_behind_the_best_leader():
    seat = Seat({"D1": "b0^ r0^ y0^"} | BYSTANDER, tiles=SHORE, boats=["D1"])
    assert seat.choice("hex:D1", "safe:NW").note == "2 actions"
    assert seat.tap("hex:D1", "safe:NW") == ["sail D1 C1", "rescue y0", "drag b0", "drag r0"]


def test_a_crew_that_cannot_all_land_is_asked_about():
    seat = Seat({"D1": "b0^ b1=6^ r0^"}, boats=["D1"], options={"actions": 2, "extra_actions": 0})
    choice = seat.choice("hex:D1", "safe:NW")
    assert choice.moves == ("sail D1 C1", "rescue b1")
    assert "2 pawns will stay aboard" in choice.warning


def test_a_dolphin_carries_its_rider_to_safety_two_hexes_an_action():
    seat = Seat({"E1": "r0"}, dolphins=["E1"])
    choice = seat.choice("hex:E1", "dolphin", "pawn:r0", "safe:NW")
    assert (choice.moves, choice.note) == (("ride E1 D1 r0", "ride D1 C1 r0", "rescue r0"), "1 action")


def test_a_rider_gets_off_into_a_boat_for_free():
    seat = Seat({"E1": "r0"}, dolphins=["E1"], boats=["E2"]).after("ride E1 E2 r0")
    assert (seat.choice("embark").moves, seat.choice("embark").note) == (("board r0 E2",), "free")


def test_a_chain_of_flips_takes_one_tap_each_and_can_be_left():
    seat = Seat({"F4": "r0", "F5": "b0", "F6": "g0"}, tiles=SHORE).after("flip r0", "value r0 2")
    assert list(seat.choices()) == ["hex:F5", "other"]
    assert seat.choice("hex:F5").moves == ("flip b0",)
    assert seat.choice("other", "hex:F5", "hex:F4", "go").moves == ("walk b0 F4",)


def test_nothing_is_played_until_all_the_builders_are_named():
    seat = Seat({"F5": "r0=3 r1=5 g0=3 b0 y0=6"}, tiles=SHORE)
    choice = seat.choice("hex:F5", "build", "pawn:r1")
    assert choice.moves == ("build F5", "pick r1", "pick b0")
    assert choice.warning == "2 pawns will die building the boat."


def test_a_second_tile_says_that_it_is_an_extra_action():
    seat = Seat(BYSTANDER, tiles=SHORE, boats=["A1"], sharks=["M1"], hands=[["wind", "move-shark"]])
    assert seat.choice("tile:wind", "play").note == "free"
    assert seat.tap("tile:move-shark", "hex:M7") == ["play move-shark M1 M7"]
    assert seat.choice("tile:wind", "play").note == "1 extra action: power +1"


def test_ending_a_turn_shows_the_power_and_asks_if_actions_are_left():
    seat = Seat({"F7": "b0"})
    assert seat.choice("end").warning == "You still have 3 actions."
    seat.tap("hex:F7", "hex:F3")
    assert (seat.choice("end").note, seat.choice("end").warning) == ("the island's power: 1 to 4", "")


def test_sinking_a_tile_into_a_whirlpool_is_asked_about():
    seat = Seat({"F4": "r0"} | BYSTANDER, tiles=SHORE, whirlpools=["F3"]).after("end", "roll 1")
    assert seat.choice("hex:F4").warning == "The whirlpool will kill a red specialist."
    assert seat.choice("hex:E4").warning == ""


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["hex:A1"], "first tap what you want to move"),
        (["hex:M1"], "creatures move only when a die shows them"),
        (["tile:wind"], "there is no boat on the board"),
        (["hex:F3", "hex:F4"], "only a red specialist can climb back"),
        (["hex:F3", "hex:F1"], "only a blue sailor swims more than one hex"),
        (["hex:F3", "safe:SE"], "nobody can get from here to that safe island"),
        (["hex:A7"], "has already swum this turn"),
        (["tiles"], "as many tiles sink as the island's power"),
    ],
)
def test_a_tap_that_leads_nowhere_says_why(taps, reason):
    seat = Seat({"F3": "y0", "A6": "g0=2"}, tiles=SHORE, sharks=["M1"], hands=[["wind"]])
    assert reason in seat.after("swim g0 A7").prompt(*taps).refusal


def test_a_tap_lets_go_of_a_selection_or_starts_another():
    seat = Seat({"F3": "y0", "A6": "g0"})
    assert list(seat.prompt("hex:F3", "hex:F3").taps) == []
    assert list(seat.prompt("hex:F3", "hex:A6").taps) == ["hex:A6"]


def test_a_tap_on_another_pawn_within_reach_moves_nothing_until_the_player_says():
    seat = Seat({"F6": "r0", "F5": "b0"}, tiles=SHORE)
    assert seat.choice("hex:F6", "hex:F5").moves == ()
    assert seat.choice("hex:F6", "hex:F5", "go").moves == ("walk r0 F5",)
    assert seat.choice("hex:F6", "hex:F5", "hex:F5").moves == ("walk r0 F5",)
    assert seat.prompt("hex:F6", "hex:F5", "instead") == seat.prompt("hex:F5")


def test_a_leader_asked_about_its_party_can_be_left_for_another_pawn():
    seat = Seat({"F6": "y0", "F5": "b0", "F4": "r0"}, tiles=SHORE)
    assert list(seat.choices("hex:F6", "hex:F4")) == ["pawn:b0", "go", "instead"]
    assert seat.prompt("hex:F6", "hex:F4", "instead") == seat.prompt("hex:F4")


def test_the_tiles_that_can_sink_are_the_subject():
    prompt = Seat(BYSTANDER, tiles=SHORE).after("end", "roll 1").prompt()
    subjects = {(mark.x, mark.y) for mark in prompt.marks if 'class="subject"' in mark.svg}
    assert subjects == {centre(choice.tap.removeprefix("hex:")) for choice in prompt.choices}
    assert not subjects & {centre("F5"), centre("F6")}


def test_only_a_duty_without_a_choice_is_forced():
    pawns = {"F4": "b0 b1 b2 b3"} | BYSTANDER
    seat = Seat(pawns, tiles=land(beach="F4", forest="F5 F6"), options={"actions": 1, "extra_actions": 0})
    assert PRESENTER.forced(seat.after("walk g9 F5").view) is None
    assert PRESENTER.forced(seat.after("end", "roll 2").view) == "sink F4"
    assert PRESENTER.forced(seat.after("sink F4", "back boat").view) == "pick b0"
    assert PRESENTER.forced(seat.after("pick b0", "pick b1", "pick b2").view) is None


def test_only_another_seats_tile_needs_a_word():
    hands = [["dolphin"], [], ["dolphin", "wind"]]
    view = Seat({"F3": "y0"}, boats=["A1"], dolphins=["A2"], hands=hands, options={"players": 3}).view
    assert [PRESENTER.lender(view, move) for move in ("play wind", "play dolphin", "end")] == [2, None, None]

"""Threats, panels, cues, plans, explanations and the ending."""

import re

import pytest

from skerry import games
from skerry.core.language import Voice, speaking
from skerry.games.survive.foresight.threats import Threat, threats
from skerry.games.survive.rules.pieces import BACK_NAMES
from tests.conformance.survive import TRIALS
from tests.conformance.trials import play
from tests.games.survive.page.tapping import PRESENTER, Seat, land


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def test_a_creature_threatens_only_what_the_greatest_power_reaches():
    seat = Seat({"F7": "r0", "A1": "g0 g1 g2 g3"}, sharks=["F3"])
    assert threats(seat.match.state) == []
    seat.after(
        "flip g0", "value g0 1", "flip g1", "value g1 1", "flip g2", "value g2 1", "flip g3", "value g3 2"
    )
    assert threats(seat.match.state) == [Threat("shark", ("F3", "F4", "F5", "F6", "F7"))]
    assert "At power 4 or more, a shark can get here." in PRESENTER.explain(seat.view, "hex:F7")


@pytest.mark.parametrize(("hunters", "starts"), [("nearest", ["F6"]), ("all", ["F6", "F9"])])
def test_threats_follow_the_option_of_who_hunts(hunters, starts):
    seat = Seat({"F7": "r0"}, sharks=["F6", "F9"], options={"hunters": hunters})
    assert [threat.way[0] for threat in threats(seat.match.state)] == starts


def test_a_creature_that_a_whirlpool_would_take_is_no_threat():
    assert threats(Seat({"A4": "r0"}, sharks=["A1"], whirlpools=["B4"]).match.state) == []


def test_the_tiles_that_can_sink_next_are_marked():
    seat = Seat({"F5": "r0"}, tiles=land(beach="F4 F7", forest="F5"))
    assert [mark.key for mark in seat.prompt().marks if "sinking" in mark.key] == ["sinking:F4", "sinking:F7"]


@pytest.mark.parametrize(
    ("forests", "volcano", "warned"),
    [("F4 F5", "ends", True), ("F3 F4 F5", "ends", False), ("F5", "whirlpool", False)],
)
def test_the_volcano_is_announced_when_it_can_erupt(forests, volcano, warned):
    seat = Seat({"F5": "r0"}, tiles=land(forest=forests, mountain="F6"), options={"volcano": volcano})
    assert ("volcano" in seat.prompt().question) == warned


def test_the_status_has_actions_stage_tiles_and_the_score_so_far():
    pawns = {"F5": "r0", "saved": "b0=6 b1", "dead": "g0=4"}
    seat = Seat(pawns, tiles=land(forest="F4 F5", mountain="F6")).after("walk r0 F4")
    status = words(PRESENTER.panel(seat.view).status)
    for part in (
        "2 actions left.",
        "Stage 2.",
        "Forests: 2.",
        "6 points and 1 pawn face down",
        "≈8",
        "Dead: 4 points.",
    ):
        assert part in status


def test_a_pile_that_is_all_face_down_claims_no_points():
    view = Seat({"F5": "r0", "dead": "g0 g1"}).view
    assert "Dead: 2 pawns face down." in words(PRESENTER.panel(view).status)


def test_a_holders_name_stays_text():
    view = Seat({"F5": "r0"}, hands=[[], ["wind"]], options={"players": 2}).view
    with speaking(Voice(names=("Ana", "<i>{x}"), notation=False)):
        assert "&lt;i&gt;{x}" in PRESENTER.panel(view).hand


def test_a_shared_tile_is_named_as_the_hand_shows_it():
    seat = Seat({"F5": "b0"}, boats=["A1"], hands=[["wind"], ["wind"]], options={"players": 2})
    shown = words(PRESENTER.panel(seat.view).hand)
    assert shown == seat.choice("tile:wind").label == "Wind ×2 Player 1, Player 2"


def test_all_that_the_panel_names_is_explained():
    view = Seat({"F5": "r0"}, tiles=land(beach="F4", forest="F5", mountain="F6"), hands=[BACK_NAMES[5:]]).view
    panel = PRESENTER.panel(view)
    taps = set(re.findall(r'data-tap="([^"]+)"', panel.status + panel.hand + panel.details))
    assert len(taps) == len(BACK_NAMES) + len(BACK_NAMES[5:]) + 5
    assert [tap for tap in [*taps, "safe:NW", "hex:A1"] if not PRESENTER.explain(view, tap)] == []


def test_cues_use_only_the_artists_symbols_and_the_pages_sounds():
    symbols = set(re.findall(r' id="([^"]+)"', games.artist("survive").symbols()))
    used, sounds = set(), set()
    for match in (play("survive", trial).match for trial in TRIALS):
        view = match.view(0)
        for cue in (PRESENTER.cue(view, fact) for step in match.steps for fact in match.facts(step, 0)):
            used |= set(re.findall(r'href="#([^"]+)"', cue.banner + "".join(mark.svg for mark in cue.marks)))
            sounds.add(cue.sound)
    assert {"survive-die-D", "survive-dead", "survive-saved"} <= used <= symbols
    assert sounds == {"", "step", "splash", "place", "card", "dice", "sink", "danger", "save"}


def test_a_plan_has_one_arrow_and_no_number_for_each_journey():
    seat = Seat({"F5": "y0 r0", "D1": "b0^"}, tiles=land(forest="F3 F4 F5"), boats=["D1"])
    plan = PRESENTER.plan(seat.view, ["walk y0 F4", "drag r0", "walk y0 F3", "sail D1 C1", "flip b0"])
    assert [sprite.key for sprite in plan] == ["goal:0", "way:0", "goal:1", "way:1", "goal:2"]
    assert [sprite.key for sprite in plan if "survive-arrow" in sprite.svg] == ["way:0", "way:1"]


@pytest.mark.parametrize(("value", "title"), [(4, "You escaped!"), (3, "Lost to the sea")])
def test_the_ending_counts_every_pawn(value, title):
    seat = Seat({"C1": "b0", "dead": "g0=1 y0=2"}).after("rescue b0", f"value b0 {value}")
    html = PRESENTER.ending(seat.match.view(0), seat.match.result)
    assert title in words(html)
    assert re.findall(r'aria-label="([^"]+)"', html) == [
        "Green explorer, worth 1",
        "Yellow porter, worth 2",
        f"Blue sailor, worth {value}",
    ]

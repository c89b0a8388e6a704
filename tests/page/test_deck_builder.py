"""A deck over HTTP, where it is always data, and what the builder's page asks of the server."""

import tomllib

import pytest

from skerry.games.islet.custom_deck.deck_draft import usual_deck_draft
from tests.games.islet.decks import EXAMPLE, LOPSIDED, TIDE_POOLS
from tests.server.rig import Room, refusal

BUILDER = "/_/page/decks/islet"
USUAL = usual_deck_draft()
BLANK_CARD = {"name": "", "day": {"all": [{"sea": 1}]}, "night": {"all": []}}


def create(site, deck):
    return site.http.post("/api/games", json={"game": "islet", "options": {"players": 1, "deck": deck}})


def test_a_deck_is_kept_with_its_game_through_a_restart(own_site):
    site = own_site()
    room = Room(site, **create(site, TIDE_POOLS).json())
    site.restart()
    assert room.state(0)["view"]["options"]["deck"] == TIDE_POOLS
    assert room.get("/record", 0).json()["start"]["options"]["deck"] == TIDE_POOLS


def test_a_path_is_refused_alike_whether_or_not_it_is_there(site):
    there, missing = create(site, str(EXAMPLE)), create(site, str(EXAMPLE.with_name("missing.toml")))
    assert refusal(there) == (422, "bad_options")
    assert there.json() == missing.json()


def test_a_file_comes_through_the_builder_unchanged(site):
    imported = site.http.post(f"{BUILDER}/import", content=EXAMPLE.read_text("utf-8").encode("utf-16")).json()
    assert imported["unread"] == []
    assert site.http.post(f"{BUILDER}/review", json=imported["draft"]).json()["options"] == {
        "deck": TIDE_POOLS
    }
    assert (
        tomllib.loads(site.http.post(f"{BUILDER}/export", json=imported["draft"]).json()["text"])
        == TIDE_POOLS
    )


@pytest.mark.parametrize(
    ("change", "serves", "problem"),
    [
        ({}, {"solo-easy", "solo", 1}, ""),
        (
            {"cards": [], "tiles": LOPSIDED},
            {"novice", "greedy", "strong", "solo-easy", "solo", 1, 2, 3, 4},
            "",
        ),
        ({"cards": USUAL["cards"][:6]}, {"solo-easy", 1}, "each of the 10 eggs needs a card"),
        ({"cards": []}, set(), "add some cards"),
        ({"cards": [*USUAL["cards"][:2], BLANK_CARD]}, set(), "card 3, night side: add at least one test"),
        ({"tiles": LOPSIDED | {"clay-leaves": 1}}, set(), "the tiles add up to 91"),
    ],
)
def test_a_review_says_what_a_draft_serves_and_what_it_lacks(site, change, serves, problem):
    review = site.http.post(f"{BUILDER}/review", json=USUAL | change).json()
    assert set(review["serves"]) == serves
    assert review["problem"].startswith(problem)
    assert bool(review["problem"]) == bool(problem)


@pytest.mark.parametrize("verb", ["review", "export", "import"])
@pytest.mark.parametrize("body", [b"[]", b'{"cards": [7]}', b'{"cards": 7}', b"\xff\x00\x01", b"cards = [7]"])
def test_what_is_no_deck_is_refused(site, verb, body):
    assert refusal(site.http.post(f"{BUILDER}/{verb}", content=body))[0] in (400, 422)


@pytest.mark.parametrize("game", ["survive", "chess"])
def test_a_game_without_decks_has_no_builder(site, game):
    assert site.http.get(f"/decks/{game}").status_code == 404
    assert refusal(site.http.post(f"/_/page/decks/{game}/review", json=USUAL)) == (404, "not_found")


@pytest.mark.parametrize(
    ("change", "refused"),
    [
        ({}, set()),
        ({"cards": [], "name": "Only a name"}, set()),
        ({"cards": USUAL["cards"][:6]}, {"solo"}),
        ({"cards": [BLANK_CARD]}, {"solo-easy", "solo", "1"}),
        (
            {"tiles": LOPSIDED | {"clay-leaves": 1}},
            {"novice", "greedy", "strong", "solo-easy", "solo", *"1234"},
        ),
    ],
)
def test_a_review_has_a_refusal_for_each_game_that_would_go_without_the_deck(site, change, refused):
    assert site.http.post(f"{BUILDER}/review", json=USUAL | change).json()["refusals"].keys() == refused


@pytest.mark.parametrize(
    "change",
    [
        {"cards": [], "name": "Only a name"},
        {
            "cards": [
                USUAL["cards"][0],
                BLANK_CARD | {"name": 'A "quoted" ñ'},
                BLANK_CARD | {"day": {"all": []}},
            ]
        },
        {"cards": USUAL["cards"][:3], "tiles": LOPSIDED | {"clay-leaves": 1}},
    ],
    ids=["name", "blank sides", "91 tiles"],
)
def test_an_unfinished_deck_is_downloaded_and_opened_again(site, change):
    text = site.http.post(f"{BUILDER}/export", json=USUAL | change).json()["text"]
    assert site.http.post(f"{BUILDER}/import", content=text).json() == {"draft": USUAL | change, "unread": []}


def test_a_side_that_cannot_be_met_is_warned_of_and_still_played(site):
    card = BLANK_CARD | {"night": {"all": [{"terrain": "water"}, {"terrain": "sand"}]}}
    review = site.http.post(f"{BUILDER}/review", json=USUAL | {"cards": [*USUAL["cards"][:12], card]}).json()
    assert review["warning"] == "card 13, night side: no cell can ever meet this"
    assert [bool(face["warning"]) for face in review["cards"][12].values()] == [False, True]
    assert "solo" in review["serves"]

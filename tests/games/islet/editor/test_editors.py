"""Questions about a real table of Islet, its score pad, and its editor."""

import re

import pytest

import skerry
from skerry.bots import coach
from skerry.core.errors import BadPosition, IllegalMove
from skerry.games.islet.editor.drafts import dealt_in
from tests.games.editor_taps import EditorPage
from tests.games.islet.decks import TIDE_POOLS
from tests.games.islet.positions import position, row, seat, stack

SHORE = row("water-leaves", "water-flowers", "sand-branches", "clay-leaves")
HIDDEN = ["?"] * 3
BAG = {"clay-flowers": 4, "sand-leaves": 4}


def asking(**own):
    return EditorPage("islet", "table", position(SHORE, seat("0,0", **own), seat(reserve=HIDDEN), bag=BAG))


def test_a_table_is_entered_by_taps_and_the_bag_and_eggs_keep_count():
    sheet = EditorPage("islet", "table")
    in_the_box, eggs = sum(sheet.draft["bag"].values()), sheet.draft["seats"][1]["free_eggs"]
    sheet.tap("hold:sand-leaves", "cell:0,0", "cell:1,0", "hold:clay-flowers", "cell:1,0")
    sheet.tap("hold:egg:1", "cell:1,0", "hold:bird:0", "cell:0,0", "more:secured:1:clay")
    draft = sheet.tap("more:reserve:0:water-leaves", "more:card:0:sand").draft
    assert draft["tiles"] == {"0,0": stack("sand-leaves"), "1,0": stack("clay-flowers", 2, egg=1)}
    assert draft["seats"][0]["bird"] == "0,0"
    assert sorted(draft["seats"][0]["reserve"])[-2:] == ["?", "water-leaves"]
    assert set(draft["seats"][1]["reserve"]) == {"?"}
    assert (sum(draft["bag"].values()), draft["seats"][1]["free_eggs"]) == (in_the_box - 4, eggs - 2)
    assert sheet.page["sound"]


def test_what_can_i_pay_for():
    sheet = asking(cards={"sand": 1, "flowers": 3}, secured={"clay": 1}, free_eggs=4).tap("ask:pay")
    lines = re.findall(r"<li>.*?<b>(.*?)</b>(.*?)</li>", sheet.page["panel"]["hand"], re.DOTALL)
    payable = {title for title, ways in lines if "not with these cards" not in ways}
    assert payable == {"An egg on flowers", "A step onto sand", "A step onto clay"}
    assert len(lines) == 6


def test_where_can_i_lay():
    assert asking(cards={"branches": 3, "flowers": 3}).tap("ask:lay").places == ["cell:1,0"]
    sheet = asking(cards={"branches": 3, "flowers": 3, "sand": 1}).tap("ask:lay")
    assert sorted(sheet.places) == ["cell:1,0", "cell:2,0"]
    assert "An egg on branches" in sheet.tap("cell:2,0").text("hand")
    assert asking(cards={"leaves": 1}).tap("ask:lay").question == "Player 1 cannot lay this turn."


def test_a_hint_needs_ones_own_reserve_and_no_rivals():
    view = asking(cards={"flowers": 3}, reserve=["sand-flowers"]).session.view_for_hint()
    game = skerry.from_position(dealt_in(asking(cards={"flowers": 3}, reserve=["sand-flowers"]).draft))
    game.play(coach.hint(view, effort=200).moves[0])
    assert view["seats"][1]["reserve"] == HIDDEN
    with pytest.raises(IllegalMove, match="first enter the reserve"):
        asking(reserve=HIDDEN).session.view_for_hint()


def test_unknown_tiles_are_dealt_from_the_bag_to_be_played_on_the_screen():
    dealt = dealt_in(asking().draft)
    assert set(dealt["seats"][1]["reserve"]) <= BAG.keys()
    assert sum(dealt["bag"].values()) == sum(BAG.values()) - len(HIDDEN)


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ([1, 1, 1], [5, 5], r"Player 1 wins"),
        ([2, 4], [3, 4], r"Player 2 wins on the next: height 3 against 2"),
        ([2, 4], [4, 2], r"share"),
    ],
)
def test_the_winner_is_settled_by_eggs_and_then_by_heights(first, second, verdict):
    sheet = EditorPage("islet", "winner").tap(*(f"height:{height}" for height in first))
    sheet.tap("hold:1", *(f"height:{height}" for height in second))
    assert re.search(verdict, sheet.text("status"))


def test_an_egg_is_taken_back_from_the_score_pad():
    sheet = EditorPage("islet", "winner").tap("height:1", "height:9", "hold:1", "height:2", "cell:0,0")
    assert "Player 2 wins" in sheet.text("status")


@pytest.mark.parametrize(
    ("options", "eggs"), [({"players": 2}, 10), ({"players": 3}, 8), ({"players": 4}, 6), ({"eggs": 12}, 12)]
)
def test_the_score_pad_takes_as_many_eggs_as_a_seat_has(options, eggs):
    sheet = EditorPage("islet", "winner", **options).tap(*["height:2"] * eggs)
    assert "height:1" not in sheet.buttons()
    assert sheet.why_not("height:1") == f"Player 1 has only {eggs} eggs in this game"


def test_the_score_pad_names_no_winner_while_more_players_leave_too_many_eggs():
    sheet = EditorPage("islet", "winner").tap(*["height:2"] * 7).choose(players=4)
    assert sheet.text("status").startswith("Player 1 has only 6 eggs in this game: take back")
    assert "Player 1 wins" in sheet.tap("cell:0,0").text("status")


def test_the_eraser_uncovers_the_tile_that_was_under():
    sheet, tiles = EditorPage("islet", "editor"), ["sand-leaves", "water-flowers", "clay-branches"]
    for tile in tiles:
        sheet.tap(f"hold:{tile}", "cell:0,0")
    sheet.tap("hold:eraser")
    left = [sheet.tap("cell:0,0").draft["tiles"].get("0,0") for _tile in tiles]
    assert left == [stack("water-flowers", 2), stack("sand-leaves"), None]
    assert sum(sheet.draft["bag"].values()) == 90


@pytest.mark.parametrize(
    ("answer", "left"),
    [("under:clay-leaves", stack("clay-leaves", 2)), ("whole", None), ("leave", stack("sand-leaves", 3))],
)
def test_the_eraser_asks_what_is_under_a_tile_that_it_did_not_see_placed(answer, left):
    table = position(SHORE | {"1,0": stack("sand-leaves", 3)}, seat("0,0"), seat(reserve=HIDDEN), bag=BAG)
    sheet = EditorPage("islet", "editor", table).tap("hold:eraser", "cell:1,0")
    assert sheet.question == "Which tile lies under this one?"
    assert sheet.tap(answer).draft["tiles"].get("1,0") == left
    assert sheet.page["held"] == "eraser"


def solo(*, day=("c1",), night=("c2",), deck=(), cards=None, more=None, **options):
    """Its bird stands beside a stack of water, which meets c1 by day."""
    tiles = {
        "day:0,0": stack("sand-leaves"),
        "day:1,0": stack("water-flowers", 2),
        "night:0,0": stack("clay-leaves"),
    }
    own = seat("day:0,0", cards=cards or {}, reserve=["sand-flowers"], free_eggs=2)
    piles = {"day": list(day), "night": list(night), "deck": list(deck)}
    table = {"game": "islet", "options": options, "tiles": tiles, "seats": [own], "bag": BAG}
    return table | {"conditions": piles} | (more or {})


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (solo(day=(), night=()), "No condition card lies at either islet"),
        (solo(day=["c3"]), "No free tile meets a condition card"),
        (solo(cards={"flowers": 3}), "the way there costs 1 water card"),
        (solo(cards={"water": 1, "flowers": 2}), "short of 1 flowers card"),
        (solo(cards={"water": 1, "flowers": 3}, more={"bag": {}}), "three tiles for the toll"),
    ],
    ids=range(5),
)
def test_where_can_i_lay_says_why_nowhere(table, cause):
    sheet = EditorPage("islet", "table", table).tap("ask:lay")
    assert sheet.question == "Player 1 cannot lay this turn."
    assert cause in sheet.text("hand")


def test_any_tile_says_why_no_egg_can_be_laid_on_it():
    sheet = EditorPage("islet", "table", solo(cards={"leaves": 3})).tap("ask:lay", "cell:day:0,0")
    assert "meets none of the condition cards" in sheet.text("hand")


def test_a_solo_table_says_whose_cards_it_has():
    notice, table = "Skerry's own, not those of the box", solo(cards={"water": 1, "flowers": 3})
    sheet = EditorPage("islet", "table", table)
    assert notice in sheet.text("hand")
    assert notice in sheet.tap("ask:lay").text("hand")
    assert notice not in sheet.choose(deck=TIDE_POOLS).text("hand")
    assert notice not in asking().text("hand")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (solo(night=()), "there are 2 eggs to lay with 1 card in play"),
        (skerry.new_game("islet", seed=1, players=1, eggs=14).position(), "14 eggs to lay with 13 cards"),
        (solo(day=(), night=(), deck=["c1", "c2"]), "no condition card lies at either islet"),
        (solo(more={"tiles": {"day:0,0": stack("sand-leaves")}}), "the night islet needs a tile too"),
        (position(SHORE, seat(reserve=[]), seat(reserve=[]), bag=BAG), "nobody has a tile to place"),
        (asking().draft | {"turn": 5, "last_turn": 4}, "the game is over"),
    ],
    ids=range(6),
)
def test_a_hopeless_table_starts_no_game(table, cause):
    sheet = EditorPage("islet", "editor", table)
    assert (sheet.page["sound"], sheet.page["playable"]) == (True, False)
    with pytest.raises(BadPosition, match=cause):
        sheet.session.position_to_play()


def test_a_deck_that_is_too_short_does_not_bar_the_way_to_solo():
    short = {"cards": TIDE_POOLS["cards"][:6]}
    sheet = EditorPage("islet", "table").choose(players=1, deck=short)
    assert sheet.page["players"] == 1
    assert sheet.choose(easy=True).choose(deck=short).draft["options"]["deck"] == short

"""Questions about a real table of Islet, its score pad, and its editor."""

import re

import pytest

import skerry
from skerry.bots import coach
from skerry.core.errors import IllegalMove
from skerry.games.islet.box.drafts import dealt_in
from tests.box.tapping import Sheet
from tests.islet.tables import position, row, seat, stack

SHORE = row("water-leaves", "water-flowers", "sand-branches", "clay-leaves")
HIDDEN = ["?"] * 3
BAG = {"clay-flowers": 4, "sand-leaves": 4}


def asking(**own):
    return Sheet("islet", "table", position(SHORE, seat("0,0", **own), seat(reserve=HIDDEN), bag=BAG))


def test_a_table_is_entered_by_taps_and_the_bag_and_eggs_keep_count():
    sheet = Sheet("islet", "table")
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
    view = asking(cards={"flowers": 3}, reserve=["sand-flowers"]).bench.view_for_hint()
    game = skerry.from_position(dealt_in(asking(cards={"flowers": 3}, reserve=["sand-flowers"]).draft))
    game.play(coach.hint(view, effort=200).moves[0])
    assert view["seats"][1]["reserve"] == HIDDEN
    with pytest.raises(IllegalMove, match="first enter the reserve"):
        asking(reserve=HIDDEN).bench.view_for_hint()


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
    sheet = Sheet("islet", "winner").tap(*(f"height:{height}" for height in first))
    sheet.tap("hold:1", *(f"height:{height}" for height in second))
    assert re.search(verdict, sheet.text("status"))


def test_an_egg_is_taken_back_from_the_score_pad():
    sheet = Sheet("islet", "winner").tap("height:1", "height:9", "hold:1", "height:2", "cell:0,0")
    assert "Player 2 wins" in sheet.text("status")

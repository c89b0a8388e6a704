from itertools import combinations
from math import dist

from skerry.bots.review import Review, Turn
from skerry.bots.review.remarks import Remark
from skerry.core.contracts.adviser import Scale
from skerry.page.review_graph import BADGE_WIDTH, HEIGHT, graph


def test_no_badge_hides_another_even_in_one_turn():
    turns = tuple(Turn(10 * number, number + 1, 80, 0, 0) for number in range(30))
    mistakes = tuple(Remark(at, turn, False, False, (), (), "") for at, turn in [(40, 5), (44, 5), (50, 6)])
    good = (Remark(30, 4, False, True, (), (), ""),)
    drawn = graph(Review(Scale("", 0, 112, 1), turns, 80, 0, 0, "", "", "", mistakes, good), steps=300)
    badges = drawn["badges"]
    assert badges[40] == drawn["places"][5]
    assert min(dist(*pair) for pair in combinations(badges.values(), 2)) >= BADGE_WIDTH - 0.1
    assert all(0 <= y <= HEIGHT for _x, y in badges.values())
    assert [badges[at][0] for at in (44, 50, 30)] == [drawn["places"][turn][0] for turn in (5, 6, 4)]

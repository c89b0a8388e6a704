"""Islet's puzzles. The solo one has no condition card left in its deck, so none can be turned over."""

from pathlib import Path

from skerry.core.contracts.puzzle import SOLVER, Goal, Grade, Puzzle
from skerry.core.language import N_, _
from skerry.games.islet.rules.pieces import FLOWERS, count, total
from skerry.games.islet.rules.scoring import egg_heights
from skerry.games.islet.rules.table import Table

_HERE = Path(__file__).parent

_EGGS = Goal[Table](
    lambda table: len(egg_heights(table, SOLVER)),
    lambda target: _("Lay {eggs} eggs in one Move.", eggs=target),
)
_CARDS = Goal[Table](
    lambda table: total(table.seats[SOLVER].cards),
    lambda target: _("Earn {cards} cards in one Explore.", cards=target),
)
_FLOWERS = Goal[Table](
    lambda table: count(table.seats[SOLVER].cards, FLOWERS),
    lambda target: _("Earn {cards} flowers cards in one Explore.", cards=target),
)

PUZZLES = (
    Puzzle(
        file=_HERE / "stairs.json",
        title=N_("The staircase"),
        grade=Grade.EASY,
        goal=_CARDS,
        target=4,
        nudge=N_("Each tile goes beside the one before, and must end up higher. Where do three steps go up?"),
        answer=N_(
            "Begin in the sea at the upper left, and climb the stacks of 1, 2 and 3. Each tile earns a "
            "card, but none may cover a bird or an egg."
        ),
        solution=(
            "place water-branches -1,0",
            "place sand-branches 0,0",
            "place sand-flowers 1,0",
            "place clay-leaves 2,0",
        ),
    ),
    Puzzle(
        file=_HERE / "nest-egg.json",
        title=N_("A nest egg"),
        grade=Grade.EASY,
        goal=_EGGS,
        target=2,
        nudge=N_("The first egg lets you secure any card, and that card can pay at once."),
        answer=N_(
            "Lay on the leaves, secure a flowers card, and lay on the flowers next door. A secured card "
            "pays even in the turn in which you get it."
        ),
        solution=("lay leaves leaves leaves", "secure flowers", "walk 1,0", "lay flowers flowers flowers"),
    ),
    Puzzle(
        file=_HERE / "bouquet.json",
        title=N_("A bouquet"),
        grade=Grade.MEDIUM,
        goal=_FLOWERS,
        target=3,
        nudge=N_("Sand on clay earns flowers, and so does clay on sand. The nest on a tile plays no part."),
        answer=N_(
            "Spend the water tile in the sea. Then put clay on sand, clay on sand again, and sand on "
            "clay. A tile on another terrain earns the nest of the two."
        ),
        solution=(
            "place water-flowers -1,0",
            "place clay-leaves 0,0",
            "place clay-branches 0,1",
            "place sand-leaves 1,1",
        ),
    ),
    Puzzle(
        file=_HERE / "chain.json",
        title=N_("Feet of clay"),
        grade=Grade.MEDIUM,
        goal=_EGGS,
        target=2,
        nudge=N_(
            "Three clay cards make a leaves card, but a branches card takes four. Which is better secured?"
        ),
        answer=N_(
            "Lay on the leaves first, though it takes all your clay, and secure the branches card that "
            "you lack. Conversions chain: two clay make water, and water with clay makes leaves."
        ),
        solution=(
            *("walk 2,0", "lay clay clay clay clay clay clay leaves", "secure branches"),
            *("walk 0,0", "lay branches branches branches"),
        ),
    ),
    Puzzle(
        file=_HERE / "three-eggs.json",
        title=N_("A full clutch"),
        grade=Grade.HARD,
        goal=_EGGS,
        target=3,
        nudge=N_("Two eggs bring two secured cards. Save both for the third, and cross a border only once."),
        answer=N_(
            "Lay on the flowers before you leave the sand, and secure leaves. Cross to the clay, lay on "
            "the branches, and secure leaves again. Now you have three for the last nest."
        ),
        solution=(
            *("walk 3,0", "lay sand sand clay clay flowers", "secure leaves"),
            *("walk 1,-1 clay", "lay branches branches branches", "secure leaves"),
            *("walk 1,0", "lay leaves leaves leaves"),
        ),
    ),
    Puzzle(
        file=_HERE / "day-and-night.json",
        title=N_("Day and night"),
        grade=Grade.HARD,
        goal=_EGGS,
        target=3,
        nudge=N_("One egg can make the next one’s condition true. Mind which cards you give up on the way."),
        answer=N_(
            "Lay on the high sand, and discard the card that asks for height. Lay on the flowers beside "
            "that egg, jump, and lay on the branches in the water. Give up only cards that have paid."
        ),
        solution=(
            *("toll bag", "walk day:1,0", "lay leaves leaves leaves", "release leaves", "meet c2"),
            *("walk day:0,0", "lay flowers flowers flowers", "release flowers", "meet c11"),
            *(
                "jump night:0,0 sand",
                "walk night:2,0 water",
                "lay branches branches branches",
                "release sand",
            ),
        ),
    ),
)

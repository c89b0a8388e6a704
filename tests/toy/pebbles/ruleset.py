"""On your turn, pass, or take a handful of one to three pebbles. Only you see what your pouch holds.

After four rounds the fullest pouch wins, but one with more than seven pebbles has burst.
"""

from functools import partial

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import IllegalMove
from skerry.core.facts import Fact
from skerry.core.language import N_, _, all_of, seat_name
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, NOBODY
from skerry.core.options import Option, read_options

ROUNDS, BURSTS_ABOVE, BIGGEST_HANDFUL = 4, 7, 3
MOST_PEBBLES = ROUNDS * BIGGEST_HANDFUL
PASS, TAKE = 0, 4  # The moves between them are the handfuls.
NOTATION = ["pass", "handful 1", "handful 2", "handful 3", "take"]
OPTIONS = (Option("players", 2, range(2, 4), N_("Players"), N_("How many play.")),)


class Table:
    """It has what `State` has. Plain Python cannot subclass that, since it may be compiled."""

    def __init__(self, pouches, turn=1, taking=False):
        self.pouches, self.players = list(pouches), len(pouches)
        self.turn, self.taking = turn, taking
        self.raw_events = None

    def mover(self):
        return (self.turn - 1) % self.players

    def actor(self):
        if self.turn > ROUNDS * self.players:
            return NOBODY
        return CHANCE if self.taking else self.mover()

    def list_moves(self, out):
        out.clear()
        if self.taking:
            for count in range(1, BIGGEST_HANDFUL + 1):
                out.add_outcome(count, 1)
        elif self.actor() != NOBODY:
            out.add(PASS)
            out.add(TAKE)

    def apply(self, move):
        if self.raw_events is not None:
            self.raw_events.append((NOTATION[move].split()[0], self.mover(), move))
        self.taking = move == TAKE
        if not self.taking:
            self.pouches[self.mover()] += move
            self.turn += 1

    def copy(self):
        return Table(self.pouches, self.turn, self.taking)

    def at_turn_start(self):
        return not self.taking

    def winners(self):
        best = max((count for count in self.pouches if count <= BURSTS_ABOVE), default=None)
        return sum(1 << seat for seat, count in enumerate(self.pouches) if count == best)


class Dealer:
    """A handful depends on the seed and the turn alone, so a copy or a loaded game has the same luck."""

    def __init__(self, _table, seed):
        self.seed = seed

    def outcome(self, table, possible):
        return possible.any_outcome(seeded(self.seed, f"handful {table.turn}"))


def write_position(table):
    position = {"game": "pebbles", "options": {"players": table.players}, "turn": table.turn}
    return position | {"pouches": list(table.pouches)} | ({"pending": "handful"} if table.taking else {})


def read_position(field):
    given = field.fields(["game", "pouches"], {"options": {}, "turn": 1})
    players = read_options(OPTIONS, given["options"])["players"]
    pouches = [pouch.whole(0, MOST_PEBBLES) for pouch in given["pouches"].items(players)]
    if len(pouches) != players:
        given["pouches"].refuse(_("each player has one pouch"))
    return Table(pouches, given["turn"].whole(1, ROUNDS * players + 1))


def view(table, seat):
    """A rival's pouch is None until the end."""
    over = table.actor() == NOBODY
    pouches = [count if over or owner == seat else None for owner, count in enumerate(table.pouches)]
    return write_position(table) | {"pouches": pouches, "seat": seat}


def sample_state(seen, rng):
    pouches = [rng.below(BURSTS_ABOVE) if count is None else count for count in seen["pouches"]]
    return Table(pouches, seen["turn"], "pending" in seen)


def read_move(_table, words):
    if " ".join(words) not in NOTATION:
        raise IllegalMove(_("a move is take or pass"))
    return NOTATION.index(" ".join(words))


def fact(raw_event):
    kind, seat, count = raw_event
    if kind == "handful":
        return Fact(kind, {"seat": seat, "count": count}, secret=("count",))
    return Fact(kind, {"seat": seat})


def words(fact):
    name, count = seat_name(fact.data["seat"]), fact.data.get("count")
    if fact.kind == "take":
        return _("{name} reaches into the heap.", name=name)
    if fact.kind == "pass":
        return _("{name} passes.", name=name)
    if count is None:
        return _("{name} gets a handful.", name=name)
    return _("{name} gets a handful of {count}.", name=name, count=count)


def question(table):
    if table.taking:
        return _("How big is the handful?")
    return _("{name} may take or pass.", name=seat_name(table.mover()))


RULESET = Ruleset(
    name="pebbles",
    title="Pebbles",
    options=OPTIONS,
    read_options=partial(read_options, OPTIONS),
    set_up=lambda options, seed: Table([0] * options["players"]),
    dealer=Dealer,
    read_position=read_position,
    write_position=write_position,
    result=lambda table: {"winners": [seat for seat in range(table.players) if table.winners() >> seat & 1]},
    view=view,
    sample_state=sample_state,
    has_secrets=lambda table: True,
    write_move=lambda table, move: NOTATION[move],
    read_move=read_move,
    refusal=lambda table, move: _("a handful is due") if table.taking else _("first take a handful"),
    fact=fact,
    words=words,
    question=question,
    verdict=lambda table: _("The pouches hold {counts}.", counts=all_of([*map(str, table.pouches)])),
)

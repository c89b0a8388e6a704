"""A hint is true and names its price: its words are read back, and held against what its plan does."""

import random
import re
from collections import Counter
from dataclasses import dataclass

import pytest

import skerry
from skerry import games
from skerry.bots import coach
from skerry.core.game import match_of
from skerry.core.language import Voice, speaking
from skerry.core.match import Match
from skerry.games.survive.text import names
from skerry.page import coaching
from tests.bots.test_bots import MODES
from tests.games.survive.positions import position

PAWN = r"[bgry]\d"
KILLERS = {"serpent": "sea serpent", "shark": "shark", "squid": "squid", "whirlpool": "whirlpool"}


@dataclass
class Plan:
    before: Match
    after: Match
    reason: str
    price: str

    def __post_init__(self):
        self.seat = self.before.to_move
        self.view = self.before.view(self.seat)
        self.later = self.after.view(self.seat)
        steps = self.after.steps[len(self.before.steps) :]
        self.moves = tuple(step.entry for step in steps)
        self.facts = [fact for step in steps for fact in self.after.facts(step, self.seat)]
        self.words = f"{self.reason} {self.price}".lower()
        self.warning = games.presenter(self.view["game"]).warning(self.view, self.moves)

    def facts_of(self, *kinds):
        return [fact.data for fact in self.facts if fact.kind in kinds]

    def says(self, pattern):
        return re.search(pattern, self.words) is not None

    def number(self, pattern):
        """The sum of the numbers that the words give in that form."""
        return sum(int(n) if n.isdigit() else 1 for n in re.findall(pattern, self.words))


def undealt(match, moves):
    trial = Match(match.ruleset, match.state.copy(), "", manual=True)
    before = trial.copy()
    trial.play(*moves)
    return before, trial


def coached(match, _rng):
    hint = coach.hint(match.view(match.to_move), effort=2)
    return Plan(*undealt(match, hint.moves), hint.reason, hint.price)


def reckless(match, rng):
    """Random moves do the harm that the coach seldom does."""
    before, after = undealt(match, ())
    while after.to_move == before.to_move and after.state.turn == before.state.turn:
        by_verb = {}
        for move in after.legal_moves():
            by_verb.setdefault(move.split()[0], []).append(move)
        after.play(rng.choice(rng.choice(list(by_verb.values()))))
    facts = [fact for step in after.steps for fact in after.facts(step, before.to_move)]
    adviser, story = games.adviser(match.ruleset.name), (before.state, after.state, facts)
    return Plan(before, after, adviser.reason(*story), adviser.price(*story))


def check_survive_price(plan):
    said = {}
    for killer, who in re.findall(r"the ([a-z ]+) will kill ([^(]+)", plan.words):
        said |= dict.fromkeys(re.findall(PAWN, who), killer)
    for who in re.findall(r"([^.]+) will die building", plan.words):
        said |= dict.fromkeys(re.findall(PAWN, who), "building")
    deaths = [death for death in plan.facts_of("death") if death["cause"] != "time"]
    assert said == {death["pawn"]: KILLERS.get(death["cause"], "building") for death in deaths}
    if all(death["value"] for death in deaths):
        assert plan.number(r"\((\d+) points?\)") == sum(death["value"] for death in deaths)
    assert plan.number(r"destroy (the|\d+) boat") == len(plan.facts_of("wreck"))
    dolphins_lost = len(plan.view["dolphins"]) - len(plan.later["dolphins"])
    assert plan.number(r"(the|\d+) dolphins? will be lost") == dolphins_lost
    assert plan.number(r"takes (\d+) extra") == plan.number(r"power \+(\d+)") == len(plan.facts_of("extra"))
    for tile, copies in Counter(play["tile"] for play in plan.facts_of("play")).items():
        assert plan.number(rf"(?:spends|borrows) (the|\d+) tiles? “{names.back(tile).lower()}”") == copies
    cards = [sum(map(len, view["hands"])) for view in (plan.view, plan.later)]
    assert plan.number(r"(?:spends|borrows) (the|\d+) tile") == cards[0] - cards[1]
    assert plan.says("borrows") == any(play["holder"] != plan.seat for play in plan.facts_of("play"))
    assert plan.number(r"uses up (a|\d+) forest") == len(plan.facts_of("build"))
    dropped = re.findall(PAWN, "".join(re.findall("drops (.*?) in the water", plan.words)))
    assert dropped == [pawn for sink in plan.facts_of("sink") for pawn in sink["pawns"]]
    over = all(pawn["at"] in ("saved", "dead") for pawn in plan.later["pawns"].values())
    assert plan.says("ends the game") == over
    turn_ends = bool(plan.facts_of("end")) or plan.later["turn"] > plan.view["turn"]
    assert plan.says("ends the turn") == (turn_ends and not over)
    if deaths or plan.facts_of("wreck") or dolphins_lost or len(plan.facts_of("extra")) >= 3:
        assert plan.warning


def check_survive_reason(plan):
    """Each clause is struck out once the events bear it out, and none may be left."""
    pawns, rescued = plan.view["pawns"], plan.facts_of("rescue")
    moved = [
        name
        for name, pawn in plan.later["pawns"].items()
        if pawn != pawns[name] and pawn["at"] not in ("saved", "dead")
    ]
    values = [rescue["value"] for rescue in rescued]
    sunk = plan.facts_of("sink")
    claims = {
        f"saves {sum(values)} points?" if all(values) else r"saves about \d+ points?": rescued,
        r"brings (about )?\d+ points? nearer to safety": moved,
        r"moves (about )?\d+ points? before the \w+ goes": moved,
        f"puts {len(moved)} pawns? in (a )?better places?": moved,
        "keeps the tile “.*?” for later": plan.moves[0] == "end" and any(plan.later["hands"]),
        f"turns {PAWN} over, to learn who is worth a trip": plan.facts_of("flip"),
        "sends a [a-z ]+? off to empty sea": plan.facts_of("banish"),
        "gets rid of a (shark|whale)": plan.facts_of("repel"),
        "launches a boat": plan.facts_of("launch"),
        "moors a boat where the crossing is worth making": plan.facts_of("boat"),
        "gives up a tile that nobody stands on": sunk and not sunk[0]["pawns"],
        "gives up the tile whose pawns risk least in the water": sunk and sunk[0]["pawns"],
        "puts the squid where it can do least harm": plan.facts_of("squid"),
        "gives the squid the pawn that is least missed": plan.says("the squid will kill"),
        "brings a dolphin where it is more use": Counter(plan.later["dolphins"])
        - Counter(plan.view["dolphins"]),
        "brings a boat where it is more use": set(plan.later["boats"]) - set(plan.view["boats"]),
        "nothing more is worth doing this turn": plan.moves == ("end",),
        "there is more to gain by letting this go": plan.facts[0].kind == "decline",
        "the coach finds nothing better": not moved and not rescued,
    }
    assert unproven(plan.reason, claims) == ""
    assert plan.says("saves") == bool(rescued)


def unproven(sentence, claims):
    sentence = sentence.lower()
    for claim, evidence in claims.items():
        if evidence:
            sentence = re.sub(claim, "", sentence)
    return re.sub(r"\band\b|[ ,.]", "", sentence)


CARDS = r"((?:(?:, | and )?\d+ (?:water|sand|clay|leaves|branches|flowers) cards?)+)"


def cards_after(verb, plan):
    listed = "".join(re.findall(f"{verb} {CARDS}", plan.words))
    return Counter({card: int(n) for n, card in re.findall(r"(\d+) (\w+) card", listed)})


def check_islet_price(plan):
    """What the words say is gained and spent makes up the whole change in what the seat holds."""
    old, new = plan.view["seats"][plan.seat], plan.later["seats"][plan.seat]
    earned = Counter(reward["card"] for reward in plan.facts_of("reward"))
    assert cards_after("collects", plan) == earned or plan.facts_of("lose")
    gained = Counter(old["cards"]) + earned
    assert gained == Counter(new["cards"]) + cards_after("pays", plan) + cards_after("discards", plan)
    assert cards_after("gives up", plan) == Counter(release["card"] for release in plan.facts_of("release"))
    assert plan.number(r"tips (\d+)") == sum(len(tip["cards"]) for tip in plan.facts_of("tip"))
    tiles = plan.number(r"uses (\d+) tile") + plan.number(r"boxes (\d+) tiles from the reserve")
    assert tiles == len(old["reserve"]) - len(new["reserve"])
    assert plan.number(r"boxes (\d+) tiles from the bag") == plan.later.get("boxed", 0) - plan.view.get(
        "boxed", 0
    )
    assert plan.number(r"lays (?:the last )?(an|\d+|egg)") == len(plan.facts_of("lay"))
    assert plan.number(r"puts (\d+) eggs? on") == len(plan.facts_of("secure"))
    assert plan.number(r"uses up (\d+) condition") == len(plan.facts_of("meet"))
    assert plan.says("loses the game") == (plan.after.over and plan.seat not in plan.after.result["winners"])
    assert plan.says("(ends|loses) the game") == plan.after.over
    if not plan.after.over:
        assert plan.says("ends the turn") == bool(plan.facts_of("end", "pass", "discard"))


def check_islet_reason(plan):
    old, new = plan.view["seats"][plan.seat], plan.later["seats"][plan.seat]
    left = new["free_eggs"] + sum(new["secured"].values())
    secured = list(dict.fromkeys(secure["card"] for secure in plan.facts_of("secure")))
    tier = (plan.after.result or {}).get("tier")
    eggs = r"lays (an|\d+) eggs?"
    islets = [(seat["bird"] or "").partition(":")[0] for seat in (old, new)]
    tile = plan.later["tiles"].get(new["bird"], {}).get("tile")
    claims = {
        rf"(lays the last (\d+ )?eggs?, and )?wins in tier {tier}": tier,
        r"lays the last (\d+ )?eggs?, so the game ends with this round": plan.facts_of("last_egg"),
        f"{eggs} and secures {'(, | and )'.join(secured)}": secured,
        f"{eggs}, leaving {left} to lay": left,
        "ends the game: the bag has too few tiles to go on": plan.facts_of("lose"),
        rf"collects {CARDS}( for the eggs to come|, which puts (an|\d+) eggs? within reach)": plan.facts_of(
            "reward"
        ),
        f"collects {CARDS}, and puts a nest out of a rival's reach": plan.facts_of("reward")
        and plan.view["seats"][1:],
        "reshapes the islet, though the deck has no card to give for it": plan.facts_of("no_reward"),
        "keeps the cards that are most needed": plan.facts_of("discard"),
        f"starts on the {islets[1]} islet, on a {tile} tile": plan.facts_of("start"),
        f"secures {secured[:1] and secured[0]}, which can then pay in every turn": secured,
        "releases the card that the remaining eggs need least": plan.facts_of("release"),
        "meets the condition card that is least worth keeping": plan.facts_of("meet"),
        "ends the turn: nothing more is worth doing in it": old["bird"] == new["bird"]
        and plan.facts_of("end", "pass"),
        f"jumps to the {islets[1]} islet, to work on its condition cards": islets[0] != islets[1],
        f"walks to a {tile} tile, a better place for the next turn": old["bird"] != new["bird"],
    }
    assert unproven(plan.reason, claims) == ""


def check_what_follows_the_draw(plan, match):
    if left := re.search(r"the bag will have (\d+)", plan.words):
        assert match.state.bag_size() == int(left[1])
    if plan.after.chances() and plan.facts_of("end"):
        held = sum(match.view(plan.seat)["seats"][plan.seat]["cards"].values())
        assert plan.number(r"then (\d+) cards? must be discarded") == max(held - 8, 0)
        assert plan.says("empties the bag|will have 0") == (match.state.bag_size() == 0)


def check_it_asks_where_a_tap_would(plan):
    presenter, match = games.presenter(plan.view["game"]), plan.before.copy()
    for move in plan.moves:
        if move == "end":
            for choice in presenter.prompt(match.view(plan.seat), ["other"]).choices:
                assert choice.moves != (move,) or not choice.warning or plan.warning
        match.play(move)


@pytest.mark.parametrize("planner", [coached, reckless])
@pytest.mark.parametrize("mode", MODES)
def test_over_whole_games_every_clause_is_true_and_no_cost_goes_unsaid(mode, planner):
    game, options = MODES[mode]
    for seed in range(3):
        match, rng = match_of(skerry.new_game(game, seed=seed, **options)), random.Random(seed)
        while not match.over:
            plan = planner(match, rng)
            match.play(*plan.moves)
            if game == "survive":
                check_survive_price(plan)
                check_survive_reason(plan)
            else:
                check_islet_price(plan)
                check_islet_reason(plan)
                check_what_follows_the_draw(plan, match)
            check_it_asks_where_a_tap_would(plan)


def manual(start, *moves):
    match = match_of(skerry.from_position(start, manual=True))
    match.play(*moves)
    return match


def test_letting_a_shark_strike_names_the_death_and_asks_first():
    start = position(
        {"b0": {"at": "F3", "value": 1}, "g0": {"at": "G7", "value": 6}},
        tiles={"F3": "beach", "G7": "forest"},
        hands=[["repel-shark"]],
    )
    view = manual(start, "end", "roll 1", "sink F3", "back shark").view(0)
    with speaking(Voice(notation=False)):
        assert coach.price(view, ["end"]) == "The shark will kill a blue sailor (1 point)."
        assert games.presenter("survive").warning(view, ["end"]) == "The shark will kill a blue sailor."
        assert coach.price(view, ["play repel-shark"]) == "Spends the tile “Repel a shark”."
    with speaking(Voice("es", notation=False)):
        assert coach.price(view, ["end"]) == "El tiburón matará a un marinero azul (1 punto)."


def test_the_page_is_told_of_the_builders_and_what_to_ask():
    shipwright = next(puzzle for puzzle in games.puzzles("survive") if puzzle.key == "shipwright")
    with speaking(Voice(notation=False)):
        hint = coaching.hint(manual(shipwright.position()).view(0))
    assert hint["price"].startswith("2 pawns (6 points) will die building the boat. Uses up a forest")
    assert hint["warning"] == "2 pawns will die building the boat."


@pytest.mark.parametrize(
    ("changes", "moves", "price", "warning"),
    [
        ({}, ["rescue b0", "end"], "Ends the turn with 2 actions unused.", "You still have 2 actions."),
        ({}, ["rescue b0", "rescue b1", "rescue b2"], "", ""),
        (
            {"options": {"actions": 1, "extra_actions": 1}},
            ["rescue b0", "rescue b1", "end"],
            "Takes 1 extra action (power +1) and ends the turn.",
            "There are not enough actions to land everybody: 1 pawn will stay aboard.",
        ),
        (
            {"turn": 100},
            ["end"],
            "Ends the turn with 3 actions unused. "
            "This is the last turn: every pawn left on the board will die.",
            "This is the last turn: every pawn left on the board will die.",
        ),
    ],
)
def test_the_end_of_a_turn_is_priced_and_asked_about(changes, moves, price, warning):
    crew = {f"b{n}": {"at": "C1", "aboard": True, "value": 1} for n in range(3)}
    view = manual(position(crew, boats=["C1"]) | changes).view(0)
    assert coach.price(view, moves) == price
    assert games.presenter("survive").warning(view, moves) == warning


def test_a_plan_that_loses_islet_says_so_and_asks_first():
    start = skerry.new_game("islet", players=1, seed=1)
    start.play("start day:0,0")
    view = manual(start.position() | {"bag": {"water-leaves": 2}}).view(0)
    assert coach.price(view, ["toll bag"]) == "Loses the game."
    assert "you would lose the game" in games.presenter("islet").warning(view, ["toll bag"])

"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), on Skerry's public API.

    skerry simulate islet --games 100 --seed 1 --bots examples/ismcts.py:ISMCTS,novice

One tree serves every world that the seat might be in. Each iteration takes such a world, goes down the
tree by the actions that are possible there, and judges where it arrives by `estimate()`. A turn has many
poor moves and few good ones, so a node is worth its best child, and not the mean of them all.
"""

import math
import random

import skerry

WORLDS = 16
FRICTION = 0.002  # What a move must gain to be worth making, so that free walks end.


class Node:
    def __init__(self, seat):
        self.seat = seat  # Who chooses it.
        self.children = {}  # By the text of an action, which is the same in every world.
        self.offers = 0  # How often it could have been chosen.
        self.visits = 0
        self.gains = []  # What each seat can expect from here, less what it expected at the root.

    def best(self):
        tried = {move: child.gains[child.seat] for move, child in self.children.items() if child.visits}
        return max(tried, key=tried.get)


class ISMCTS:
    def __init__(self, seed=None, iterations=300, exploration=0.05, horizon=1):
        self.random = random.Random(seed)
        self.iterations = int(iterations)
        self.exploration = float(exploration)  # In the units of the returns.
        self.horizon = int(horizon)  # The tree ends when play has passed to a rival or chance so often.

    def choose(self, game):
        if len(moves := game.legal_moves()) == 1:
            return moves[0]
        root, state = Node(game.to_move), game.sample(seed=0)
        worlds = [state.sample(seed=self.random.getrandbits(64)) for _ in range(WORLDS)]
        worlds = [(world, world.estimate()) for world in worlds]  # So that a world's luck is no move's merit.
        root.visits = 1
        for _ in range(self.iterations):
            world, baseline = self.random.choice(worlds)
            self.visit(root, world.copy(), baseline, self.horizon)
        return root.best()

    def visit(self, node, state, baseline, horizon):
        """Go down as far as a new node or the horizon, and bring back what is found there."""
        node.visits += 1
        while horizon and state.player == skerry.CHANCE:
            outcomes, odds = zip(*state.outcomes(), strict=True)
            state.apply(self.random.choices(outcomes, odds)[0])
        seat = state.player
        if horizon == 0 or seat is None or node.visits == 1:
            gains = [now - was for now, was in zip(self.judge(state, node.seat), baseline, strict=True)]
            pairs = zip(node.gains or gains, gains, strict=True)
            node.gains = [mean + (new - mean) / node.visits for mean, new in pairs]
            return
        action, child = self.select(node, state)
        state.apply(action)
        self.visit(child, state, baseline, horizon - (state.player != seat))
        node.gains = node.children[node.best()].gains.copy()
        node.gains[seat] -= FRICTION

    def judge(self, state, seat):
        """First lay what eggs the seat can and end its turn, so that only whole turns are compared."""
        while state.player == seat:
            verbs = {state.text(action).split()[0]: action for action in reversed(state.actions())}
            state.apply(verbs.get("lay", verbs.get("end", next(iter(verbs.values())))))
        return state.estimate()

    def select(self, node, state):
        """An untried action if there is one, and else the one with the highest upper confidence bound."""
        offered = []
        for action in state.actions():
            if (move := state.text(action)) not in node.children:
                node.children[move] = Node(state.player)
            node.children[move].offers += 1
            offered.append((action, node.children[move]))
        untried = [pair for pair in offered if not pair[1].visits]
        return self.random.choice(untried) if untried else max(offered, key=lambda pair: self.bound(pair[1]))

    def bound(self, node):
        return node.gains[node.seat] + self.exploration * math.sqrt(math.log(node.offers) / node.visits)

"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012), on Skerry's public API.

One tree serves all the worlds that the seat might be in: an iteration goes down it in one, and judges by
`estimate()`. A turn has many poor moves and few good ones, so a node is worth its best child, not their mean.
"""

import math
import random

import skerry


def before_move(gains, seat):
    """A move must gain a little to be worth making, so that free walks end."""
    return [gain - 0.01 * (each == seat) for each, gain in enumerate(gains)]


class Node:
    def __init__(self, seat):
        self.seat, self.children = seat, {}  # Who chooses it; and by an action's text, what follows.
        self.offers = self.visits = 0  # How often it could have been chosen, and was.
        self.gains = []  # What each seat can expect from here, less what it expected at the root.

    def best(self):
        tried = {move: child.gains[child.seat] for move, child in self.children.items() if child.visits}
        return max(tried, key=tried.get)


class ISMCTS:
    def __init__(self, seed=None, iterations=600, worlds=2, exploration=0.3, horizon=1):
        self.random, self.plan = random.Random(seed), {}
        self.iterations, self.worlds, self.exploration = int(iterations), int(worlds), float(exploration)
        self.horizon = int(horizon)  # The tree ends when play has passed to a rival or chance so often.

    def choose(self, game):
        """One search gives several moves: its best line, as far as chance or a rival."""
        if (key := (state := game.sample(seed=0)).key()) not in self.plan:
            node, self.plan = self.search(game), {}
            while node.children and state.player == game.to_move:
                self.plan[state.key()] = move = node.best()
                state.apply(self.menu(state)[move])
                node = node.children[move]
        return self.plan.pop(key)

    def search(self, game):
        root, self.menus, self.rivalry = Node(game.to_move), {}, len(game.view().get("seats", ())) > 1
        worlds = [game.sample(seed=self.random.getrandbits(64)) for _ in range(self.worlds)]
        worlds = [(world, self.worth(world)) for world in worlds]  # So a world's luck is no move's merit.
        for world, baseline in self.random.choices(worlds, k=self.iterations):
            self.visit(root, world.copy(), baseline, self.horizon)
        return root

    def visit(self, node, state, baseline, horizon):
        """Go down as far as a new node or the horizon, and bring back what is found there."""
        node.visits += 1
        while horizon and state.player == skerry.CHANCE:
            state.apply(self.random.choices(*zip(*state.outcomes(), strict=True))[0])
        if horizon == 0 or (seat := state.player) is None or (node.offers and node.visits == 1):
            gains = [now - was for now, was in zip(self.judge(state, node.seat), baseline, strict=True)]
            pairs = zip(node.gains or gains, gains, strict=True)
            node.gains = [mean + (new - mean) / node.visits for mean, new in pairs]
            return
        action, child = self.select(node, state)
        state.apply(action)
        self.visit(child, state, baseline, horizon - (state.player != seat))
        best = before_move(node.children[node.best()].gains, seat)
        node.gains = max(node.gains or best, best, key=lambda gains: gains[seat])

    def select(self, node, state):
        """An untried action if there is one, and else the one with the highest upper confidence bound."""
        offered = []
        for move, action in self.menu(state).items():
            child = node.children[move] = node.children.get(move) or Node(state.player)
            child.offers += 1
            offered.append((action, child))
        untried = [pair for pair in offered if not pair[1].visits]
        return self.random.choice(untried) if untried else max(offered, key=lambda pair: self.bound(pair[1]))

    def bound(self, node):
        return node.gains[node.seat] + self.exploration * math.sqrt(math.log(node.offers) / node.visits)

    def menu(self, state):
        """The actions, by their texts. Writing those is slow, so they are kept."""
        if (key := state.key()) not in self.menus:
            self.menus[key] = {state.text(action): action for action in state.actions()}
        return self.menus[key]

    def judge(self, state, seat):
        """First lay what eggs the seat can and end its turn, so that only whole turns are compared."""
        if state.player != seat:
            return self.worth(state)
        verbs = {move.split()[0]: action for move, action in reversed(self.menu(state).items())}
        state.apply(verbs.get("lay", verbs.get("end", next(iter(verbs.values())))))
        return before_move(self.judge(state, seat), seat)

    def worth(self, state):
        """A chance of winning hardly moves once a game is nearly decided, but its log-odds do."""
        return [math.atanh(0.999999 * each) if self.rivalry else each for each in state.estimate()]

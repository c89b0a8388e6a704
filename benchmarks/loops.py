"""What a user's code gets: random games in a plain Python loop, beside that loop on OpenSpiel's backgammon.

Every loop counts each move and outcome, and pays for starting its games.
"""

import random
import time
from collections.abc import Callable
from functools import partial

import pyspiel

import skerry
from benchmarks.harness import GAMES, SEED, in_turns, report, scaled

OUR_GAMES = 200
THEIR_GAMES = 100
ROLLOUTS = 2_000
YARDSTICK = "backgammon"
CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def run(scale: float) -> None:
    games = scaled(OUR_GAMES, scale)
    trials = {YARDSTICK: partial(speed, their_loop, YARDSTICK, scaled(THEIR_GAMES, scale))}
    for name in GAMES:
        trials[f"{name}: State"] = partial(speed, state_loop, name, games)
        trials[f"{name}: Game"] = partial(speed, game_loop, name, games)
    speeds = in_turns(trials)
    report(
        "Random games in a Python loop",
        ["moves a second", f"× OpenSpiel's {YARDSTICK}"],
        ([name, f"{each:,.0f}", f"{each / speeds[YARDSTICK]:.2f}"] for name, each in speeds.items()),
    )
    speeds = in_turns({name: partial(speed, rollouts, name, scaled(ROLLOUTS, scale)) for name in GAMES})
    report(
        "State.rollout from the opening",
        ["games a second"],
        ([name, f"{each:,.0f}"] for name, each in speeds.items()),
    )


def speed(loop: Callable[[str, int], int], name: str, games: int) -> float:
    began = time.process_time()
    return loop(name, games) / (time.process_time() - began)


def their_loop(name: str, games: int) -> int:
    game, luck, moves = pyspiel.load_game(name), random.Random(SEED), 0
    for _ in range(games):
        state = game.new_initial_state()
        while (player := state.current_player()) != TERMINAL:
            if player == CHANCE:
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(luck.choices(outcomes, odds)[0])
            else:
                state.apply_action(luck.choice(state.legal_actions()))
            moves += 1
    return moves


def state_loop(name: str, games: int) -> int:
    luck, moves = random.Random(SEED), 0
    for number in range(games):
        state = skerry.new_game(name, seed=number).sample(seed=number)
        while (player := state.player) is not None:
            if player == skerry.CHANCE:
                outcomes, odds = zip(*state.outcomes(), strict=True)
                state.apply(luck.choices(outcomes, odds)[0])
            else:
                state.apply(luck.choice(state.actions()))
            moves += 1
    return moves


def game_loop(name: str, games: int) -> int:
    luck, moves = random.Random(SEED), 0
    for number in range(games):
        game = skerry.new_game(name, seed=number)
        while game.result is None:
            game.play(luck.choice(game.legal_moves()))
        moves += len(game.moves)
    return moves


def rollouts(name: str, games: int) -> int:
    state = skerry.new_game(name, seed=SEED).sample(seed=SEED)
    for number in range(games):
        state.rollout(seed=number)
    return games

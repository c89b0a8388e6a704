"""Measures of a game of Survive with its luck taken out, for the lab.

    skerry simulate survive --bots strong --measure scripts/studies/luck.py:saved_less_luck

An outcome's luck is how much better the strong bot finds the table after it than after the mean outcome.
That averages 0 however poor the bot's judgement, so taking it off leaves the mean of the points as it is,
and about halves its interval.
"""

import skerry
from skerry import games
from skerry.bots.review.playouts import mean_over_outcomes
from skerry.core.game import match_of
from skerry.core.match import Match
from skerry.core.native.state import CHANCE, State
from skerry.games.survive.rules.table import ROLLING_POWER
from skerry.games.survive.strategy.pawn_values import TENTHS, PawnValues


def saved_less_luck(game: skerry.Game) -> float:
    match = match_of(game)
    return match.result["saved"] - sum(luck_of_steps(match))


def calibration(game: skerry.Game) -> float:
    """The points saved after the players' phases, less their luck, for each that the network expected."""
    match, worth = match_of(game), PawnValues()
    strategy, luck = games.adviser("survive").strategy(match.start), luck_of_steps(match)
    came = expected = 0.0
    for count, (_step, table) in enumerate(match.history(), 1):
        if table.phase == ROLLING_POWER:
            worth.update(table)
            came += match.result["saved"] - sum(luck[count:]) - worth.saved / TENTHS
            expected += strategy.evaluate(table, 0) - worth.saved / TENTHS
    return came / expected


def luck_of_steps(match: Match) -> list[float]:
    """In points. A decision has none."""
    strategy, before, luck = games.adviser("survive").strategy(match.start), match.start, []

    def value(table: State) -> float:
        return strategy.evaluate(table, 0)

    for step, table in match.history():
        luck.append(value(table) - mean_over_outcomes(before, value) if step.actor == CHANCE else 0.0)
        before = table.copy()
    return luck

"""Two workers against one. It needs two idle cores."""

from functools import partial

from benchmarks.harness import GAMES, in_turns, random_games, report, scaled, simulated

GAMES_A_RUN = 30_000


def run(scale: float) -> None:
    rows = []
    for game in GAMES:
        games = scaled(GAMES_A_RUN, scale)
        one, two = in_turns({str(count): partial(seconds, game, games, count) for count in (1, 2)}).values()
        rows.append([f"{game}, {games:,} random games", f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}"])
    report("Seconds of play", ["one worker", "two workers", "× as fast"], rows)


def seconds(game: str, games: int, workers: int) -> float:
    return float(simulated(*random_games(game, games, workers))["seconds"])

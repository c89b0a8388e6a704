"""Kills the server at random moments while programs play, and checks that no acknowledged move is lost.

python -m scripts.hosting.crash [--kills 20] [--players 8] [--seed 1]
"""

import argparse
import json
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import httpx

from scripts.hosting.harness import ServerProcess, bearer, eventually
from skerry import games
from skerry.core.match import Match

LONGEST_RUN = 1.0


@dataclass
class Played:
    """A game as its client knows it. The same seed lets the client keep a twin of its own."""

    id: str
    tokens: list[str]
    twin: Match
    acknowledged: int = 0
    in_flight: str | None = None


@dataclass
class Player:
    """Plays random moves in one game after another, as fast as the server answers."""

    rng: random.Random
    played: list[Played] = field(default_factory=list)
    moves: int = 0

    def play_until_cut_off(self, server):
        with server.client() as client:
            try:
                while True:
                    if not self.played or self.played[-1].twin.over:
                        self.begin(client)
                    self.move(client, self.played[-1])
            except httpx.TransportError:
                return

    def begin(self, client):
        game, options, seed = self.rng.choice(games.NAMES), {"players": 2}, self.rng.getrandbits(32)
        reply = client.post("/api/games", json={"game": game, "options": options, "seed": seed})
        created, twin = reply.raise_for_status().json(), games.new_match(game, options, seed)
        twin.deal()
        self.played.append(Played(created["id"], created["tokens"], twin))

    def move(self, client, game):
        game.in_flight = self.rng.choice(game.twin.legal_moves())
        request = {"move": game.in_flight, "revision": game.acknowledged}
        headers = bearer(game.tokens[game.twin.to_move])
        client.post(f"/api/games/{game.id}/moves", json=request, headers=headers).raise_for_status()
        game.twin.play(game.in_flight)
        game.acknowledged, game.in_flight = game.acknowledged + 1, None
        self.moves += 1


def check(client, game):
    """The server has every acknowledged move. It may also have the one that it never answered."""
    state = client.get(f"/api/games/{game.id}").raise_for_status().json()
    if game.in_flight and state["revision"] == game.acknowledged + 1:
        game.twin.play(game.in_flight)
        game.acknowledged += 1
    game.in_flight = None
    record = (
        client.get(f"/api/games/{game.id}/record", headers=bearer(*game.tokens)).raise_for_status().json()
    )
    assert state["revision"] == game.acknowledged, f"{game.id} is at the wrong revision"
    assert record["moves"] == [step.entry for step in game.twin.steps], f"{game.id} has the wrong moves"
    replayed = games.match_from_record(record).view(None)
    assert state["view"] == json.loads(json.dumps(replayed)), f"{game.id} does not replay"


def run(folder, kills, clients, seed):
    """The numbers of acknowledged moves and of games. Raises if any was lost."""
    rng = random.Random(seed)
    players = [Player(random.Random(rng.random())) for _ in range(clients)]

    def moves():
        return sum(player.moves for player in players)

    with ThreadPoolExecutor(clients) as threads, ServerProcess(folder) as server:
        for _ in range(kills):
            before = moves()
            playing = [threads.submit(player.play_until_cut_off, server) for player in players]
            eventually(lambda: moves() > before + clients or any(each.done() for each in playing))  # noqa: B023
            time.sleep(rng.uniform(0, LONGEST_RUN))
            server.kill()
            for each in playing:
                each.result()
            with server.start().client() as client:
                for player in players:
                    for game in player.played:
                        check(client, game)
    return moves(), sum(len(player.played) for player in players)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in (("kills", 20), ("players", 8), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        moves, count = run(folder, options.kills, options.players, options.seed)
    print(f"{options.kills} kills: all {moves} acknowledged moves were kept, and all {count} games replay.")


if __name__ == "__main__":
    main()

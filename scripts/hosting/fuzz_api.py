"""Runs schemathesis on the server's own OpenAPI schema, as a spectator and then as a player of each game.

python -m scripts.hosting.fuzz_api [--examples 200] [--seed 1]
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.hosting.harness import ServerProcess
from skerry import games

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
LONGEST_RUN = 600


def fuzz(server, options, settings=""):
    """Whether nothing was found. Deleting comes last, so that the other requests meet the game."""
    config = server.folder / "schemathesis.toml"
    config.write_text(settings)
    command = [Path(sys.executable).with_name("schemathesis"), "--config-file", config, "run"]
    command += [f"{server.url}/openapi.json", "--checks", CHECKS]
    command += ["--max-examples", str(options.examples), "--seed", str(options.seed)]
    runs = [
        subprocess.run([*command, choice, "DELETE"], cwd=server.folder, timeout=LONGEST_RUN)
        for choice in ("--exclude-method", "--include-method")
    ]
    return not any(run.returncode for run in runs)


def as_player(server, game):
    """Settings that aim every request at a real game, with the token of the seat that decides."""
    with server.client() as client:
        created = client.post("/api/games", json={"game": game}).raise_for_status().json()
    token, room = created["tokens"][0], created["id"]
    return f'headers = {{Authorization = "Bearer {token}"}}\nparameters = {{id = "{room}"}}'


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--examples", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ServerProcess(folder) as server:
        passed = [
            fuzz(server, options),
            *(fuzz(server, options, as_player(server, game)) for game in games.NAMES),
        ]
        print(server.log.read_text(), end="")
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())

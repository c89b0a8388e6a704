"""What the page is sent, over whole games in both languages, stays the same while the code is rearranged.

With FRAMES=DIR each game is also written there, to be compared with that of another commit.
"""

import hashlib
import json
import os
import random
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from scripts.hosting.harness import ServerProcess

PINS = Path(__file__).with_name("frame_pins.json")
GAMES = {
    "survive": {"game": "survive", "options": {"boats": 2}},
    "survive-3": {"game": "survive", "options": {"players": 3, "sinking": "random", "hunters": "all"}},
    "islet": {"game": "islet", "options": {"eggs": 4}},
    "islet-solo": {"game": "islet", "options": {"players": 1}},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("skerry")) as running:
        yield running


def transcript(server, request, language):
    room = httpx.post(f"{server.url}/_/rooms", json=request | {"seed": "5"}, trust_env=False).json()
    seen, chooser, game = [], random.Random(1), {}
    with connect(f"ws{server.url[4:]}/_/rooms/{room['id']}/socket", proxy=None, max_size=None) as line:

        def ask(kind, **keys):
            line.send(json.dumps({"type": kind, "id": 1, **keys}))
            while (message := json.loads(line.recv()))["type"] not in ("reply", "error"):
                if message["type"] == "game":
                    game.update(message)
                    seen.append(message["frames"])
            seen.append({key: message[key] for key in ("prompt", "text", "error") if key in message})
            return message

        line.send(json.dumps({"type": "hello", "tokens": room["tokens"], "language": language, "seat": 0}))
        ask("ping")
        while not game["over"] and len(seen) < 1500:
            if game["seat"] != game["to_move"]:
                ask("look", seat=game["to_move"])
            prompt = game["frames"]["prompt"]
            for _depth in range(8):
                choices = prompt["choices"]
                tiles = [each for each in choices if each["tap"] != "end"]
                choice = chooser.choice(tiles if tiles and chooser.random() < 0.9 else choices)
                ask("explain", tap=choice["tap"])
                if "moves" in choice:
                    ask("play", moves=choice["moves"], revision=game["revision"])
                    break
                prompt = ask("prompt", taps=[*prompt["taps"], choice["tap"]])["prompt"]
    return json.dumps(seen, indent=1, sort_keys=True, ensure_ascii=False)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", GAMES)
def test_the_frames_and_prompts_are_as_pinned(server, name, language):
    text, key = transcript(server, GAMES[name], language), f"{name}-{language}"
    if folder := os.environ.get("FRAMES"):
        Path(folder, f"{key}.json").write_text(text)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == json.loads(PINS.read_text())[key]

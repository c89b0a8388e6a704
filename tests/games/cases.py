"""Runs rule cases: a start position, some moves, and what must then be true."""

import json
from pathlib import Path

import pytest

import skerry


def cases(path):
    return [pytest.param(case, id=case["name"]) for case in json.loads(Path(path).read_text("utf-8"))]


def check(case):
    game = skerry.from_position(case["start"], manual=True)
    for move in case["moves"]:
        game.play(move)
    legal = game.legal_moves()
    for move in case.get("legal", []):
        assert move in legal
        game.copy().play(move)
    for move in case.get("illegal", []):
        assert move not in legal
        with pytest.raises(skerry.IllegalMove):
            game.play(move)
    if "chances" in case:
        assert game.chances() == pytest.approx(case["chances"], abs=1e-6)
    if "result" in case:
        assert game.result == case["result"]
    position = game.position()
    assert {key: position[key] for key in case.get("position", {})} == case.get("position", {})

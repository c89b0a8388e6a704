"""Reads the value network, and packs its weights into lanes."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from skerry.games.survive.strategy.network import (
    HEAD_LANE,
    HEAD_ONE,
    HEX_LANE,
    POOL_WEIGHT_ONE,
    Network,
)

PATH = Path(__file__).with_name("network.json")

CALIBRATION = 1.04
"""The points that the strong bot goes on to save, for each that the network expects: it searches more than
self-play did. `calibration` in scripts/studies/luck.py fits it."""

Layers = Mapping[str, Sequence[Sequence[int]]]
"""Each layer's rows of whole weights."""


def network_of(layers: Layers) -> Network:
    def narrow(name: str) -> list[int]:
        return [
            a + (b << HEX_LANE) + (c << 2 * HEX_LANE) + (d << 3 * HEX_LANE)
            for row in layers[name]
            for a, b, c, d in zip(row[::4], row[1::4], row[2::4], row[3::4], strict=True)
        ]

    def wide(name: str, scale: int) -> list[int]:
        return [
            (low + (high << HEAD_LANE)) * scale
            for row in layers[name]
            for low, high in zip(row[::2], row[1::2], strict=True)
        ]

    head = wide("head", HEAD_ONE // POOL_WEIGHT_ONE)
    return Network(narrow("hex"), narrow("table"), head, wide("pool", 1), list(layers["output"][0]))


@cache
def shipped_network() -> Network:
    return network_of(json.loads(PATH.read_bytes()))

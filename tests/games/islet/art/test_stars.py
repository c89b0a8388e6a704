"""A star that marks a condition leaves every stack's height readable."""

import re

from skerry import games
from tests.games.islet.positions import random_game

STAR, HEIGHT = (12.7, 12), (9.5, 10)
"""Half the width and half the height of each."""


def places(sprites, kind):
    for sprite in sprites:
        if sprite.key.startswith(kind):
            across, down = re.search(r"translate\((\S+) (\S+?)\)", sprite.svg).groups()
            yield sprite.x + float(across), sprite.y + float(down)


def test_no_star_covers_a_height():
    pairs = []
    for seed in range(6):
        for match in random_game({"players": 1}, seed):
            if match.to_move is not None:
                view = match.view(0)
                stars = places(games.presenter("islet").prompt(view, ()).marks, "star:")
                heights = list(places(games.artist("islet").scene(view).sprites, "height:"))
                pairs += [(abs(x - left), abs(y - top)) for x, y in stars for left, top in heights]
    assert len(pairs) > 1000
    assert [
        gaps for gaps in pairs if all(gap < a + b - 1 for gap, a, b in zip(gaps, STAR, HEIGHT, strict=True))
    ] == []

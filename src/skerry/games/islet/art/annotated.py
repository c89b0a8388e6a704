"""The board with the names that moves use: the condition cards' ids, and under it what each seat holds."""

from collections.abc import Iterator
from typing import NamedTuple

from skerry.core.contracts.artist import Scene, Sprite
from skerry.core.kit.drawing import badge, captions, group, lettering, use, with_footer
from skerry.core.language import seat_name
from skerry.games.islet.art.board import scene
from skerry.games.islet.art.stacks import stack_svg
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import SeatView, View

_WIDTH, _ROW, _BIRD = 1250, 135, 150  # Of the footer, which is then scaled to the board.
_CARD, _TILE = 110, 175


class _Holding(NamedTuple):
    svg: str
    name: str
    width: int


def annotated(view: View) -> Scene:
    board = scene(view)
    cards = [each for each in board.sprites if each.key.startswith("condition:")]
    tags = captions(
        ((each.key.removeprefix("condition:"), each.x, each.y - 44) for each in cards), 20, opacity=1
    )
    board = board._replace(sprites=[*board.sprites, Sprite("ids", 0, 0, tags)])
    drawn, y = [], _ROW // 2
    for seat, holdings in enumerate(view["seats"]):
        x = _BIRD
        drawn.append(group(_drawn(_Holding(use(f"islet-bird-{seat}"), seat_name(seat), _BIRD)), 0, y))
        for holding in _holdings(seat, holdings):
            if x + holding.width > _WIDTH:
                x, y = _BIRD, y + _ROW
            drawn.append(group(_drawn(holding), x, y))
            x += holding.width
        y += _ROW
    scale = board.bounds.width / _WIDTH
    return with_footer(board, group("".join(drawn), scale=scale), (y - _ROW // 3) * scale)


def _drawn(holding: _Holding) -> str:
    middle = holding.width / 2
    return group(holding.svg, middle, 0, 0.85) + lettering(holding.name, middle, 66, 22, anchor="middle")


def _holdings(seat: int, holdings: SeatView) -> Iterator[_Holding]:
    """Its free eggs, its cards, those under its eggs, and its reserve if the viewer may see that."""
    egg = f"islet-egg-{seat}"
    yield _Holding(use(egg, scale=0.7) + _count(holdings["free_eggs"]), "", _CARD)
    for card, count in holdings["cards"].items():
        yield _Holding(use(f"islet-card-{card}") + _count(count), card, _CARD)
    for card, count in holdings["secured"].items():
        yield _Holding(use(f"islet-card-{card}") + use(egg, -24, 26, 0.5) + _count(count), card, _CARD)
    for tile in holdings["reserve"]:
        if tile != ids.UNKNOWN:
            yield _Holding(group(stack_svg(tile, 1, True), 0, 11.5), tile, _TILE)


def _count(number: int) -> str:
    return badge(str(number), 24, 30, 28, dark=True)

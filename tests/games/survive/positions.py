"""Small tables for tests. A spare pawn on a far mountain keeps each game going."""

import skerry


def position(pawns, **rest):
    """`pawns` maps an id to a hex, or to a whole entry."""
    entries = {name: {"at": entry} if isinstance(entry, str) else entry for name, entry in pawns.items()}
    tiles = {"J7": "mountain"} | rest.pop("tiles", {})
    return {"game": "survive", "tiles": tiles, "pawns": entries | {"y9": {"at": "J7"}}, **rest}


def table(pawns, moves=(), **rest):
    game = skerry.from_position(position(pawns, **rest), manual=True)
    for move in moves:
        game.play(move)
    return game


def aboard(hex):
    return {"at": hex, "aboard": True}

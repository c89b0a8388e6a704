"""The suite that every game in `games.NAMES` inherits, and the toy game in `tests/toy`.

A game adds one module here, named after it, with:

- `TRIALS`: the games to play. Between them they must use every option and reach every one of `TARGETS`.
- `weight(view, move)`: how keen the random player is on a move, so that rare things happen soon.
- `check_census(start, position)`: asserts that no piece has appeared or vanished.
- `landmarks(match)`: the endings and the like that a finished game reached. Verbs are counted for it.
- `TARGETS`: every verb and landmark of the game.
- `SECRET_OUTCOMES`: the verbs of the outcomes that only the seat to play may see.
- `disguises(position, seat)`: other positions that the seat must be unable to tell from this one.
  A game with secrets must give some.
- `ANY_ORDER_FROM`: for each verb that lists cards or tiles, the index of the first word that does.
- `NOTATION`: a pattern for the ids and coordinates that the page must never show.
- `DIGESTS`: pins the games that `digests.py` plays.

A game with a `page/` may add the functions of `tapping.Hooks`. A test of an optional part is marked `needs`.
"""

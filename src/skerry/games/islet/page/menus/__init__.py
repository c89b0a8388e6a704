"""The buttons and lit places of each question. No rule is restated here: the engine lists the moves.

- `actions.py`: what to do next, such as "Move your bird".
- `end_turn.py`: "End turn".
- `destinations.py`: "Walk here", "Lay here", and how to pay. `foresight/paths.py` finds the ways.
- `obstacles.py`: why a tap on a cell leads nowhere.
- `tiles.py`: picking up a tile, and placing it.
- `required_choices.py`: the start, a discard, and what follows an egg.
- `tolls.py`: the solo game's toll.
"""

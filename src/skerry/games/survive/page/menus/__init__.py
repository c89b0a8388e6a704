"""The buttons and lit places of each question. No rule is restated here: the engine lists the moves.

- `actions.py`: what is offered while nothing is picked up, such as "Build a boat".
- `end_turn.py`: "End turn".
- `destinations.py`: what is offered once a pawn, boat or dolphin is picked up: where it goes, "Turn face up",
  and why a hex is out of reach. `paths.py` finds the ways.
- `tiles.py`: playing a tile from a hand.
- `required_choices.py`: what the island asks.
- `drags.py` and `pawn_choices.py`: who comes along, and which pawn is meant.
"""

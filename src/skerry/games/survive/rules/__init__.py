"""The rules of Survive, S1 to S36: pure, typed, and compiled. `state.Survive` is the way in.

- `actions.py`: the players' phase. Its moves are in `pawns.py`, `boats.py`, `dolphins.py` and `hands.py`.
- `island.py`: the island's phase, with its power, and the end of a turn and of the game.
- `sinking.py`, `backs.py`: which tile sinks, and what its back does.
- `creatures.py`: the dice, and what a creature does when it strikes, such as take the squid's victim.
- `hunt.py`: whom a creature can reach, and how it moves.
- `hazards.py`: the deaths that follow from sharing a hex. `values.py`: turning pawns over, and the count.
- `table.py`: what lies where, with `hex_sets.py` to find it quickly. `board.py`: the hexes and their rings.
"""

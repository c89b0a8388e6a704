"""The rules of Islet, I1 to I24: pure, typed, and compiled. `state.Islet` is the way in.

- `explore.py`: placing tiles, their rewards, draws and discards.
- `walking.py`: where a bird may walk, and when it must pay. `laying.py`: eggs, and secured cards.
- `payments.py`: what a step or an egg costs, and which cards pay for it.
- `turn.py`, `scoring.py`: the end of a turn and of the game, and who has won.
- `solo.py`, `conditions.py`: what only the solo game has.
"""

"""The rules of Islet, I1 to I24: pure, typed, and compiled. `state.Islet` is the way in."""

"""The compiled part of the core: states, moves as integers, and random numbers."""

"""Islet in words: names, events, refusals and how a game stands."""

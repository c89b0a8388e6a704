"""Survive in words: names, events, refusals and how a game stands.

`action_refusals.py` refuses walks, swims, voyages, building and played tiles; `refusals.py` all other moves.
"""

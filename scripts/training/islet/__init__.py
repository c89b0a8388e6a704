"""Tunes Islet's strong bot by self-play."""

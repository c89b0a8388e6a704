"""Pebbles: the smallest game that has chance, a secret and a turn of two steps."""

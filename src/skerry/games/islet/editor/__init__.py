"""Islet's position editor."""

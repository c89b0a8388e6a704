"""Survive's position editor."""

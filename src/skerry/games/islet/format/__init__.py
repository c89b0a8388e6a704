"""Islet as data: options, moves, positions, views and facts."""

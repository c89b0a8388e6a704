"""Islet's part in training."""

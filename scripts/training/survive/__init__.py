"""Survive's part in training."""

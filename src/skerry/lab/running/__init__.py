"""Shares a study's games out among processes or a cluster."""

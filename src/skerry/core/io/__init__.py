"""Reads what comes from outside, and writes files."""

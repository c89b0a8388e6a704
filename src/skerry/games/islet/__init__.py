"""Islet, by Thomas Dagenais-Lespérance: its rules, and everything that shows or words them."""

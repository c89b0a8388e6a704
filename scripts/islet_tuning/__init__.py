"""The parts of scripts/tune_islet.py."""

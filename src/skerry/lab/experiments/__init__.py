"""The three questions that the lab answers: simulate, compare and tournament."""

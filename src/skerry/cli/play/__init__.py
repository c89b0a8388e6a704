"""A game at the terminal: what is shown, what is typed, and keeping it saved."""

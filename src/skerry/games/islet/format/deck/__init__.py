"""The deck file: a player's own condition cards and mix of tiles, as the option `deck` holds them."""

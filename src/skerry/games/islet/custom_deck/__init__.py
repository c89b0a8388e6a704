"""The deck builder, where a player enters the cards and the tiles of their box."""

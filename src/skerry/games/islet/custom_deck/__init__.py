"""An owner's own condition cards and mix of tiles: the `deck` option. docs/decks.md gives the format."""

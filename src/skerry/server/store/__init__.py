"""The games on disk: one SQLite file, in which a move is a small row added to its game."""

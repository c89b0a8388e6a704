"""Search that knows no particular game. Compiled."""

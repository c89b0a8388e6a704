"""How to play Survive well: what to try, and how to judge a table. Compiled."""

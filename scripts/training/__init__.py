"""Learn the bots' weights by self-play."""

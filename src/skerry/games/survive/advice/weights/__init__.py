"""What scripts/training learnt: the strong bot's network, and the easy bots' linear weights."""

"""What scripts/training learnt: the value network, and the plain strategy's linear weights."""

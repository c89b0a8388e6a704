"""What could happen next, worked out by the rules: where a bird can go, and lay."""

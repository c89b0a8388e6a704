"""What could happen next, worked out by the rules: whom the island can reach."""

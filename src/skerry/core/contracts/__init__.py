"""What a game provides to the rest of Skerry, part by part."""

"""What any game is. Private, like everything that `skerry` does not export."""

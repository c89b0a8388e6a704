"""What the search knows about Islet: which plans to try, and how good a table is. Compiled."""

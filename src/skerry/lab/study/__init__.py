"""What is played, by whom, and how its games are added up."""

"""The authority on games in progress: rooms, seating, commands and bots' seats. It knows no transport."""

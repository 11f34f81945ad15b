"""A table's settings, and a player's notices."""

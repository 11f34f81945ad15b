"""A folder a game: its screens and its own commands."""

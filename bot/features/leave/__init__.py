"""A player's leave."""

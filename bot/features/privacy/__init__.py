"""Deleting a player's data."""

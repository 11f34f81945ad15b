"""How a roster's character gets a player."""

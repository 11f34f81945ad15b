"""How dragons and their duels look."""

"""How the cats look."""

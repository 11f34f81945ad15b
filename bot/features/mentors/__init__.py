"""An apprentice's mentor."""

"""Free rolls, as people type them."""

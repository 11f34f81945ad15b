"""What files may hold of the cats."""

"""A fight of two to twelve cats."""

"""Free dice rolls."""

"""What happens to a character over the moons."""

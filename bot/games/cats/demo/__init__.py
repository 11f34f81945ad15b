"""A clan with a past, for the playground."""

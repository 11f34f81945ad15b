"""Portraits of cats, and the map of their territory."""

"""Tug of war: the smallest system for Turnkeeper."""

"""Clans, their camps and their overview."""

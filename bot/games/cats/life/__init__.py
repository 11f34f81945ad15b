"""Clan life: the day, its duties and its needs."""

"""Rosters, house rules and whole tables, imported and exported."""

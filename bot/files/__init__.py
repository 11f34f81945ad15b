"""The files that a table takes in and gives out: rosters, house content and whole tables."""

"""/clan: a community's overview, and the GM's tools for its clans and places."""

"""Clan life: duties, needs and the dawn. All of it is a house rule, made of the text's own checks."""

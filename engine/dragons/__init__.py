"""Dragons: d100 duels."""

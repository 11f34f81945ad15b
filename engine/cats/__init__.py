"""Clan cats: hunts, fights and healing. There are no dice: stamina is bid."""

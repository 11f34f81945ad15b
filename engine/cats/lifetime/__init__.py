"""A cat from birth to death: ceremonies, names, litters and a leader's lives. All of it is a house rule."""

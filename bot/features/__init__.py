"""A folder a feature: its actions, its views and its handlers."""

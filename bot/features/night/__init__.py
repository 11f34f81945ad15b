"""A table's night, and the morning's news."""

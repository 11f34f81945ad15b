"""The GM's weekly report, and the archive."""

"""The only writer: lock, load, advance, commit."""

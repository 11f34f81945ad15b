"""Making a character, and its sheet."""

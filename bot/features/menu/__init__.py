"""The main menu, help and the rule pages."""

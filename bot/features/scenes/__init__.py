"""A scene's card, panels and calls, and its players' moves."""

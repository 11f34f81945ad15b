"""A local stand-in for Telegram, shared by the tests and by the chat page that needs no token."""

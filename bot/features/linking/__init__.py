"""Several chats at one table."""

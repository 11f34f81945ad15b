"""A view and its events become text and a keyboard. Nothing here reads storage or calls Telegram."""

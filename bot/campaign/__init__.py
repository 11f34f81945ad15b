"""Tables, characters and scenes, and the unit of work that changes them. No text and no Telegram."""

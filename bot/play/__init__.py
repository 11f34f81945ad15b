"""The campaign: tables, characters, scenes, nights, undo and fates. It knows no text and no Telegram."""

"""The rules: pure and synchronous, with no Telegram, database, clock or sentences."""

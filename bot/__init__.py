"""Everything but the rules: Telegram, storage, time and words."""

"""Everything but the rules: Telegram, storage, time and words."""

from importlib import import_module

# By name, as no code may depend on it: it only answers those who ask for a name that a release had.
import_module("bot.released").install()

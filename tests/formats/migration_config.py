"""For `tortoise makemigrations`, which reads the models and touches no database."""

from bot.storage.database import tortoise_config

CONFIG = tortoise_config("sqlite://unused.db")

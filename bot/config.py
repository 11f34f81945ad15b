"""Configuration, from the environment or a `.env` file."""

import re
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict


class SetupError(Exception):
    """The bot cannot start. The message says what to do, and holds no secret."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    bot_token: SecretStr | None = None
    database_url: str = Field(default_factory=lambda: f"sqlite://{user_data_path('turnkeeper') / 'turnkeeper.db'}")
    telegram_api_url: str = Field("https://api.telegram.org", pattern=r"^https?://\S+$")
    send_pacing: bool = True
    webhook_url: str | None = Field(None, pattern=r"^https?://[^\s{}]+$")
    webhook_secret: SecretStr | None = None
    port: int | None = Field(None, ge=1, le=65535)
    listen_host: str = "0.0.0.0"
    log_format: Literal["text", "json"] | None = None

    def webhook(self) -> tuple[str, str] | None:
        """Its address and its secret, unless the bot polls."""
        if self.webhook_url is None:
            return None
        secret = self.webhook_secret.get_secret_value() if self.webhook_secret else ""
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise SetupError(
                "WEBHOOK_URL needs a WEBHOOK_SECRET, or anyone could post moves in a player's name. "
                "Set it to up to 256 Latin letters, digits, _ and -."
            )
        return self.webhook_url, secret


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (f"{str(problem['loc'][0]).upper()}: {problem['msg']}" for problem in error.errors())
        raise SetupError(f"Correct this in the environment or in .env. {'; '.join(problems)}") from None

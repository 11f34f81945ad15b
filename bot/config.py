"""Configuration, from the environment or a `.env` file."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.decoding import encoding_of

_ENV_FILE = Path(".env")


class SetupError(Exception):
    """The bot cannot start. The message says what to do, and holds no secret."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_file=_ENV_FILE, env_ignore_empty=True, extra="ignore")

    bot_token: SecretStr | None = None
    database_url: str = Field(default_factory=lambda: f"sqlite://{user_data_path('turnkeeper') / 'turnkeeper.db'}")
    backup_dir: Path | None = None
    backup_count: int = Field(7, ge=0)
    telegram_api_url: str = Field("https://api.telegram.org", pattern=r"^https?://\S+$")
    proxy_url: SecretStr | None = None
    https_proxy: SecretStr | None = None
    no_proxy: str = ""
    send_pacing: bool = True
    webhook_url: str | None = Field(None, pattern=r"^https?://[^\s{}]+$")
    webhook_secret: SecretStr | None = None
    port: int | None = Field(None, ge=1, le=65535)
    listen_host: str = "127.0.0.1"
    log_format: Literal["text", "json"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: dict[str, Any]) -> dict[str, Any]:
        tidied = {name: _bare(value) if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in tidied.items() if value != ""}

    @field_validator("log_format", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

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
    settings, mistakes = read_settings()
    if mistakes:
        raise SetupError(f"Correct this in the environment or in .env. {'; '.join(mistakes.values())}")
    return settings


def read_settings() -> tuple[Settings, dict[str, str]]:
    """The settings, with the default in place of each wrong one, and what is wrong by field."""
    encoding = _env_encoding()
    try:
        return Settings(_env_file_encoding=encoding), {}
    except ValidationError as error:
        wrong = {str(problem["loc"][0]): problem["msg"] for problem in error.errors()}
        blanks: dict[str, Any] = dict.fromkeys(wrong, "")
        mistakes = {name: f"{name.upper()}: {why}" for name, why in wrong.items()}
        return Settings(_env_file_encoding=encoding, **blanks), mistakes


def _bare(value: str) -> str:
    """`docker run --env-file` and Windows' `set` keep the spaces and quotes around a value."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else value


def _env_encoding() -> str:
    try:
        content = _ENV_FILE.read_bytes() if _ENV_FILE.is_file() else b""
    except OSError as error:
        raise SetupError(f".env cannot be read ({error.strerror}). Check who owns it.") from None
    with suppress(UnicodeError):
        text = content.decode(encoding := encoding_of(content, code_pages=("cp1251",)))
        # PowerShell's >> adds UTF-16 to any file, and then one part or the other reads as rubbish.
        if text[:1].isascii() and "\0" not in text:
            return encoding
    raise SetupError(".env is in an unknown encoding, or in a mix of two. Write it anew and save it as UTF-8.")

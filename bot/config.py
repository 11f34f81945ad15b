"""Configuration, from the environment or a `.env` file."""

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
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    port: int = Field(8080, ge=1, le=65535)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (f"{str(problem['loc'][0]).upper()}: {problem['msg']}" for problem in error.errors())
        raise SetupError(f"Correct this in the environment or in .env. {'; '.join(problems)}") from None

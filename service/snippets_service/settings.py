"""The SNIPPETS_* environment variables."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from snippets_service.errors import UserError

_PREFIX = "SNIPPETS_"


class Settings(BaseSettings):
    """Each field's description completes the sentence "It should be ...", for a bad value."""

    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    cache_dir: Path | None = Field(default=None, description="a folder")
    data_dir: Path = Field(default=user_data_path("snippets-referee"), description="a folder")
    redis_url: SecretStr | None = Field(default=None, description="a redis:// address")
    public_url: HttpUrl | None = Field(default=None, description="an http or https address")
    presence_seconds: int = Field(default=30, ge=1, description="a whole number above 0")
    room_idle_seconds: int = Field(default=86_400, ge=1, description="a whole number above 0")
    max_rooms: int = Field(default=10_000, ge=1, description="a whole number above 0")
    max_sockets: int = Field(default=10_000, ge=1, description="a whole number above 0")
    web: bool = Field(default=True, description="on or off")


def variable_for(field: str) -> str:
    return _PREFIX + field.upper()


def load_settings() -> Settings:
    """Raises `UserError`, which leaves the value out because a setting may be a secret."""
    try:
        return Settings()
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
        expected = Settings.model_fields[field].description
        raise UserError(f"{variable_for(field)} should be {expected}.") from None

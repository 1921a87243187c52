"""The SNIPPETS_* environment variables."""

from pathlib import Path

from pydantic import Field, HttpUrl, ValidationError

from snippets_service.errors import UserError
from snippets_validators._web.settings import PREFIX, WebSettings


class Settings(WebSettings):
    """Each field's description completes the sentence "It should be ...", for a bad value."""

    cache_dir: Path | None = Field(default=None, description="a folder")
    public_url: HttpUrl | None = Field(default=None, description="an http or https address")
    presence_seconds: int = Field(default=30, ge=1, description="a whole number above 0")
    room_idle_seconds: int = Field(default=86_400, ge=1, description="a whole number above 0")
    max_rooms: int = Field(default=10_000, ge=1, description="a whole number above 0")
    max_sockets: int = Field(default=10_000, ge=1, description="a whole number above 0")


def variable_for(field: str) -> str:
    return PREFIX + field.upper()


def load_settings() -> Settings:
    """Raises `UserError`, which leaves the value out because a setting may be a secret."""
    try:
        return Settings()
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
        expected = Settings.model_fields[field].description
        raise UserError(f"{variable_for(field)} should be {expected}.") from None

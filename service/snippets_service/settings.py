"""The SNIPPETS_* environment variables."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, HttpUrl, IPvAnyNetwork, SecretStr, ValidationError, field_validator
from pydantic_settings import NoDecode

from snippets_service.errors import UserError
from snippets_service.rates import Rate, read_rate
from snippets_validators._web.settings import PREFIX, WebSettings

_KEY = re.compile(r"[!-~]{16,200}")


class Settings(WebSettings):
    """Each field's description completes the sentence "It should be ...", for a bad value."""

    cache_dir: Path | None = Field(default=None, description="a folder")
    public_url: HttpUrl | None = Field(default=None, description="an http or https address")
    presence_seconds: int = Field(default=30, ge=1, description="a whole number above 0")
    room_idle_seconds: int = Field(default=86_400, ge=1, description="a whole number above 0")
    max_rooms: int = Field(default=10_000, ge=1, description="a whole number above 0")
    max_sockets: int = Field(default=10_000, ge=1, description="a whole number above 0")
    rate_limit: Annotated[Rate | None, NoDecode] = Field(
        default=Rate(6000, 60), description="off, or a rate such as 600/minute"
    )
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = Field(
        default=(), description="IP addresses or networks, such as 127.0.0.1,10.0.0.0/8"
    )
    api_keys: Annotated[tuple[SecretStr, ...], NoDecode] = Field(
        default=(), description="keys of 16 to 200 ASCII characters, with commas between them"
    )
    log_format: Literal["text", "json"] = Field(default="text", description="text or json")
    log_requests: bool = Field(default=False, description="on or off")

    @field_validator("rate_limit", mode="before")
    @classmethod
    def _read_rate(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        return None if given.strip().lower() == "off" else read_rate(given)

    @field_validator("trusted_proxies", "api_keys", mode="before")
    @classmethod
    def _split(cls, given: object) -> object:
        return [item.strip() for item in given.split(",")] if isinstance(given, str) else given

    @field_validator("api_keys")
    @classmethod
    def _check_api_keys(cls, keys: tuple[SecretStr, ...]) -> tuple[SecretStr, ...]:
        if not all(_KEY.fullmatch(key.get_secret_value()) for key in keys):
            raise ValueError("too easy to guess, or cannot be sent in a header")
        return keys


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

"""The service's limits and its SNIPPETS_* settings. A game keeps its own with its rules."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field, HttpUrl, IPvAnyNetwork, SecretStr, ValidationError, field_validator

from snippets_service.errors import UserError
from snippets_validators.settings import PREFIX, WebSettings

MAX_BODY_BYTES = 1024 * 1024
"""A request's body, or a file of pads."""

MAX_LIST_BYTES = 16 * 1024 * 1024
"""A list of words on standard input."""

MAX_ADDED_LIST_BYTES = 10_000_000
"""A list of words to add, other than a dump of titles."""

MAX_MESSAGE_BYTES = 1024
"""A message to a room's WebSocket, other than a command."""

MAX_SOCKET_COMMAND_BYTES = 16 * 1024
"""Room for a full pad of plain words. A larger command goes by HTTP."""

MAX_BATCH_WORDS = 1000
MAX_MATCHES = 200
MAX_MATCH_WORDS = 32
MAX_WATCHERS = 32
MAX_COMMAND_ID_LENGTH = 64

MAX_REMEMBERED_COMMANDS = 128
"""The ids that a room keeps for each token, to know a repeat."""

WORDS_PER_REQUEST = 25
"""So many words in a batch count as one more request, being about as much work."""

MAX_WRONG_CODES = 30
"""From one client in five minutes."""

MAX_NEW_ROOMS = 300
"""From one client in an hour: too few to fill a server before its first room expires."""

MAX_CLIENT_SOCKETS = 500
MAX_TOKEN_SOCKETS = 8

MAX_NEW_GROUPS = 60
"""From one client in an hour, made or imported."""

MAX_GROUP_NAME_LENGTH = 80
MAX_NOTE_LENGTH = 200
MAX_GAME_ID_LENGTH = 64
MAX_RULINGS = 25_000
MAX_GAMES = 10_000
MAX_MERGES = 200
MAX_REGULARS = 200
MAX_CARDS_SEEN = 5000
MAX_LISTED_RULINGS = 1000
MAX_LISTED_GAMES = 100
MAX_GROUP_BYTES = 16_000_000

MAX_IMPORT_BYTES = 2 * MAX_GROUP_BYTES
"""Room for the largest group's export, even with spaces added."""

SMALL_GROUP_BYTES = 250_000
"""A group can grow to this even when the store is full."""

EMPTY_GROUP_DAYS = 7
"""After so long, a group with no ruling, game or deck gives way to a new one on a full server."""

_KEY = re.compile(r"[!-~]{16,200}")
_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
_RATE = re.compile(
    rf"([1-9]\d{{0,8}})(?:\s*(?:/|per)\s*([1-9]\d{{0,3}})?\s*({'|'.join(_SECONDS)})s?)?"
)


class Rate(NamedTuple):
    most: int
    seconds: int


def _parse_rate(text: str) -> Rate:
    """Reads "600/minute" or "50 per 10 seconds". A bare number is for a minute."""
    if not (match := _RATE.fullmatch(text.strip().lower())):
        raise ValueError("not a rate")
    most, units, unit = match.groups()
    return Rate(int(most), int(units or 1) * _SECONDS[unit or "minute"])


class Settings(WebSettings):
    """Each field's description completes the sentence "It should be ...", for a bad value."""

    cache_dir: Path | None = Field(default=None, description="a folder")
    model_dir: Path | None = Field(default=None, description="a folder")
    public_url: HttpUrl | None = Field(default=None, description="an http or https address")
    presence_seconds: int = Field(default=30, ge=1, description="a whole number above 0")
    room_idle_seconds: int = Field(default=86_400, ge=1, description="a whole number above 0")
    max_rooms: int = Field(default=10_000, ge=1, description="a whole number above 0")
    max_groups: int = Field(default=2000, ge=1, description="a whole number above 0")
    max_groups_mb: int = Field(default=1000, ge=1, description="a whole number above 0")
    max_sockets: int = Field(default=10_000, ge=1, description="a whole number above 0")
    rate_limit: Rate | None = Field(
        default=Rate(6000, 60), description="off, or a rate such as 600/minute"
    )
    trusted_proxies: tuple[IPvAnyNetwork, ...] = Field(
        default=(), description="IP addresses or networks, such as 127.0.0.1,10.0.0.0/8"
    )
    api_keys: tuple[SecretStr, ...] = Field(
        default=(), description="keys of 16 to 200 ASCII characters, with commas between them"
    )
    group: SecretStr | None = Field(default=None, description="a group's link, or a file")
    compress_sockets: bool = Field(default=False, description="on or off")
    log_format: Literal["text", "json"] = Field(default="text", description="text or json")
    log_requests: bool = Field(default=False, description="on or off")

    @field_validator("rate_limit", mode="before")
    @classmethod
    def _read_rate(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        return None if given.strip().lower() == "off" else _parse_rate(given)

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


def budget_notice(settings: Settings) -> str | None:
    """How to get the larger budget of requests, or what was done to the contact to get it."""
    if not settings.on_small_budget:
        if settings.web and settings.sent_contact != settings.contact:
            return f"SNIPPETS_CONTACT is sent as {settings.sent_contact}, a form Wikimedia accepts."
        return None
    if settings.contact:
        return (
            "Wikimedia will not recognise SNIPPETS_CONTACT, so it gets 10 requests a minute.\n"
            "For 150, give it in the form name@example.org or https://example.org."
        )
    return (
        "Doubtful words are looked up on Wikipedia and its sister sites, 10 requests a minute.\n"
        "For 150, set SNIPPETS_CONTACT to your email or web address. SNIPPETS_WEB=off sends none."
    )

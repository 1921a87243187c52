"""The log: a line for each event, as text or as JSON, with the id of the request that caused it."""

import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from snippets_service.encoding import to_json

REQUESTS_LOG = "snippets.requests"

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def log_fault(log: logging.Logger, what: str, error: BaseException) -> None:
    log.error("%s failed with %s.", what, type(error).__name__, extra={"fields": _trace(error)})


def _trace(error: BaseException) -> dict[str, str]:
    """The error's own message is left out, as it may quote what a user sent."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return {"traceback": frames + type(error).__name__}


def log_config(*, as_json: bool, requests: bool) -> dict[str, Any]:
    """For `logging.config.dictConfig`, in each worker."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": JsonFormatter if as_json else TextFormatter}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {REQUESTS_LOG: {"level": "INFO" if requests else "WARNING"}},
    }


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return to_json(_fields_of(record)).decode()


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields_of(record)
        opening = [fields.pop("time"), fields.pop("level").upper(), fields.pop("message")]
        frames = fields.pop("traceback", "")
        details = [f"{name}={value}" for name, value in fields.items() if value is not None]
        return f"{' '.join(opening + details)}\n{frames}".rstrip()


def _fields_of(record: logging.LogRecord) -> dict[str, Any]:
    fields = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "message": record.getMessage().strip(),
        "pid": record.process,
        "request_id": request_id.get(),
        **getattr(record, "fields", {}),
    }
    error = record.exc_info and record.exc_info[1]
    return fields | _trace(error) if error else fields

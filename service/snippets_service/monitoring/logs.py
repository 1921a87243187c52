"""Logging a fault of ours."""

import logging
import traceback


def log_fault(log: logging.Logger, what: str, error: Exception) -> None:
    """The error's own message is left out, as it may quote what a user sent."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s failed with %s:\n%s", what, type(error).__name__, frames)

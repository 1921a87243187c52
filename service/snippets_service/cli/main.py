"""Runs a command, and turns whatever stops it into one line and an exit code."""

import io
import sys
from typing import NoReturn

from snippets_service.cli.commands import app
from snippets_service.cli.terminal import note
from snippets_service.errors import UserError
from snippets_validators import IndexUnavailableError
from snippets_validators.text import InvalidSnippetError

_ERROR = 2


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal that lacks a letter should show a question mark, not stop the command.
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="snippets")
    except (UserError, InvalidSnippetError, IndexUnavailableError) as error:
        note(f"Error: {error}")
    except OSError as error:
        note(f"Error: {error.strerror or error}.")
    sys.exit(_ERROR)

"""The `snippets` command."""

from snippets_service.cli.main import main

__all__ = ["main"]

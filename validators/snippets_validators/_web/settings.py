"""Use `snippets_validators.settings`."""

from snippets_validators.settings import PREFIX, WebSettings

__all__ = ["PREFIX", "WebSettings"]

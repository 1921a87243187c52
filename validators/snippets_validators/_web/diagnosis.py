"""Use `snippets_validators.diagnosis`."""

from snippets_validators.diagnosis import try_providers

__all__ = ["try_providers"]

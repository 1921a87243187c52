"""The rules of Snap."""

from snippets_service.games.snap.game import SnapGame

__all__ = ["SnapGame"]

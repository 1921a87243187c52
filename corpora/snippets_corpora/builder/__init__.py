"""Makes the index from sources."""

from snippets_corpora.builder._tables import build_index

__all__ = ["build_index"]

"""Only for the test of the docs, until it imports `snippets_corpora.sources`."""

from snippets_corpora.sources import SOURCES

__all__ = ["SOURCES"]

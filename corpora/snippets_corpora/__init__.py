"""What words exist: a reader for each source, the index builder and the read-only index.

This package serves the referee and has no public Python API.
"""

from snippets_corpora._index import Index, SourceInfo, open_index
from snippets_corpora._storage import IndexUnavailableError

__all__ = ["Index", "IndexUnavailableError", "SourceInfo", "open_index"]

"""What words exist: a reader for each source, the index builder and the read-only index.

This package serves the referee and has no public Python API.
"""

from snippets_corpora._errors import IndexUnavailableError
from snippets_corpora._index import Index, SourceInfo
from snippets_corpora._opening import open_index

__all__ = ["Index", "IndexUnavailableError", "SourceInfo", "open_index"]

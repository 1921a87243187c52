"""Where the index and the added words are kept."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

_APP = "snippets-referee"


def index_folder(chosen: str | os.PathLike[str] | None) -> Path:
    chosen = chosen or os.environ.get("SNIPPETS_CACHE_DIR")
    return Path(chosen).expanduser() if chosen else user_cache_path(_APP)


def added_words_folder() -> Path:
    """With the data and not the cache, since added words can't be rebuilt."""
    chosen = os.environ.get("SNIPPETS_DATA_DIR")
    return (Path(chosen).expanduser() if chosen else user_data_path(_APP)) / "words"

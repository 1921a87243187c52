"""`snippets corpora`."""

from snippets_corpora import Index, open_index
from snippets_service.cli.tables import print_sources
from snippets_service.cli.terminal import print_json, print_text, printable
from snippets_service.settings import load_settings


def build_index(*, force: bool) -> None:
    with open_index(load_settings().cache_dir, rebuild=force) as index:
        _print_summary(index)


def describe_index(*, as_json: bool) -> None:
    with open_index(load_settings().cache_dir) as index:
        if as_json:
            sizes = {"size_bytes": index.size_bytes, "words": index.word_count}
            print_json({"path": printable(str(index.path)), **sizes, "sources": index.sources})
        else:
            print_sources(index.sources)
            _print_summary(index)


def _print_summary(index: Index) -> None:
    size = f"{index.word_count:,} words in {index.size_bytes / 1e6:,.0f} MB"
    print_text(f"The index holds {size}, at {printable(str(index.path))}\n")

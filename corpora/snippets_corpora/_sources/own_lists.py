"""The project's own model-written lists, in `lists/<category>/<theme>.txt`.

A line is a `# comment`, a `word = gloss`, a `[gloss]` for the lines below it, or words.
"""

from collections.abc import Iterator
from pathlib import Path

from snippets_corpora._source import Source
from snippets_corpora.categories import Category
from snippets_corpora.facts import Listing

LISTS = Path(__file__).parents[1] / "lists"
_PROMINENCE = 2.6


def parse(text: str, category: Category) -> Iterator[Listing]:
    heading = ""
    for line in map(str.strip, text.splitlines()):
        if not line or line.startswith("#"):
            continue
        if line.startswith("["):
            heading = line[1:-1]
        elif " = " in line:
            word, gloss = line.split(" = ", 1)
            yield Listing(word, category, gloss, _PROMINENCE)
        else:
            yield from (Listing(word, category, heading, _PROMINENCE) for word in line.split())


def read_category(category: Category) -> Iterator[Listing]:
    for path in sorted(LISTS.glob(f"{category}/*.txt")):
        yield from parse(path.read_text(encoding="utf-8"), category)


def bare_contractions() -> set[str]:
    """Such as "dont", which some word counts distort."""
    return {item.spelling.lower().replace("'", "") for item in read_category(Category.CONTRACTION)}


def _read() -> Iterator[Listing]:
    for category in sorted(Category):
        yield from read_category(category)


SOURCE = Source(
    name="Snippets lists (model-written)",
    gives="slang, fiction, brands, abbreviations and more, with glosses",
    package="snippets-referee",
    licence="MIT",
    credit="Written for this project by a language model",
    read=_read,
    approximate_facts=62_000,
)

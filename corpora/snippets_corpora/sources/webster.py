"""The headwords of Webster's Second International Dictionary (1934), many of them long disused."""

from collections.abc import Iterator

from snippets_corpora.categories import Category
from snippets_corpora.facts import Listing
from snippets_corpora.sources._source import Source, package_folder, unpickle_data

# A short word that no count has seen is far likelier a typo than a word of 1934.
_SHORTEST = 7


def _read() -> Iterator[Listing]:
    path = package_folder("english_words") / "data" / "web2.pickle"
    for word in sorted(unpickle_data(path.read_bytes())):
        if len(word) >= _SHORTEST:
            yield Listing(word, Category.DICTIONARY, "", 0.5)


SOURCE = Source(
    name="Webster's Second (1934)",
    gives="rare and old words",
    package="english-words",
    licence="MIT; data in the public domain",
    credit="G. & C. Merriam, packaged by Matt Wiens",
    read=_read,
    approximate_facts=175_000,
)

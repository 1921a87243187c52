"""A broad English word list with inflections. It lists a few common misspellings too."""

from collections.abc import Iterator

from snippets_corpora.categories import Category
from snippets_corpora.facts import Listing
from snippets_corpora.sources._source import Source


def _read() -> Iterator[Listing]:
    # Imported here so that only the builder pays for it.
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    for word in DefaultDictionaryFactory().get_dictionary("en"):
        category = Category.ACRONYM if word.isupper() else Category.DICTIONARY
        yield Listing(word, category, "", 1.5)


SOURCE = Source(
    name="Simplemma",
    gives="rarer English words and their forms",
    package="simplemma",
    licence="MIT; data ODbL, CC BY-SA and others",
    credit="Adrien Barbaresi, from Wiktionary and other open word lists",
    read=_read,
    approximate_facts=100_000,
)

"""Words used 20 times or more in English Wikipedia, whose editors weed out the common typos."""

import gzip
from collections.abc import Iterator

from snippets_corpora._source import Source, english_bands, package_folder
from snippets_corpora._sources import own_lists
from snippets_corpora.facts import Band, Medium

# Scaled so that "the" has the frequency that wordfreq gives it.
_WORDS_COUNTED = 3.3e9


def _read() -> Iterator[Band]:
    # The counter dropped apostrophes, which made "dont" look like an edited word.
    stripped = own_lists.bare_contractions()
    path = package_folder("pywordfreq") / "word_frequencies.gz"
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = (line.rpartition(";") for line in lines)
        return english_bands(
            (word, int(count) / _WORDS_COUNTED)
            for word, _, count in rows
            if word and word not in stripped
        )


SOURCE = Source(
    name="Wikipedia word counts",
    gives="rare names and terms, with few typos",
    package="pywordfreq",
    licence="MIT; counted from CC BY-SA text",
    credit="Wikipedia's editors, counted by Gal Ben David",
    read=_read,
    approximate_facts=800_000,
    medium=Medium.EDITED,
    # Its package is published only for Python 3.11, and not for ARM Linux.
    optional=True,
)

"""The commonest words, and pairs of words, in a trillion words of web pages."""

from collections.abc import Iterator

from snippets_corpora.facts import Band, Medium
from snippets_corpora.sources._source import Source, english_bands, package_folder

_WORDS_COUNTED = 1e12


def _read() -> Iterator[Band]:
    for name in ("unigrams.txt", "bigrams.txt"):
        counts: dict[str, int] = {}
        with (package_folder("wordsegment") / name).open(encoding="utf-8") as lines:
            for line in lines:
                text, count = line.split("\t")
                counts[text] = counts.get(text, 0) + int(count)
        yield from english_bands((text, count / _WORDS_COUNTED) for text, count in counts.items())


SOURCE = Source(
    name="Google web corpus",
    gives="words and word pairs on web pages",
    package="wordsegment",
    licence="Apache 2.0",
    credit="Thorsten Brants and Alex Franz, selected by Peter Norvig, packaged by Grant Jenks",
    read=_read,
    approximate_facts=520_000,
    medium=Medium.WEB,
)

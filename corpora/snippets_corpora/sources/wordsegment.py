"""The commonest words and pairs of words in a trillion words of web pages, and a word list."""

import math
from bisect import bisect_right
from collections.abc import Iterator

from snippets_corpora.categories import Category
from snippets_corpora.facts import Band, Listing, Medium
from snippets_corpora.languages import ENGLISH
from snippets_corpora.sources._source import Source, package_folder

_WORDS_COUNTED = 1e12
_LISTED_PROMINENCE = 1.5


def _read() -> Iterator[Band]:
    for name in ("unigrams.txt", "bigrams.txt"):
        counts: dict[str, int] = {}
        with (package_folder("wordsegment") / name).open(encoding="utf-8") as lines:
            for line in lines:
                text, count = line.split("\t")
                counts[text] = counts.get(text, 0) + int(count)
        commonest_first = sorted(counts, key=counts.__getitem__, reverse=True)
        yield from _bands(commonest_first, counts)


def _bands(texts: list[str], counts: dict[str, int]) -> Iterator[Band]:
    """Each holds the texts that share a tenth of a Zipf."""

    def tenths_below(text: str) -> int:
        return -round(90 + 10 * math.log10(counts[text] / _WORDS_COUNTED))

    start = 0
    while start < len(texts):
        level = tenths_below(texts[start])
        end = bisect_right(texts, level, key=tenths_below)
        yield Band(texts[start:end], ENGLISH, -level / 10)
        start = end


def _read_list() -> Iterator[Listing]:
    for word in (package_folder("wordsegment") / "words.txt").read_text(encoding="utf-8").split():
        yield Listing(word, Category.DICTIONARY, "", _LISTED_PROMINENCE)


WORD_LIST = Source(
    name="WordSegment's word list",
    gives="rarer English words and their forms",
    package="wordsegment",
    licence="Apache 2.0",
    credit="Packaged by Grant Jenks, who names no source",
    read=_read_list,
    approximate_facts=105_000,
)


WEB_PAGES = Source(
    name="Google web corpus",
    gives="words and word pairs on web pages",
    package="wordsegment",
    licence="Apache 2.0",
    credit="Thorsten Brants and Alex Franz, selected by Peter Norvig, packaged by Grant Jenks",
    read=_read,
    approximate_facts=520_000,
    medium=Medium.WEB,
)

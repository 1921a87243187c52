"""How often words are used in English and the other Latin-script languages of wordfreq."""

import gzip
from collections.abc import Iterator

import msgpack

from snippets_corpora.facts import Band
from snippets_corpora.languages import ENGLISH, FOREIGN_LANGUAGES
from snippets_corpora.sources._source import Source, package_folder


def _bands(code: str) -> Iterator[tuple[float, list[str]]]:
    """A language's words in bands of equal frequency, a hundredth of a Zipf apart."""
    folder = package_folder("wordfreq") / "data"
    path = folder / f"large_{code}.msgpack.gz"
    if not path.exists():
        path = folder / f"small_{code}.msgpack.gz"
    _header, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    return ((9 - rank / 100, words) for rank, words in enumerate(bands) if words)


def english_zipfs() -> dict[str, float]:
    return {word: zipf for zipf, words in _bands(ENGLISH) for word in words}


def _english() -> Iterator[Band]:
    for zipf, words in _bands(ENGLISH):
        # wordfreq writes each run of digits as zeros, so "r2d2" is real but "abc00" is not.
        yield Band([word for word in words if "00" not in word], ENGLISH, round(zipf, 2))


def _foreign() -> Iterator[Band]:
    # Each band waits as one string: as separate words, all the languages would take a gigabyte.
    ranked = [
        (zipf + language.head_start, code, round(zipf, 1), " ".join(filter(str.isalpha, words)))
        for code, language in FOREIGN_LANGUAGES.items()
        for zipf, words in _bands(code)
    ]
    # Hashes take less than half the memory of the words.
    credited: set[int] = set()
    for _, code, zipf, joined in sorted(ranked, reverse=True):
        words = [word for word in joined.split() if hash(word) not in credited]
        credited.update(map(hash, words))
        yield Band(words, code, zipf)


def _read() -> Iterator[Band]:
    yield from _english()
    yield from _foreign()


SOURCE = Source(
    name="wordfreq",
    gives=f"word frequency in English and {len(FOREIGN_LANGUAGES)} other languages",
    package="wordfreq",
    licence="Apache 2.0; data CC BY-SA 4.0",
    credit=(
        "Robyn Speer, from Wikipedia, OpenSubtitles, Google Books, news and web text, and the "
        "SUBTLEX lists of Marc Brysbaert and others, which are freely available"
    ),
    read=_read,
    approximate_facts=4_050_000,
)

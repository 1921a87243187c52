"""How often words are used in English and the other Latin-script languages of wordfreq."""

import gzip
from collections.abc import Iterator
from itertools import chain, compress, islice
from operator import itemgetter

import msgspec

from snippets_corpora.facts import Band
from snippets_corpora.languages import ENGLISH, FOREIGN_LANGUAGES
from snippets_corpora.sources._source import Source, package_folder

_WORDS = msgspec.msgpack.Decoder(list[str])
_BATCH_WORDS = 100_000
# Below this, with its language's head start, lie a million forms and typos that no player writes.
_LEAST_RANK = 1.8


def _packed_bands(code: str) -> Iterator[tuple[float, msgspec.Raw]]:
    """A language's words in bands of equal frequency, a hundredth of a Zipf apart."""
    folder = package_folder("wordfreq") / "data"
    path = folder / f"large_{code}.msgpack.gz"
    if not path.exists():
        path = folder / f"small_{code}.msgpack.gz"
    packed = gzip.decompress(path.read_bytes())
    _header, *bands = msgspec.msgpack.decode(packed, type=list[msgspec.Raw])
    return ((9 - rank / 100, band) for rank, band in enumerate(bands))


def english_zipfs() -> dict[str, float]:
    return {word: zipf for zipf, band in _packed_bands(ENGLISH) for word in _WORDS.decode(band)}


def _english() -> Iterator[Band]:
    for zipf, band in _packed_bands(ENGLISH):
        # wordfreq writes each run of digits as zeros, so "r2d2" is real but "abc00" is not.
        words = [word for word in _WORDS.decode(band) if "00" not in word]
        yield Band(words, ENGLISH, round(zipf, 2))


def _ranked_batches() -> Iterator[list[Band]]:
    """The bands of all the languages, with those first that a player is likeliest to mean."""
    # They wait packed: as separate words, all the languages would take a gigabyte.
    waiting = [
        (zipf + language.head_start, code, round(zipf, 1), band.copy())
        for code, language in FOREIGN_LANGUAGES.items()
        for zipf, band in _packed_bands(code)
        if zipf + language.head_start >= _LEAST_RANK
    ]
    waiting.sort(key=itemgetter(0, 1))
    while waiting:
        batch, size = [], 0
        while waiting and size < _BATCH_WORDS:
            _, code, zipf, band = waiting.pop()
            words = list(filter(str.isalpha, _WORDS.decode(band)))
            batch.append(Band(words, code, zipf))
            size += len(words)
        yield batch


def _foreign() -> Iterator[Band]:
    """Each spelling once, in the first language that has it."""
    # numpy is slow to import, and only the builder comes here.
    import numpy as np

    # Sorted hashes, in a tenth of the memory of a set. The last keeps every search in range.
    credited = np.array([np.iinfo(np.int64).max])
    for batch in _ranked_batches():
        words = chain.from_iterable(band.spellings for band in batch)
        every_hash = np.fromiter(map(hash, words), np.int64)
        hashes, firsts = np.unique(every_hash, return_index=True)
        places = credited.searchsorted(hashes)
        is_new = credited[places] != hashes
        credited = np.insert(credited, places[is_new], hashes[is_new])
        kept = iter(np.bincount(firsts[is_new], minlength=len(every_hash)).tolist())
        for spellings, code, zipf in batch:
            yield Band(list(compress(spellings, islice(kept, len(spellings)))), code, zipf)


SOURCE = Source(
    name="wordfreq",
    gives=f"word frequency in English and {len(FOREIGN_LANGUAGES)} other languages",
    package="wordfreq",
    licence="Apache 2.0; data CC BY-SA 4.0",
    credit=(
        "Robyn Speer, from Wikipedia, OpenSubtitles, Google Books, news and web text, and the "
        "SUBTLEX lists of Marc Brysbaert and others, which are freely available"
    ),
    read=_english,
    read_foreign=_foreign,
    approximate_facts=3_400_000,
)

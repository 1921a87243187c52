"""Words with their meanings, for someone to judge whether each is the everyday one.

A tenth of all words are held out: no rule may be fitted to them, or written after reading them.
"""

import re
from random import Random
from zlib import crc32

from benchmarks.accuracy.sources import IndexWithout
from snippets_corpora import Index
from snippets_corpora.sources import meanings
from snippets_validators import Referee

COMMON = (3.0, 9.0)
"""On the Zipf scale: used once in a million words or more."""
RARER = (2.5, 3.0)

_SAMPLE = 300
_ONE_IN = 10
# The words that this seed draws were read before the ranker was made, so they are left out.
_READ_SEED = "final"
_ENDING = re.compile(r"(?<=...)(?:ing|e[dr]|est|ly|[eiy]|(?<!s)s|(?<=(.))\1)+$")


def _stem(word: str) -> str:
    return _ENDING.sub("", word)


def is_held_out(word: str) -> bool:
    """A word's regular forms go with it, as they show its meaning."""
    return crc32(_stem(word).encode()) % _ONE_IN == 0


def words_of(index: Index, band: tuple[float, float], *, held_out: bool) -> list[str]:
    """Those of a spelling dictionary, with their plurals and tenses."""
    least, most = band
    return [
        word.key
        for word in index.familiar_words
        if word.everyday and least <= word.zipf < most and is_held_out(word.key) is held_out
    ]


def samples_to_judge(index: Index, seed: str) -> dict[str, list[tuple[str, str]]]:
    """By name. Our glosses were written on reading a word's meaning, so most go without them."""
    held_out = [words_of(index, band, held_out=True) for band in (COMMON, RARER)]
    read = set(map(_stem, Random(_READ_SEED).sample(held_out[0], _SAMPLE)))
    common, rarer = ([word for word in words if _stem(word) not in read] for words in held_out)
    Random(seed).shuffle(common)
    Random(seed).shuffle(rarer)
    usual = [
        Random(seed).sample(words_of(index, band, held_out=False), _SAMPLE)
        for band in (COMMON, RARER)
    ]
    unglossed = IndexWithout(index, meanings.SOURCE.name)
    return {
        "common": _explained(common[:_SAMPLE], unglossed),
        "common-others": _explained(common[_SAMPLE:], unglossed),
        "common-glossed": _explained(common[:_SAMPLE], index),
        "rarer": _explained(rarer[:_SAMPLE], unglossed),
        "common-labelled": _explained(usual[0], index),
        "rarer-labelled": _explained(usual[1], index),
    }


def _explained(words: list[str], index: Index) -> list[tuple[str, str]]:
    referee = Referee(index)
    return [(word, referee.judge(word, web=False).meaning or "") for word in words]

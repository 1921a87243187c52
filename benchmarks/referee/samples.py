"""Seeded words to judge, made from the index. No word comes twice, so no cache can help."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from snippets_corpora import Index

SNIPPET = "ing"
_SNIPPETS = 50
_LARGEST_BATCH = 500
_COMMON_ZIPF = 2.5


def known_words(index: Index) -> list[str]:
    words = [
        word.key for word in index.familiar_words if word.everyday and word.zipf >= _COMMON_ZIPF
    ]
    Random(1).shuffle(words)
    return words


def misspelt_words(index: Index, count: int) -> list[str]:
    return [slip for batch, _ in misspelt_batches(index) for slip in batch][:count]


def misspelt_batches(index: Index) -> Iterator[tuple[list[str], str]]:
    """Unknown strings, each a slight misspelling of a different word, with the words' snippet."""
    random = Random(2)
    left = [word for word in known_words(index) if len(word) > 4]
    runs = Counter(word[at : at + 3] for word in left for at in range(len(word) - 2))
    for snippet, _ in runs.most_common(_SNIPPETS):
        meant = dict.fromkeys([word for word in left if snippet in word][:_LARGEST_BATCH])
        left = [word for word in left if word not in meant]
        slips = (_misspelt(word, random) for word in meant)
        if batch := [slip for slip in slips if not index.look_up(slip)]:
            yield batch, snippet


def _misspelt(word: str, random: Random) -> str:
    for _ in range(random.choice((1, 1, 2)) if len(word) >= 7 else 1):
        word = _edited(word, random)
    return word


def _edited(word: str, random: Random) -> str:
    place = random.randrange(len(word) - 1)
    this, following, letter = word[place], word[place + 1], random.choice(ascii_lowercase)
    pair = random.choice(
        [following, following + this, letter + following, this + letter + following]
    )
    return word[:place] + pair + word[place + 2 :]

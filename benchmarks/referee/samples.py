"""Seeded words to judge, made from the index. No word comes twice, so no cache can help."""

from random import Random
from string import ascii_lowercase

from snippets_corpora import Index

SNIPPET = "ing"
_COMMON_ZIPF = 2.5


def known_words(index: Index) -> list[str]:
    words = [
        word.key for word in index.familiar_words if word.everyday and word.zipf >= _COMMON_ZIPF
    ]
    Random(1).shuffle(words)
    return words


def misspelt_words(index: Index, count: int) -> list[str]:
    """Unknown strings that are one edit, or for a third of them two, from a word with SNIPPET."""
    random = Random(2)
    meant = [word for word in known_words(index) if SNIPPET in word and len(word) >= 7]
    slips: dict[str, None] = {}
    while len(slips) < count:
        slip = random.choice(meant)
        for _ in range(random.choice((1, 1, 2))):
            slip = _edited(slip, random)
        if not index.look_up(slip):
            slips[slip] = None
    return list(slips)


def _edited(word: str, random: Random) -> str:
    place = random.randrange(len(word) - 1)
    this, following, letter = word[place], word[place + 1], random.choice(ascii_lowercase)
    pair = random.choice(
        [following, following + this, letter + following, this + letter + following]
    )
    return word[:place] + pair + word[place + 2 :]

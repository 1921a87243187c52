"""Seeded words to judge, made from the index. No word comes twice, so no cache can help."""

from random import Random
from string import ascii_lowercase

from snippets_corpora import Index

SNIPPET = "ing"
SNIPPETS = (SNIPPET, "cra", "pet", "ent", "ous", "tio", "and", "ick")
_COMMON_ZIPF = 2.5


def known_words(index: Index) -> list[str]:
    words = [
        word.key for word in index.familiar_words if word.everyday and word.zipf >= _COMMON_ZIPF
    ]
    Random(1).shuffle(words)
    return words


def misspelt_words(index: Index, count: int, snippet: str = SNIPPET) -> list[str]:
    """Unknown strings, each a slight misspelling of a word with the snippet."""
    random = Random(2)
    meant = [word for word in known_words(index) if snippet in word and len(word) > 4]
    slips: dict[str, None] = {}
    while len(slips) < count:
        slip = random.choice(meant)
        for _ in range(random.choice((1, 1, 2)) if len(slip) >= 7 else 1):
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

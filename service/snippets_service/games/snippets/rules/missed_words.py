"""The good words that nobody found."""

from collections.abc import Iterator
from itertools import islice

from snippets_corpora.facts import FamiliarWord
from snippets_service.games.snippets.decks.deck import COMMON_ZIPF, family_of
from snippets_service.games.snippets.lexicon import Lexicon, safe_words
from snippets_service.games.snippets.state import Missed, Play
from snippets_validators.text import count_letters, fold

_SHOWN = 8
_MOST_JUDGED = 60
# A word that nobody has heard of is no loss, however long it is.
_HEARD_OF_ZIPF = 2.0
_ZIPF_PER_LETTER = 0.2


def find_missed(play: Play, lexicon: Lexicon) -> Missed:
    snippet, review = play.card.snippet, play.revealed
    found = {fold(v.intended or v.word) for v in review.verdicts.values()}
    found.update(map(fold, review.verdicts))
    left = [word for word in lexicon.holding(snippet) if word.key not in found]

    def safe(words: list[FamiliarWord]) -> Iterator[str]:
        verdicts = safe_words(words[:_MOST_JUDGED], snippet, review.house_rules, lexicon)
        return (verdict.word for verdict in verdicts)

    by_length = sorted(left, key=lambda w: (w.zipf < _HEARD_OF_ZIPF, -count_letters(w.key)))
    longest = next(safe(by_length), None)
    fresh = _one_a_family(sorted(left, key=_appeal, reverse=True), found | {fold(longest or "")})
    return Missed(tuple(islice(safe(fresh), _SHOWN)), longest)


def _appeal(word: FamiliarWord) -> tuple[bool, float]:
    """Highest for the words that make a player groan: well known, and long."""
    return word.everyday and word.zipf >= COMMON_ZIPF, word.zipf + len(word.key) * _ZIPF_PER_LETTER


def _one_a_family(words: list[FamiliarWord], taken: set[str]) -> list[FamiliarWord]:
    firsts: dict[str, FamiliarWord] = {}
    for word in words:
        firsts.setdefault(family_of(word.key), word)
    families = set(map(family_of, taken))
    return [word for family, word in firsts.items() if family not in families]

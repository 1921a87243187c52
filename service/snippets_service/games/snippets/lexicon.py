"""The reference work that answers the game's queries. The referee and the index stand behind it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol

from snippets_corpora.facts import FamiliarWord
from snippets_service.games.snippets.decks.card import Difficulty
from snippets_service.games.snippets.scoring.round import HouseRules
from snippets_validators.exclusions import apply_exclusions
from snippets_validators.verdict import Verdict


class Lexicon(Protocol):
    """Only a `Query` may call it, as it reads the disk. A snippet may be in any case."""

    def decks(self) -> Mapping[Difficulty, Sequence[str]]:
        """The snippets of each deck, in alphabetical order."""

    def holding(self, snippet: str) -> Sequence[FamiliarWord]:
        """The familiar words that hold the snippet, commonest first. None is rude."""

    def judge(self, word: str, snippet: str) -> Verdict:
        """The offline verdict."""

    def search(self, words: Sequence[str], snippet: str) -> Sequence[Verdict]:
        """Verdicts with what the web has said so far on the words that need it; some pending."""


def safe_words(
    words: Iterable[FamiliarWord], snippet: str, house_rules: HouseRules, lexicon: Lexicon
) -> Iterator[Verdict]:
    """Verdicts on those words that would count with no dispute, judged as they are needed."""
    for word in words:
        # Júlia would dodge a match with Julia, which is how people type it.
        text = word.spelling if word.spelling.isascii() else word.key.capitalize()
        verdict = apply_exclusions(lexicon.judge(text, snippet), house_rules.exclude)
        if verdict.accepted and verdict.sure and verdict.intended is None:
            yield verdict

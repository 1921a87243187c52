"""A word on a pad, read in the light of its verdict and the group's ruling."""

from collections.abc import Mapping
from dataclasses import dataclass

from snippets_service.games.snippets.scoring.round import Round, Ruling
from snippets_service.games.snippets.spelling import by_spelling, spelling_of
from snippets_validators.exclusions import apply_exclusions
from snippets_validators.text import count_letters
from snippets_validators.verdict import Reason, Verdict


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """Compared by identity, as the same word twice on a pad is two entries."""

    player: str
    word: str
    spelling: str
    verdict: Verdict
    ruling: Ruling | None

    @property
    def valid(self) -> bool:
        return self.verdict.accepted if self.ruling is None else self.ruling is Ruling.ACCEPT

    @property
    def meant(self) -> str:
        """The spelling of the word that the player had in mind."""
        if self.verdict.intended is None:
            return self.spelling
        if self.valid and self.verdict.reason is Reason.INTENDED_LACKS_SNIPPET:
            # The referee's guess could not count, so the group took this as a word of its own.
            return self.spelling
        return spelling_of(self.verdict.intended)

    @property
    def misspelt(self) -> bool:
        return self.meant != self.spelling

    @property
    def letters(self) -> int:
        """A slip never makes a word longer."""
        return min(count_letters(self.spelling), count_letters(self.meant))


def read_pads(round_: Round, verdicts: Mapping[str, Verdict]) -> list[list[Entry]]:
    """Each pad's entries, with the house rules applied to their verdicts."""
    rulings = by_spelling(round_.rulings)

    def read(player: str, word: str) -> Entry:
        spelling = spelling_of(word)
        verdict = apply_exclusions(verdicts[word], round_.house_rules.exclude)
        return Entry(player, word, spelling, verdict, rulings.get(spelling))

    return [[read(pad.player, word) for word in pad.written] for pad in round_.pads]

"""A word on a pad, read in the light of its verdict and the group's ruling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

from snippets_service.games.snippets.scoring.round import Origin, Round, Ruling, StandingRuling
from snippets_service.games.snippets.scoring.standing_rulings import is_banned, standing_ruling
from snippets_service.games.snippets.spelling import Decision, by_spelling, spelling_of
from snippets_validators.exclusions import apply_exclusions
from snippets_validators.text import count_letters, fold
from snippets_validators.verdict import Form, Reason, Verdict

_JOINERS = str.maketrans("", "", "-'. ")
# For a verdict that cannot say: an earlier release stored it, or the web has overturned it.
_DOUBT = 0.2


@dataclass(slots=True, eq=False)
class Entry:
    """Compared by identity, as the same word twice on a pad is two entries.

    `spelling` is that of the word which the text is read as: cat, for cát. `meant` is that of the
    word which the player had in mind, and `shape` is that without its marks. `standing` is set if
    the `ruling` is from before this round. It is `banned` if the word meant was rejected before
    this round, and it has not been accepted since.
    """

    player: str
    word: str
    spelling: str
    verdict: Verdict
    ruling: Ruling | None
    standing: StandingRuling | None = None
    banned: bool = False
    meant: str = field(init=False)
    shape: str = field(init=False)
    letters: int = field(init=False)

    def __post_init__(self) -> None:
        intended = self.verdict.intended
        if self.upheld and self.verdict.reason is Reason.INTENDED_LACKS_SNIPPET:
            # The referee's guess could not count, so the group took this as a word of its own.
            intended = None
        self.meant = self.spelling if intended is None else spelling_of(intended)
        self.shape = shape_of(self.meant)
        # A slip never makes a word longer.
        self.letters = min(map(_count_letters, {self.spelling, self.meant}))

    @property
    def upheld(self) -> bool:
        """Whether the group has accepted it."""
        return self.ruling is Ruling.ACCEPT

    @property
    def excused(self) -> bool:
        """Whether it was accepted in sight of these pads. Being a word excuses no twin or dodge."""
        return self.upheld and self.standing is None

    @property
    def origin(self) -> Origin | None:
        if self.ruling is None:
            return None
        return self.standing.origin if self.standing else Origin.ROUND

    @property
    def valid(self) -> bool:
        return self.verdict.accepted if self.ruling is None else self.upheld

    @property
    def misspelt(self) -> bool:
        return self.meant != self.spelling

    @property
    def likelihood(self) -> float:
        """The chance that the word counts, always on the side of the referee's advice."""
        verdict = self.verdict
        if verdict.likelihood is not None and (verdict.likelihood >= 0.5) == verdict.accepted:
            return verdict.likelihood
        doubt = 0 if verdict.sure else _DOUBT
        return 1 - doubt if verdict.accepted else doubt


def _count_letters(spelling: str) -> int:
    return len(spelling) if spelling.isalpha() else count_letters(spelling)


def shape_of(spelling: str) -> str:
    """What is left without accents or joining marks, unless there is nothing else."""
    if spelling.isascii() and spelling.isalpha():
        return spelling
    return fold(spelling).translate(_JOINERS) or spelling


def read_pads(round_: Round, verdicts: Mapping[str, Verdict]) -> list[list[Entry]]:
    """Each pad's entries, with the house rules applied to their verdicts."""
    rulings = by_reading(round_.rulings, verdicts)
    excluded = round_.house_rules.exclude

    def read(player: str, word: str) -> Entry:
        verdict = apply_exclusions(verdicts[word], excluded)
        spelling = spelling_of(verdict.read_as or word)
        if round_.standing and spelling not in rulings:
            standing = standing_ruling(verdicts[word], round_.standing, round_.snippet, excluded)
            if standing:
                return Entry(player, word, spelling, verdict, standing.ruling, standing)
        return Entry(player, word, spelling, verdict, rulings.get(spelling))

    pads = [[read(pad.player, word) for word in pad.written] for pad in round_.pads]
    if round_.standing:
        for entry in chain.from_iterable(pads):
            entry.banned = not entry.valid and is_banned(entry.meant, round_.standing)
    return pads


def readings_of(verdicts: Mapping[str, Verdict]) -> dict[str, str]:
    """The spellings that are read as another, each with that other."""
    return {spelling_of(word): spelling_of(v.read_as) for word, v in verdicts.items() if v.read_as}


def by_reading(
    decisions: Mapping[str, Decision], verdicts: Mapping[str, Verdict]
) -> dict[str, Decision]:
    """A decision on cát is one on cat, unless cat has its own."""
    made = by_spelling(decisions)
    readings = sorted(readings_of(verdicts).items()) if made else ()
    return {reading: made[written] for written, reading in readings if written in made} | made


# English keeps a hyphen after these to tell one word from another: re-cover, co-op, un-ionised.
# Anywhere else it is a matter of taste, as in e-mail and ice-cream.
_TELLING_HYPHEN = re.compile(r"(re|un|co|de|pre|ex)-")


def are_one_word(one: Entry, other: Entry) -> bool:
    """For entries whose intended words differ in nothing but accents and joining marks."""
    if fold(one.meant) == fold(other.meant):
        return True
    return not (_stands_alone(one) and _stands_alone(other))


def _stands_alone(entry: Entry) -> bool:
    """Whether the word is attested with just these marks, and they give it its meaning."""
    verdict, meant = entry.verdict, entry.meant
    # Only a word that would otherwise count is excluded, or taken as what a slip meant.
    attested = verdict.reason in (Reason.FOUND, Reason.EXCLUDED) or verdict.intended is not None
    if "." in meant or " " in meant:
        return False
    if "-" in meant:
        return attested and _TELLING_HYPHEN.match(meant) is not None
    if "'" in meant:
        return attested or verdict.form is Form.POSSESSIVE
    return attested or verdict.form is not None

"""Weighs what the checkers found: is the text a word, a slip for one, or neither?"""

from math import inf
from operator import itemgetter

from snippets_corpora import Index
from snippets_corpora.facts import Entry
from snippets_validators._offline import standing, verdicts, weights
from snippets_validators._offline.checkers import CHECKERS, LAST_RESORTS
from snippets_validators._offline.findings import NO_ENTRY, Finding
from snippets_validators._offline.rules import TOO_LONG, breach_in
from snippets_validators._offline.senses import likely_senses
from snippets_validators._offline.slips import Guess, Guesser
from snippets_validators._offline.verdicts import Case
from snippets_validators.text import MAX_WORD_LENGTH, fold
from snippets_validators.verdict import Verdict

# Tidying may shorten a text, but one that is this long is refused before any work is done on it.
_LONGEST_TEXT = 8 * MAX_WORD_LENGTH


class OfflineReferee:
    """Threads may share one."""

    def __init__(self, index: Index) -> None:
        self._look_up = index.look_up
        self._guesser = Guesser(index)

    def judge(self, word: str, snippet: str | None) -> Verdict:
        """The verdict on any text. The snippet has been parsed."""
        if len(word) > _LONGEST_TEXT:
            return verdicts.breach(Case(word, "", snippet), TOO_LONG)
        key = fold(word)
        case = Case(word, key, snippet)
        entry = self._look_up(key) or NO_ENTRY
        if broken := breach_in(key, known=entry is not NO_ENTRY and " " not in key):
            return verdicts.breach(case, broken)
        findings = self._findings(key, entry)
        if standing.is_established(findings):
            return verdicts.as_itself(case, likely_senses(findings, entry), listed=True, sure=True)
        return self._weigh(case, entry, findings)

    def _findings(self, key: str, entry: Entry) -> list[Finding]:
        look_up = self._look_up
        checkers = CHECKERS if entry.listings else CHECKERS + LAST_RESORTS
        return [finding for check in checkers for finding in check(key, entry, look_up)]

    def _weigh(self, case: Case, entry: Entry, findings: list[Finding]) -> Verdict:
        own = standing.as_itself(case.key, entry, findings) + _favour(case.key, case.snippet)
        ranked = self._ranked_guesses(case)
        rival = ranked[0][0] if ranked else -inf
        if rival > own:
            guesses = [
                guess for score, guess in ranked if score >= rival - weights.ALTERNATIVE_RANGE
            ]
            return verdicts.as_slip(case, guesses, self._senses(guesses[0].word.key))
        if not findings:
            return verdicts.unknown(case)
        close = own - rival < weights.SURE_LEAD
        return verdicts.as_itself(
            case,
            likely_senses(findings, entry),
            listed=bool(entry.sightings) or standing.is_listed(findings),
            sure=not close and standing.is_convincing(case.key, entry, findings),
            rival=ranked[0][1].word.spelling if close else None,
            searched=True,
        )

    def _ranked_guesses(self, case: Case) -> list[tuple[float, Guess]]:
        scored = [
            (guess.likelihood + _favour(guess.word.key, case.snippet), guess)
            for guess in self._guesser.guesses(case.key)
            if guess.likelihood >= weights.LEAST_LIKELY_SLIP
        ]
        return sorted(scored, key=itemgetter(0), reverse=True)

    def _senses(self, key: str) -> list[Finding]:
        entry = self._look_up(key) or NO_ENTRY
        return likely_senses(self._findings(key, entry), entry)


def _favour(key: str, snippet: str | None) -> float:
    return weights.HOLDS_SNIPPET if snippet and snippet in key else 0

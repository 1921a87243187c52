"""Weighs what the checkers found: is the text a word, a slip for one, or neither?"""

from math import inf

from snippets_corpora import Index
from snippets_validators._offline import standing, verdicts, weights
from snippets_validators._offline.checkers import CHECKERS, ENGLISH_CHECKERS, LAST_RESORTS
from snippets_validators._offline.findings import NO_ENTRY, Checker, Finding, Word
from snippets_validators._offline.rules import TOO_LONG, breach_in
from snippets_validators._offline.senses import likely_senses
from snippets_validators._offline.slips import Guesser
from snippets_validators._offline.verdicts import Case
from snippets_validators.text import MAX_WORD_LENGTH, fold, tidy
from snippets_validators.verdict import Verdict

# Tidying may shorten a text, but one that is this long is refused before any work is done on it.
_LONGEST_TEXT = 8 * MAX_WORD_LENGTH


class OfflineReferee:
    """Threads may share one."""

    def __init__(self, index: Index) -> None:
        self._look_up = index.look_up
        self._knows_edited_text = index.knows_edited_text
        self._guesser = Guesser(index)

    def judge(self, text: str, snippet: str | None) -> Verdict:
        """The verdict on any text. The snippet has been parsed."""
        if len(text) > _LONGEST_TEXT:
            return verdicts.breach(Case(text, Word("", "", NO_ENTRY), snippet), TOO_LONG)
        written = tidy(text)
        word = self._word(written, written.lower() if written.isascii() else fold(written))
        case = Case(text, word, snippet)
        if broken := breach_in(word.key, known=word.entry is not NO_ENTRY):
            return verdicts.breach(case, broken)
        findings = self._ask(CHECKERS, word)
        if standing.is_established(findings):
            return verdicts.as_itself(case, likely_senses(findings, word), attested=True, sure=True)
        return self._weigh(case, findings + self._ask(LAST_RESORTS, word))

    def _word(self, written: str, key: str) -> Word:
        return Word(written, key, self._look_up(key) or NO_ENTRY)

    def _ask(self, checkers: tuple[Checker, ...], word: Word) -> list[Finding]:
        findings: list[Finding] = []
        for check in checkers:
            findings += check(word, self._look_up)
        return findings

    def _weigh(self, case: Case, findings: list[Finding]) -> Verdict:
        word = case.word
        own = standing.as_itself(word, findings)
        if self._knows_edited_text:
            own -= standing.typo_sign(word)
        if case.snippet and case.snippet in word.key:
            own += weights.WRITTEN_HOLDS_SNIPPET
        searched = not standing.is_established(findings)
        ranked = self._guesser.guesses(word.key, case.snippet) if searched else []
        rival = ranked[0].likelihood if ranked else -inf
        if rival > own:
            least = rival - weights.ALTERNATIVE_RANGE
            guesses = [guess.word for guess in ranked if guess.likelihood >= least]
            meant = self._word(guesses[0].spelling, guesses[0].key)
            senses = likely_senses(self._ask(ENGLISH_CHECKERS, meant), meant)
            return verdicts.as_slip(case, guesses, senses)
        if not findings:
            return verdicts.unknown(case)
        close = own - rival < weights.SURE_LEAD
        return verdicts.as_itself(
            case,
            likely_senses(findings, word),
            attested=standing.is_attested(findings),
            sure=not close and standing.is_convincing(word, findings),
            rival=ranked[0].word.spelling if close else None,
            searched=searched,
        )

"""Writes out the verdict for each way in which a case can end."""

from typing import NamedTuple

from snippets_corpora.facts import FamiliarWord
from snippets_validators._offline import wording
from snippets_validators._offline.findings import (
    DICTIONARY,
    MISSPELLING,
    NAMES,
    PLACES,
    Finding,
    Word,
)
from snippets_validators._offline.rules import Breach
from snippets_validators._offline.senses import categories_of, evidence_of
from snippets_validators.verdict import Advice, Certainty, Check, Reason, Verdict

_MOST_ALTERNATIVES = 3
_CHECKERS = (DICTIONARY, NAMES, PLACES, MISSPELLING)
_UNCHECKED = dict.fromkeys(_CHECKERS, Check.SKIPPED) | {"web": Check.OFF}
_NOTHING_FOUND = dict.fromkeys(_CHECKERS, Check.NOT_FOUND) | {"web": Check.OFF}


class Case(NamedTuple):
    """A text as it was given, the word in it, and the snippet that it should hold."""

    text: str
    word: Word
    snippet: str | None


def breach(case: Case, broken: Breach) -> Verdict:
    return _rejection(case, broken.reason, broken.explanation, _UNCHECKED, sure=True)


def unknown(case: Case) -> Verdict:
    if case.snippet and case.snippet not in case.word.key:
        # It may be a slip for a word that the referee does not know.
        explanation, _ = _lack(case, case.snippet)
        return _rejection(case, Reason.MISSING_SNIPPET, explanation, _NOTHING_FOUND, sure=False)
    explanation = wording.not_found(case.word.written)
    return _rejection(case, Reason.NOT_FOUND, explanation, _NOTHING_FOUND, sure=False)


def as_itself(
    case: Case,
    senses: list[Finding],
    *,
    attested: bool,
    sure: bool,
    rival: str | None = None,
    searched: bool = False,
) -> Verdict:
    """`searched` says whether slips were sought, and `rival` is one that is nearly as likely."""
    checks = _NOTHING_FOUND.copy()
    for sense in senses:
        checks[sense.checker] = Check.FOUND
    if not searched:
        checks[MISSPELLING] = Check.SKIPPED
    if case.snippet and case.snippet not in case.word.key:
        advice, reason = Advice.REJECT, Reason.MISSING_SNIPPET
        explanation, broken = _lack(case, case.snippet)
        sure = sure and not broken
    else:
        advice, reason = Advice.ACCEPT, Reason.FOUND if attested else Reason.DERIVED
        explanation = wording.found(case.word.written, senses[0], rival)
    return Verdict(
        word=case.text,
        snippet=case.snippet,
        advice=advice,
        certainty=Certainty.SURE if sure else Certainty.DOUBTFUL,
        reason=reason,
        intended=None,
        alternatives=(),
        categories=categories_of(senses),
        form=senses[0].form,
        explanation=explanation,
        evidence=evidence_of(senses),
        checks=checks,
        familiarity=round(min(case.word.entry.zipf / 6, 1), 2),
        parts=() if attested or senses[0].form else tuple(case.word.key.split("-")),
    )


def as_slip(case: Case, guesses: list[FamiliarWord], senses: list[Finding]) -> Verdict:
    """`senses` are those of the first guess. A guess at what someone meant is never sure."""
    intended = guesses[0]
    if case.snippet and case.snippet not in intended.key:
        advice, reason = Advice.REJECT, Reason.INTENDED_LACKS_SNIPPET
        explanation = wording.slip_without_snippet(intended.spelling, case.snippet)
    else:
        advice, reason = Advice.ACCEPT, Reason.MISSPELLING
        explanation = wording.slip(intended.spelling, case.snippet)
    return Verdict(
        word=case.text,
        snippet=case.snippet,
        advice=advice,
        certainty=Certainty.DOUBTFUL,
        reason=reason,
        intended=intended.spelling,
        alternatives=tuple(guess.spelling for guess in guesses[1 : 1 + _MOST_ALTERNATIVES]),
        categories=categories_of(senses),
        form=senses[0].form,
        explanation=explanation,
        evidence=evidence_of(senses),
        checks=_NOTHING_FOUND | {MISSPELLING: Check.FOUND},
    )


def _lack(case: Case, snippet: str) -> tuple[str, bool]:
    """Why the snippet is missing, and whether that is only because punctuation splits it."""
    broken = snippet in "".join(filter(str.isalnum, case.word.key))
    return wording.missing_snippet(case.word.written, snippet, broken=broken), broken


def _rejection(
    case: Case, reason: Reason, explanation: str, checks: dict[str, Check], *, sure: bool
) -> Verdict:
    return Verdict(
        word=case.text,
        snippet=case.snippet,
        advice=Advice.REJECT,
        certainty=Certainty.SURE if sure else Certainty.DOUBTFUL,
        reason=reason,
        intended=None,
        alternatives=(),
        categories=(),
        form=None,
        explanation=explanation,
        evidence=(),
        checks=checks.copy(),
    )

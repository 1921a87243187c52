"""How firmly a word stands as itself, before any slip is considered."""

from math import inf

from snippets_corpora.facts import Medium
from snippets_corpora.languages import ENGLISH
from snippets_validators._offline import weights
from snippets_validators._offline.findings import Basis, Finding, Word

_ESTABLISHING = {Basis.LISTED: weights.ESTABLISHED, Basis.EDITED: weights.ESTABLISHED_BY_USE}


def is_established(findings: list[Finding]) -> bool:
    """Whether the word is beyond doubt, and so never corrected into another."""
    return any(finding.prominence >= _ESTABLISHING.get(finding.basis, inf) for finding in findings)


def is_attested(findings: list[Finding]) -> bool:
    """Whether some source has this very word, and it is not just derived from another."""
    return any(finding.basis not in (Basis.INFLECTED, Basis.PATTERN) for finding in findings)


def as_itself(word: Word, findings: list[Finding]) -> float:
    """How often the text is written on purpose, on the Zipf scale."""
    if not findings:
        return -inf
    use = max(_weight(finding, word) for finding in findings)
    if word.entry.usual_spelling[:1].isupper():
        use += weights.CAPITALISED
    if len(word.key) <= weights.SHORT_WORD_LETTERS:
        use += weights.SHORT_WORD
    return use


def typo_sign(word: Word) -> float:
    """How much rarer the text is where editors have been at work than it is elsewhere."""
    if len(word.key) <= weights.SHORT_WORD_LETTERS:
        # These are mostly chat slang, which an encyclopedia lacks for another reason.
        return 0
    loose, edited = [0.0, 0.0], weights.RAREST_EDITED
    for _, language, zipf, _, medium in word.entry.sightings:
        if medium is Medium.EDITED:
            edited = max(edited, zipf)
        elif medium is Medium.ANY and language == ENGLISH:
            loose.append(zipf)
    # Two lists must agree, as each has its own spam and jargon.
    return weights.EDITED_OUT * max(sorted(loose)[-2] - edited - weights.EDITING_NOISE, 0)


def _weight(finding: Finding, word: Word) -> float:
    if finding.basis in (Basis.LISTED, Basis.SPACED):
        return max(finding.prominence, _unedited(word.entry.zipf)) + weights.OBSCURE_LISTING
    if finding.basis is Basis.EDITED:
        return finding.prominence + weights.EDITED
    if finding.basis is Basis.SEEN and not finding.category:
        return _unedited(finding.prominence)
    return finding.prominence


def _unedited(zipf: float) -> float:
    return weights.UNEDITED_TRUST * zipf + weights.UNEDITED


def is_convincing(word: Word, findings: list[Finding]) -> bool:
    """Whether the group need not look at the word, given that it is no slip."""
    bases = {finding.basis for finding in findings}
    if Basis.SPACED in bases and Basis.LISTED not in bases:
        return False
    use = max((sighting.zipf for sighting in word.entry.sightings), default=0)
    if len(word.key) <= weights.SHORT_WORD_LETTERS:
        return use >= weights.SURE_SHORT_USE
    if Basis.LISTED in bases or Basis.EDITED in bases or (Basis.INFLECTED in bases and use):
        return True
    return use >= weights.SURE_USE

"""How firmly a word stands as itself, before any slip is considered."""

from math import inf

from snippets_corpora.facts import Entry
from snippets_validators._offline import weights
from snippets_validators._offline.findings import Basis, Finding


def is_established(findings: list[Finding]) -> bool:
    """Whether the word is beyond doubt, and so never corrected into another."""
    for finding in findings:
        if finding.basis is Basis.LISTED and finding.prominence >= weights.ESTABLISHED:
            return True
    return False


def is_listed(findings: list[Finding]) -> bool:
    return any(finding.basis in (Basis.LISTED, Basis.SPACED) for finding in findings)


def as_itself(key: str, entry: Entry, findings: list[Finding]) -> float:
    """How often the text is written on purpose, on the Zipf scale."""
    if not findings:
        return -inf
    use = max(finding.prominence for finding in findings)
    if is_listed(findings):
        use += weights.OBSCURE_LISTING
    if entry.usual_spelling[:1].isupper():
        use += weights.CAPITALISED
    if len(key) <= weights.SHORT_WORD_LETTERS:
        use += weights.SHORT_WORD
    return use


def is_convincing(key: str, entry: Entry, findings: list[Finding]) -> bool:
    """Whether the group need not look at the word, given that it is no slip."""
    bases = {finding.basis for finding in findings}
    if Basis.SPACED in bases and Basis.LISTED not in bases:
        return False
    use = max((sighting.zipf for sighting in entry.sightings), default=0)
    if len(key) <= weights.SHORT_WORD_LETTERS:
        return use >= weights.SURE_SHORT_USE
    if Basis.INFLECTED in bases and use:
        return True
    return Basis.LISTED in bases or use >= weights.SURE_USE

"""Puts the readings of a word in the order in which people would mean them."""

from operator import itemgetter

from snippets_corpora.facts import Entry
from snippets_validators._offline import weights
from snippets_validators._offline.findings import DICTIONARY, Basis, Finding
from snippets_validators.verdict import Category, Evidence

_MOST_EVIDENCE = 4
_CAPITALISED_KINDS = frozenset(
    [Category.PERSON, Category.PLACE, Category.BRAND, Category.FICTION, Category.ACRONYM]
)
# A reading that says what the word means goes before any that only vouches for it.
_LAST = -10.0


def likely_senses(findings: list[Finding], entry: Entry) -> list[Finding]:
    """The few findings worth showing, the likeliest first, and at least one."""
    if len(findings) == 1:
        return findings
    ranked = sorted(
        ((_rank(finding, entry), finding) for finding in findings), key=itemgetter(0), reverse=True
    )
    senses: list[Finding] = []
    for _, finding in ranked:
        if not senses or _adds_to(senses, finding, entry):
            senses.append(finding)
    return senses[:_MOST_EVIDENCE]


def _rank(finding: Finding, entry: Entry) -> float:
    basis, prominence = finding.basis, finding.prominence
    if basis is Basis.SEEN:
        return prominence if finding.category else _LAST + prominence
    if basis is Basis.INFLECTED:
        prominence += weights.INFLECTION_DISCOUNT
    elif prominence < entry.zipf - weights.SENSE_RANGE and prominence < weights.ESTABLISHED:
        return 2 * _LAST + prominence
    if not finding.gloss:
        prominence -= weights.MATCHING_CASE + 1
    if entry.usual_spelling:
        matches = entry.usual_spelling[0].isupper() == (finding.category in _CAPITALISED_KINDS)
        prominence += weights.MATCHING_CASE * matches
    return prominence


def _adds_to(senses: list[Finding], finding: Finding, entry: Entry) -> bool:
    if finding.basis is Basis.SEEN:
        return finding.category is not None or all(
            sense.basis is Basis.SEEN or sense.prominence < weights.ESTABLISHED for sense in senses
        )
    if not finding.gloss:
        # It can only add an accent.
        return not finding.spelling.isascii() and all(sense.spelling.isascii() for sense in senses)
    return finding.prominence >= min(entry.zipf - weights.SENSE_RANGE, weights.ESTABLISHED)


def categories_of(senses: list[Finding]) -> tuple[Category, ...]:
    first = senses[0]
    kinds = [
        sense.category for sense in senses if sense.category and (sense.gloss or sense is first)
    ]
    if "-" in first.spelling and first.checker == DICTIONARY:
        kinds.append(Category.HYPHENATION)
    return tuple(dict.fromkeys(kinds))


def evidence_of(senses: list[Finding]) -> tuple[Evidence, ...]:
    return tuple(
        Evidence(sense.checker, sense.source, f"{sense.spelling}: {sense.gloss or 'a listed word'}")
        for sense in senses
    )

"""Puts the readings of a word in the order in which people would mean them."""

from snippets_validators._offline import weights
from snippets_validators._offline.findings import DICTIONARY, Basis, Finding, Word
from snippets_validators.verdict import Category, Evidence

_MOST_EVIDENCE = 4
_CAPITALISED_KINDS = frozenset(
    [Category.PERSON, Category.PLACE, Category.BRAND, Category.FICTION, Category.ACRONYM]
)


def likely_senses(findings: list[Finding], word: Word) -> list[Finding]:
    """The few findings worth showing, the likeliest first, and at least one."""
    if len(findings) == 1:
        return findings
    meanings: list[Finding] = []
    foreign: list[Finding] = []
    bare: list[Finding] = []
    uses: list[Finding] = []
    unlikely: list[Finding] = []
    for finding in findings:
        if finding.basis is Basis.SEEN or finding.basis is Basis.EDITED:
            (foreign if finding.category else uses).append(finding)
        elif _is_unlikely(finding, word):
            unlikely.append(finding)
        else:
            (meanings if finding.gloss else bare).append(finding)
    if len(meanings) > 1:
        meanings.sort(key=lambda finding: _likelihood(finding, word), reverse=True)
    if not meanings or _outshone(meanings[0], bare, word):
        # A bare listing shows only that the word exists, so one of them is enough.
        meanings[:0] = sorted(bare, key=lambda finding: _likelihood(finding, word))[-1:]
    senses = _with_foreign(meanings, foreign, word) + _with_accents(meanings, findings)
    if not senses or senses[0].prominence < weights.ESTABLISHED:
        senses += uses[:1]
    return (senses or unlikely)[:_MOST_EVIDENCE]


def _is_unlikely(finding: Finding, word: Word) -> bool:
    if finding.prominence >= weights.ESTABLISHED or finding.basis is Basis.INFLECTED:
        return False
    unlike_a_name = finding.checker != DICTIONARY and word.entry.usual_spelling.islower()
    prominence = finding.prominence - weights.MATCHING_CASE * unlike_a_name
    return prominence < word.entry.zipf - weights.SENSE_RANGE


def _likelihood(finding: Finding, word: Word) -> float:
    likelihood = finding.prominence
    if finding.basis is Basis.INFLECTED:
        likelihood += weights.INFLECTION_DISCOUNT
    if usual := word.entry.usual_spelling:
        matches = usual[0].isupper() == (finding.category in _CAPITALISED_KINDS)
        likelihood += weights.MATCHING_CASE * matches
    return likelihood


def _outshone(meaning: Finding, bare: list[Finding], word: Word) -> bool:
    """Whether an everyday word with no definition would otherwise be shown as some village."""
    if meaning.checker == DICTIONARY or not word.entry.usual_spelling.islower():
        return False
    return any(finding.prominence >= meaning.prominence for finding in bare)


def _with_foreign(meanings: list[Finding], foreign: list[Finding], word: Word) -> list[Finding]:
    if not foreign:
        return meanings
    sense = foreign[0]
    as_written = sense.spelling == word.written.lower() and not sense.spelling.isascii()
    if not meanings or meanings[0].prominence < min(sense.prominence, weights.ESTABLISHED):
        return foreign + meanings
    if as_written and meanings[0].prominence < sense.prominence:
        return foreign + meanings
    # Nearly every short English word is also a word somewhere else.
    well_known = sense.prominence >= weights.ESTABLISHED and sense.prominence > word.entry.zipf - 1
    return meanings + foreign if as_written or well_known else meanings


def _with_accents(shown: list[Finding], findings: list[Finding]) -> list[Finding]:
    """A dictionary's accented spelling, if the definitions lack it."""
    for finding in findings:
        spelling = finding.spelling
        if (
            not spelling.isascii()
            and spelling.isalpha()
            and finding.category is Category.DICTIONARY
        ):
            return [finding] if shown and all(sense.spelling.isascii() for sense in shown) else []
    return []


def categories_of(senses: list[Finding]) -> tuple[Category, ...]:
    kinds = [sense.category for sense in senses if sense.category]
    if "-" in senses[0].spelling and senses[0].checker == DICTIONARY:
        kinds.append(Category.HYPHENATION)
    return tuple(dict.fromkeys(kinds))


def evidence_of(senses: list[Finding]) -> tuple[Evidence, ...]:
    return tuple(
        Evidence(sense.checker, sense.source, f"{sense.spelling}: {sense.gloss or 'a listed word'}")
        for sense in senses
    )

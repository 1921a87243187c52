"""Puts the findings on a word in the order in which people would mean them."""

from snippets_corpora.facts import FIRST_SENSE
from snippets_corpora.rudeness import may_say
from snippets_corpora.word_classes import OFFENSIVE
from snippets_validators._offline.findings import DICTIONARY, ESTABLISHED, Basis, Finding, Word
from snippets_validators.verdict import Category, Evidence

_MOST_EVIDENCE = 4
_CAPITALISED_KINDS = frozenset(
    [Category.PERSON, Category.PLACE, Category.BRAND, Category.FICTION, Category.ACRONYM]
)
_USES = frozenset([Basis.SEEN, Basis.SEEN_ONLINE, Basis.SEEN_ABROAD])
_MADE = frozenset([Basis.BUILT, Basis.HYPHENATED])

# On the Zipf scale. A name gains this if the word is usually capitalised, and loses it if not.
_MATCHING_CASE = 1.0
# A sense this much rarer than the word itself is not what anyone means: gonna is no village.
_SENSE_RANGE = 2.2
# Players write English, so use in another language counts for a hundredth.
_FOREIGN_DISCOUNT = 2.0


def likely_senses(findings: list[Finding], word: Word) -> list[Finding]:
    """The few findings worth showing, the likeliest first, and at least one."""
    if len(findings) == 1:
        return findings
    meanings: list[Finding] = []
    foreign: list[Finding] = []
    bare: list[Finding] = []
    uses: list[Finding] = []
    made: list[Finding] = []
    unlikely: list[Finding] = []
    offensive: list[Finding] = []
    for finding in findings:
        if finding.basis in _USES:
            (foreign if finding.category else uses).append(finding)
        elif finding.basis in _MADE:
            made.append(finding)
        elif finding.sense and finding.sense.defines == OFFENSIVE:
            offensive.append(finding)
        elif _is_unlikely(finding, word):
            unlikely.append(finding)
        else:
            (meanings if finding.gloss else bare).append(finding)
    meanings = _without_grown_up_asides(_in_order(meanings, word), word)
    meanings = meanings or _after_any_other(offensive, unlikely)
    if bare and (not meanings or _outshone(meanings[0], word)):
        # A bare listing shows only that the word exists, so one of them is enough.
        meanings.insert(0, max(bare, key=lambda finding: _likelihood(finding, word)))
    senses = _with_foreign(meanings, foreign, word) + _with_accents(meanings, findings)
    if not senses or senses[0].prominence < ESTABLISHED:
        # The findings come heaviest first, and a likely word has parts by chance too.
        senses += [findings[0]] if findings[0] in made else []
        senses += sorted(uses, key=lambda finding: finding.basis)[:1]
    return (senses or unlikely or made)[:_MOST_EVIDENCE]


def _in_order(meanings: list[Finding], word: Word) -> list[Finding]:
    if len(meanings) > 1:
        meanings.sort(key=lambda finding: _likelihood(finding, word), reverse=True)
    return meanings


def _without_grown_up_asides(meanings: list[Finding], word: Word) -> list[Finding]:
    """Whoever writes "hugging" or "Elvis" is not told of foreplay or LSD."""
    if len(meanings) <= 1:
        return meanings
    first, *others = meanings[:_MOST_EVIDENCE]
    # The builder has sifted the senses of an ordinary word, but it sees one source at a time.
    if first.category is Category.DICTIONARY and not first.form:
        return meanings
    # A name's history may be grim, as Lincoln's is, but it holds no slur.
    fit = [it for it in others if may_say("", it.gloss, family=it.checker == DICTIONARY)]
    return [first, *fit] if len(fit) < len(others) and may_say(word.key, first.gloss) else meanings


def _after_any_other(offensive: list[Finding], unlikely: list[Finding]) -> list[Finding]:
    """However faint an ordinary sense is, it comes first."""
    return [finding for finding in unlikely if finding.gloss] + offensive if offensive else []


def _is_unlikely(finding: Finding, word: Word) -> bool:
    if finding.prominence >= ESTABLISHED or finding.basis is Basis.INFLECTED:
        return False
    unlike_a_name = finding.checker != DICTIONARY and word.entry.usual_spelling.islower()
    prominence = finding.prominence - _MATCHING_CASE * unlike_a_name
    return prominence < word.entry.zipf - _SENSE_RANGE


def _likelihood(finding: Finding, word: Word) -> float:
    likelihood = finding.prominence
    usual = word.entry.usual_spelling
    if finding.basis is Basis.INFLECTED and usual.islower():
        # The first sense gives the verdict its form, which house rules go by.
        likelihood += FIRST_SENSE
    if usual:
        matches = usual[0].isupper() == (finding.category in _CAPITALISED_KINDS)
        likelihood += _MATCHING_CASE * matches
    return likelihood


def _outshone(meaning: Finding, word: Word) -> bool:
    """Whether an everyday word with no definition would otherwise be shown as some village."""
    entry = word.entry
    return meaning.checker != DICTIONARY and entry.everyday and entry.usual_spelling.islower()


def _with_foreign(meanings: list[Finding], foreign: list[Finding], word: Word) -> list[Finding]:
    if not foreign:
        return meanings
    sense = foreign[0]
    prominence = sense.prominence - _FOREIGN_DISCOUNT
    as_written = sense.spelling == word.written.lower() and not sense.spelling.isascii()
    if not meanings or meanings[0].prominence < min(prominence, ESTABLISHED):
        return foreign + meanings
    if as_written and meanings[0].prominence < prominence:
        return foreign + meanings
    # Nearly every short English word is also a word somewhere else.
    well_known = prominence >= ESTABLISHED and prominence > word.entry.zipf - 1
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


def categories_of(senses: list[Finding], word: Word) -> tuple[Category, ...]:
    """`dictionary` is among them for every ordinary word, and for no mere name."""
    kinds = [sense.category for sense in senses if sense.category]
    if "-" in senses[0].spelling and senses[0].checker == DICTIONARY:
        kinds.append(Category.HYPHENATION)
    if word.entry.everyday:
        kinds.append(Category.DICTIONARY)
    elif kinds and kinds[0] in _CAPITALISED_KINDS and not word.entry.usual_spelling.islower():
        kinds = [kind for kind in kinds if kind is not Category.DICTIONARY]
    return tuple(dict.fromkeys(kinds))


def evidence_of(senses: list[Finding]) -> tuple[Evidence, ...]:
    """A definition is shown once, though a troll is both a word and a name of folklore."""
    shown: dict[tuple[str, str], Evidence] = {}
    for checker, _, _, _, source, spelling, gloss, _, _, _, _ in senses:
        if (key := (source, gloss or spelling)) not in shown:
            shown[key] = Evidence(checker, source, f"{spelling}: {gloss or 'a listed word'}")
    return tuple(shown.values())

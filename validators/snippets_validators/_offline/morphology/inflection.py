"""Plurals, tenses and comparisons of known words, regular or not."""

from collections.abc import Iterator

from snippets_corpora import Index, word_classes
from snippets_corpora.affixes import INFLECTIONS, Affix, attach, bases_of
from snippets_corpora.facts import Entry, Listing
from snippets_validators._offline.checkers.listings import CHECKER_OF
from snippets_validators._offline.findings import (
    DICTIONARY,
    Basis,
    Finding,
    LookUp,
    Word,
    is_established,
)
from snippets_validators._offline.morphology.stems import SOURCE, Stem, class_taken, stem_of
from snippets_validators.verdict import Category, Form

_FORM_OF_CLASS = {
    word_classes.NOUN: Form.PLURAL,
    word_classes.VERB: Form.TENSE,
    word_classes.ADJECTIVE: Form.COMPARISON,
}
_NAMES = {
    Form.PLURAL: "plural",
    Form.TENSE: "a form",
    Form.COMPARISON: "a form",
    Form.POSSESSIVE: "possessive",
}
_BLOCKED_BY = {
    ("s", Form.PLURAL): word_classes.IRREGULAR_PLURAL,
    ("ed", Form.TENSE): word_classes.IRREGULAR_PAST,
}
_ENDINGS = tuple({suffix.text for suffix in INFLECTIONS})
# "Its" is no plural of "it", however common that is.
_SHORT_BASE_LETTERS = 2
# A word that is this much commoner than its base, in powers of ten, is no longer felt as a form.
_OUTGROWN = 1.2
# Nor is one whose own plural comes this near to it, as "buildings" does to "building".
_OWN_PLURAL_RANGE = 1.5


def check(word: Word, index: Index) -> list[Finding]:
    if irregular := _irregular(word, index.look_up):
        found = [irregular]
    elif word.key.endswith(_ENDINGS):
        found = list(_regular(word, index))
    else:
        return []
    if is_established(word.entry):
        found = [finding for finding in found if finding.basis is Basis.INFLECTED]
        if found and _is_a_word_of_its_own(word, index.look_up):
            return []
    return [max(found, key=_likelihood)] if found else []


def _likelihood(finding: Finding) -> tuple[bool, float]:
    return finding.basis is Basis.INFLECTED, finding.prominence


def _irregular(word: Word, look_up: LookUp) -> Finding | None:
    for listing in word.entry.listings:
        if listing.base and (stem := stem_of(listing.base, look_up)):
            return form_of(stem, word, _FORM_OF_CLASS[listing.parts])
    return None


def _regular(word: Word, index: Index) -> Iterator[Finding]:
    _, key, entry = word
    is_verb = any(word_classes.THIRD_PERSON in listing.parts for listing in entry.listings)
    plural_of = ""
    for suffix in INFLECTIONS:
        form = Form(suffix.form)
        if not key.endswith(suffix.text) or (is_verb and form is Form.PLURAL):
            continue
        for base in bases_of(key, suffix):
            stem = stem_of(base, index.look_up) if base != plural_of else None
            if stem is None or _has_outgrown(entry, stem):
                continue
            word_class = class_taken(stem, suffix.takes, index.look_up, besides=key)
            if word_class and not is_blocked(key, stem, suffix, index.look_up):
                plural_of = base
                # Only short adjectives compare by an ending, and the measure knows which.
                fit = index.productivity.of(suffix, base, word_class) if not entry.everyday else 0
                yield form_of(stem, word, form)._replace(fit=fit)
            elif stem.entry.everyday and (word_class or not stem.classes) and not entry.listings:
                gloss = f"“{base}” has no such form"
                yield Finding(DICTIONARY, Basis.MALFORMED, stem.use, None, SOURCE, key, gloss)


def is_blocked(key: str, stem: Stem, suffix: Affix, look_up: LookUp) -> bool:
    """Whether the base has this form in another shape: "ran", or "beginning" with its two ns."""
    marker = _BLOCKED_BY.get((suffix.text, suffix.form))  # type: ignore[arg-type]
    if marker and marker in stem.classes:
        return True
    spellings = attach(stem.key, suffix)
    if len(spellings) == 1:
        return False
    right = [spelling for spelling in spellings if is_established(look_up(spelling))]
    return bool(right) and key not in right


def _has_outgrown(entry: Entry, base: Stem) -> bool:
    if base.entry.everyday and len(base.key) > _SHORT_BASE_LETTERS:
        return entry.zipf > base.entry.zipf + _OUTGROWN
    if len(base.key) <= _SHORT_BASE_LETTERS:
        return word_classes.IRREGULAR_PAST not in base.classes
    return entry.everyday or entry.zipf > base.entry.zipf + (word_classes.NAME not in base.classes)


def _is_a_word_of_its_own(word: Word, look_up: LookUp) -> bool:
    """As "news", "building", "interesting" and "Wales" are."""
    _, key, entry = word
    if entry.usual_spelling.istitle() and entry.everyday:
        return True
    classes = "".join(listing.parts for listing in entry.listings if not listing.base)
    if key.endswith("s"):
        return word_classes.IRREGULAR_PLURAL in classes
    if word_classes.ADJECTIVE in classes and key.endswith(("ed", "ing")):
        return True
    plural = look_up(key + "s") if word_classes.NOUN in classes else None
    return plural is not None and plural.everyday and plural.zipf > entry.zipf - _OWN_PLURAL_RANGE


def form_of(stem: Stem, word: Word, form: Form) -> Finding:
    """The finding that the word is that form of the stem, in the stem's likeliest sense."""
    spelling = word.entry.usual_spelling or word.written
    if (sense := _likeliest_sense(stem.entry)) is None:
        gloss = f"{_NAMES[form]} of “{stem.key}”, which people write"
        return Finding(DICTIONARY, Basis.INFLECTED, stem.use, None, SOURCE, spelling, gloss, form)
    meaning = f", {sense.gloss}" if sense.gloss and _gloss_fits(stem, form) else ""
    gloss = f"{_NAMES[form]} of “{sense.spelling}”{meaning}"
    checker = CHECKER_OF[sense.category]
    return Finding(
        checker, Basis.INFLECTED, stem.use, sense.category, sense.source, spelling, gloss, form
    )


def _gloss_fits(base: Stem, form: Form) -> bool:
    """Definitions don't name their part of speech, but nouns come first: "ran" is no score."""
    if form in (Form.PLURAL, Form.POSSESSIVE):
        return True
    other = word_classes.ADJECTIVE if form is Form.TENSE else word_classes.VERB
    is_slang = not base.entry.everyday and word_classes.ADJECTIVE in base.classes
    return is_slang or not {word_classes.NOUN, other}.intersection(base.classes)


def _likeliest_sense(entry: Entry) -> Listing | None:
    is_name = not entry.usual_spelling.islower()
    best, most = None, (False, False, 0.0)
    for listing in entry.listings:
        spelling, category, gloss, prominence, _, _, _ = listing
        fits = (category is not Category.DICTIONARY) == is_name
        if " " not in spelling and (likelihood := (bool(gloss), fits, prominence)) > most:
            best, most = listing, likelihood
    return best

"""Plurals, tenses and comparisons of known words, regular or not."""

from collections.abc import Iterator

from snippets_corpora import Index, word_classes
from snippets_corpora.affixes import INFLECTIONS, Affix, attach, bases_of
from snippets_corpora.facts import AS_A_FORM, FIRST_SENSE, FOR_FORMS, Entry, Listing
from snippets_validators._offline.checkers.listings import CHECKER_OF
from snippets_validators._offline.findings import (
    DICTIONARY,
    ESTABLISHED,
    Basis,
    Finding,
    LookUp,
    Word,
    is_established,
)
from snippets_validators._offline.morphology.stems import (
    SOURCE,
    Stem,
    class_taken,
    is_plural,
    stem_of,
)
from snippets_validators.verdict import Form

_FORM_OF_CLASS = {
    word_classes.NOUN: Form.PLURAL,
    word_classes.VERB: Form.TENSE,
    word_classes.ADJECTIVE: Form.COMPARISON,
}
_DEFINED_BY = {form: word_class for word_class, form in _FORM_OF_CLASS.items()} | {
    Form.POSSESSIVE: word_classes.NOUN
}
_NAMES = {
    Form.PLURAL: "plural",
    Form.TENSE: "a form",
    Form.COMPARISON: "a form",
    Form.POSSESSIVE: "possessive",
}
_BLOCKED_BY: dict[tuple[str, str], str] = {
    ("s", Form.PLURAL): word_classes.IRREGULAR_PLURAL,
    ("ed", Form.TENSE): word_classes.IRREGULAR_PAST,
}
_ENDINGS = tuple({suffix.text for suffix in INFLECTIONS})
_BY_LAST_LETTER = {
    ending[-1]: [
        (suffix, Form(suffix.form)) for suffix in INFLECTIONS if suffix.text[-1] == ending[-1]
    ]
    for ending in _ENDINGS
}
# "Its" is no plural of "it", however common that is.
_SHORT_BASE_LETTERS = 2
# A word that is this much commoner than its base, in powers of ten, is no longer felt as a form.
_OUTGROWN = 1.2
# Nor is one whose own plural comes this near to it, as "buildings" does to "building".
_OWN_PLURAL_RANGE = 1.3
_COMMON_ZIPF = 3.0
_CHANCE = 2.5
_MATCHING_CASE = 2.0


def check(word: Word, index: Index) -> list[Finding]:
    if irregular := _irregular(word, index.look_up):
        found = [irregular]
    elif not word.key.endswith(_ENDINGS) or not (found := list(_regular(word, index))):
        return []
    if is_established(word.entry) and _is_a_word_of_its_own(word, index.look_up):
        return []
    return found if len(found) == 1 else [max(found, key=_likelihood)]


def sense_of_base(word: Word, look_up: LookUp) -> Listing | None:
    """For a word known to be real, which may have outgrown its base as "inhabitants" has."""
    key = word.key
    bases = [(listing.base, listing.parts) for listing in word.entry.listings if listing.base]
    bases += [(key[:-3] + end, word_classes.NOUN) for end in ("f", "fe") if key.endswith("ves")]
    for suffix, form in _BY_LAST_LETTER.get(key[-1], ()):
        if key.endswith(suffix.text) and (form is not Form.COMPARISON or suffix.text == "est"):
            bases += [(base, _DEFINED_BY[form]) for base in bases_of(key, suffix)]
    known = [
        (entry.zipf, sense.defines == word_class, sense)
        for base, word_class in bases
        if len(base) > _SHORT_BASE_LETTERS and (entry := look_up(base)) and is_established(entry)
        if (sense := likeliest_sense(entry, word_class, is_name=False)) and sense.gloss
        if sense.spelling.islower()
    ]
    return max(known, key=lambda found: found[:2])[2] if known else None


def _likelihood(finding: Finding) -> tuple[bool, bool, float]:
    """So "pasted" is of the verb "paste", though "past" is commoner."""
    is_verb = finding.sense is not None and finding.sense.defines == word_classes.VERB
    is_tense = is_verb and finding.spelling.endswith(("ed", "ing"))
    return finding.basis is Basis.INFLECTED, is_tense, finding.prominence


def _irregular(word: Word, look_up: LookUp) -> Finding | None:
    for listing in word.entry.listings:
        if listing.base and (stem := stem_of(listing.base, look_up)):
            # Nobody takes "real" for the plural of "rial".
            is_chance = listing.parts == word_classes.NOUN and word.entry.zipf > stem.use + _CHANCE
            return None if is_chance else form_of(stem, word, _FORM_OF_CLASS[listing.parts])
    return None


def _regular(word: Word, index: Index) -> Iterator[Finding]:
    _, key, entry = word
    is_verb = any(word_classes.THIRD_PERSON in listing.parts for listing in entry.listings)
    taken = ""
    for suffix, form in _BY_LAST_LETTER[key[-1]]:
        if not key.endswith(suffix.text) or (is_verb and form is Form.PLURAL):
            continue
        for base in bases_of(key, suffix):
            # Most nouns are verbs too, and people mean the plural first.
            stem = stem_of(base, index.look_up) if base != taken else None
            if stem is None or (_has_outgrown(entry, stem, form) and not suffix.replaces):
                continue
            word_class = class_taken(stem, suffix.takes, index.look_up, besides=key)
            if word_class and not is_blocked(key, stem, suffix, index.look_up):
                # Only short adjectives compare by an ending, and the measure knows which.
                is_plain = entry.everyday or suffix.replaces
                fit = 0 if is_plain else index.productivity.of(suffix, base, word_class)
                yield form_of(stem, word, form, fit)
                taken = base
            elif stem.entry.everyday and (word_class or not stem.classes) and not entry.listings:
                gloss = f"“{base}” has no such form"
                is_past = suffix.text == "ed" and word_classes.IRREGULAR_PAST in stem.classes
                facts = (SOURCE, key, gloss, Form.TENSE if is_past else None, (base,))
                yield Finding(DICTIONARY, Basis.MALFORMED, stem.use, None, *facts)


def is_blocked(key: str, stem: Stem, suffix: Affix, look_up: LookUp) -> bool:
    """Whether the base has this form in another shape: "ran", or "beginning" with its two ns."""
    marker = _BLOCKED_BY.get((suffix.text, suffix.form))
    if marker and marker in stem.classes:
        return True
    if suffix.text == "s" and is_plural(stem, look_up):
        return not is_established(look_up(key))
    spellings = attach(stem.key, suffix)
    if len(spellings) == 1:
        return False
    right = [spelling for spelling in spellings if is_established(look_up(spelling))]
    return bool(right) and key not in right


def _has_outgrown(entry: Entry, base: Stem, form: Form) -> bool:
    if base.entry.everyday and len(base.key) > _SHORT_BASE_LETTERS:
        return entry.zipf > base.entry.zipf + _OUTGROWN
    if len(base.key) <= _SHORT_BASE_LETTERS:
        return form is not Form.TENSE or word_classes.IRREGULAR_PAST not in base.classes
    return entry.everyday or entry.zipf > base.entry.zipf + (word_classes.NAME not in base.classes)


def _is_a_word_of_its_own(word: Word, look_up: LookUp) -> bool:
    """As "news", "building", "interesting", "liver" and "Wales" are."""
    _, key, entry = word
    if entry.usual_spelling.istitle() and entry.everyday:
        return True
    classes = "".join(listing.parts for listing in entry.listings if not listing.base)
    if key.endswith("s"):
        return word_classes.IRREGULAR_PLURAL in classes
    if word_classes.ADJECTIVE in classes and key.endswith(("ed", "ing")):
        return True
    if word_classes.NOUN in classes and key.endswith("er") and not _has_superlative(key, look_up):
        return True
    plural = look_up(key + "s") if word_classes.NOUN in classes else None
    return plural is not None and plural.zipf > max(entry.zipf - _OWN_PLURAL_RANGE, _COMMON_ZIPF)


def _has_superlative(comparative: str, look_up: LookUp) -> bool:
    """As "cooler" has, and "liver" and "buzzer" have not."""
    entry = look_up(f"{comparative[:-1]}st")
    return entry is not None and entry.everyday and entry.zipf > 0


def form_of(stem: Stem, word: Word, form: Form, fit: float = 0) -> Finding:
    """The finding that the word is that form of the stem, in the stem's likeliest sense."""
    # "Knights" are no family, though "Knight" is mostly a name.
    is_ordinary = word.entry.everyday and word.entry.usual_spelling.islower()
    is_name = not (is_ordinary or stem.entry.usual_spelling.islower())
    is_either = word.key.endswith("s") and form is not Form.POSSESSIVE
    defines = word_classes.NOUN + word_classes.VERB if is_either else _DEFINED_BY[form]
    if sense := likeliest_sense(stem.entry, defines, is_name=is_name):
        base, category, meaning, source = sense.spelling, sense.category, sense.gloss, sense.source
    else:
        base, category, meaning, source = stem.key, None, "which people write", SOURCE
    is_verb = sense is not None and sense.defines == word_classes.VERB
    name = _NAMES[Form.TENSE if is_verb and form is Form.PLURAL else form]
    gloss = f"{name} of “{base}”{', ' if meaning else ''}{meaning}"
    checker, spelling = CHECKER_OF[category], word.entry.usual_spelling or word.written
    return Finding(
        checker, Basis.INFLECTED, stem.use, category, source, spelling, gloss, form, (), fit, sense
    )


def likeliest_sense(entry: Entry, defines: str, *, is_name: bool) -> Listing | None:
    """One that `defines` any of those classes, if there is one: "ran" is no score in baseball."""
    best, most, ours = None, (False, False, False, 0.0), ""
    for listing in entry.listings:
        spelling, _, gloss, prominence, _, _, source, word_class = listing
        if prominence == AS_A_FORM or (best and not gloss):
            continue
        if prominence == FIRST_SENSE:
            ours = source
        elif prominence == FOR_FORMS:
            prominence = FIRST_SENSE if source == ours else ESTABLISHED
        is_alike = spelling.islower() != is_name
        # A gloss of no known class may be of any but a verb, whose glosses are plain to see.
        fits = word_class in defines if word_class else defines != word_classes.VERB
        likelihood = (
            bool(gloss) and (is_alike or prominence >= ESTABLISHED),
            word_class != word_classes.OFFENSIVE,
            fits and (is_alike or prominence == FIRST_SENSE),
            prominence + _MATCHING_CASE * is_alike,
        )
        if " " not in spelling and likelihood > most:
            best, most = listing, likelihood
    return best

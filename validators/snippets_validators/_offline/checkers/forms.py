"""Plurals, tenses, comparisons and possessives of listed words."""

import re
from collections.abc import Iterator

from snippets_corpora.facts import Entry, Listing
from snippets_validators._offline import weights
from snippets_validators._offline.checkers.listings import CHECKER_OF
from snippets_validators._offline.findings import Basis, Finding, LookUp, Word
from snippets_validators._offline.inflection import PART_OF_SPEECH, possible_bases
from snippets_validators.verdict import Category, Form

_FORM_OF_PART = {"n": Form.PLURAL, "v": Form.TENSE, "a": Form.COMPARISON}
_NAMES = {
    Form.PLURAL: "plural",
    Form.TENSE: "a form",
    Form.COMPARISON: "a form",
    Form.POSSESSIVE: "possessive",
}
# "Its" is no plural of "it", however common that is.
_SHORT_BASE_LETTERS = 2
_NOT_NOUNS = re.compile(r".*(ly|ed|ous|ing)")


def check(word: Word, look_up: LookUp) -> Iterator[Finding]:
    _, key, entry = word
    irregular = [
        (listing.base, _FORM_OF_PART[listing.parts])
        for listing in entry.listings
        if listing.base and listing.parts
    ]
    for base, form in irregular or possible_bases(key):
        if base == key or not (known := look_up(base)) or not _takes(base, known, form):
            continue
        if _has_outgrown(entry, known, base):
            continue
        sense = _likeliest_sense(known, entry.usual_spelling or known.usual_spelling)
        meaning = f", {sense.gloss}" if sense.gloss and _gloss_fits(known, form) else ""
        use = max(known.zipf, sense.prominence) - weights.INFLECTION_DISCOUNT
        yield Finding(
            CHECKER_OF[sense.category],
            Basis.INFLECTED,
            use,
            sense.category,
            sense.source,
            entry.usual_spelling or word.written,
            f"{_NAMES[form]} of “{sense.spelling}”{meaning}",
            form,
        )
        return


def _takes(base: str, entry: Entry, form: Form) -> bool:
    """Whether the base is the kind of word that has this form."""
    listings = [listing for listing in entry.listings if " " not in listing.spelling]
    if form is Form.POSSESSIVE:
        return bool(listings)
    if parts := "".join(listing.parts for listing in listings if not listing.base):
        return PART_OF_SPEECH[form] in parts
    # No source gives a part of speech for names and slang. Names have plurals, and slang tenses.
    if form is Form.TENSE:
        return any(listing.category is Category.SLANG for listing in listings)
    return (
        form is Form.PLURAL
        and any(listing.gloss for listing in listings)
        and not base.endswith("s")
        and not _NOT_NOUNS.fullmatch(base)
    )


def _gloss_fits(base: Entry, form: Form) -> bool:
    """Definitions don't name their part of speech, but nouns come first: "ran" is no score."""
    if form in (Form.PLURAL, Form.POSSESSIVE):
        return True
    return all(listing.parts in ("", PART_OF_SPEECH[form]) for listing in base.listings)


def _has_outgrown(entry: Entry, base: Entry, base_key: str) -> bool:
    """Whether a word is now one of its own, as "building" is, or is no name's plural."""
    if entry.zipf <= base.zipf and len(base_key) > _SHORT_BASE_LETTERS:
        return False
    return not any(listing.parts for listing in base.listings) or any(
        listing.gloss and listing.prominence >= weights.ESTABLISHED for listing in entry.listings
    )


def _likeliest_sense(entry: Entry, usual_spelling: str) -> Listing:
    is_name = usual_spelling[:1].isupper()

    def likelihood(listing: Listing) -> float:
        matches = (listing.category is not Category.DICTIONARY) == is_name
        return listing.prominence + bool(listing.gloss) + weights.MATCHING_CASE * matches

    return max((item for item in entry.listings if " " not in item.spelling), key=likelihood)

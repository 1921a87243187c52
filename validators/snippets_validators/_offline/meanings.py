"""The one line that says what a word means."""

from snippets_corpora import Index
from snippets_corpora.facts import AS_A_FORM, FIRST_SENSE, GIVEN_NAME, Entry, Listing
from snippets_corpora.word_classes import ADJECTIVE, NOUN, OFFENSIVE, VERB
from snippets_validators._offline.findings import DICTIONARY, Basis, Finding, Word
from snippets_validators._offline.morphology import affixation, inflection
from snippets_validators._offline.morphology.part_senses import PART_SENSES
from snippets_validators.text import fold, short_line
from snippets_validators.verdict import Category

# These glosses say where a word is found, and not what it means.
_ONLY_FILING = ("hyphenated ", "part of the medical term")
# As prominent as a country, or as the commonest given names.
_FAMOUS = 4.0
_COMMON_NAME = 3.3
_SHORTEST_ROOT = 4
_PLAIN_ROOT_ZIPF = 2.5
_ANY_CLASS = NOUN + VERB + ADJECTIVE


def meaning_of(word: Word, senses: list[Finding], index: Index) -> str | None:
    """`senses` are those that the verdict shows, the likeliest first."""
    gloss = (
        _as_written(word, index)
        or _as_a_form(word.entry, senses[0])
        or _of_first(senses)
        or _by_origin(word, senses[0], index)
    )
    return short_line(gloss) if gloss else None


def _as_written(word: Word, index: Index) -> str:
    """Capitals tell Turkey from turkey. Their lack says less, as many players type none."""
    written, listings = word.written, word.entry.listings
    if written.islower():
        # Those that were written as a word's first sense come first in its entry.
        is_first = listings and listings[0].prominence == FIRST_SENSE
        if is_first:
            return listings[0].gloss if listings[0].spelling == written else ""
        return _as_no_name(word, index)
    exact = [item for item in listings if item.spelling == written and _is_well_known(item, word)]
    first = listings[:1] if listings and listings[0].prominence == FIRST_SENSE else []
    return next((listing.gloss for listing in exact + first), "")


def _as_a_form(entry: Entry, first: Finding) -> str:
    """Which is meant of its own senses and its base's: "shorts" are trousers, but "taxis" cabs."""
    if (meant := _meant_as_a_form(entry)) is None:
        return ""
    is_own = sum(item.gloss == meant.gloss for item in entry.listings) > 1
    # What we or a host wrote of the word, or of a base that is meant, comes before WordNet's.
    is_written = first.sense is not None and first.sense.source != meant.source
    is_preferred = is_written and first.checker == DICTIONARY and _gloss(first.sense)
    return "" if is_preferred and not (is_own and first.basis is Basis.INFLECTED) else meant.gloss


def _meant_as_a_form(entry: Entry) -> Listing | None:
    return next((item for item in entry.listings if item.prominence == AS_A_FORM), None)


def _as_no_name(word: Word, index: Index) -> str:
    """The news has "Bale" oftener than "bale", but the spelling dictionary's word is meant."""
    entry = word.entry
    if not entry.everyday or entry.usual_spelling.islower():
        return ""
    if meant := _meant_as_a_form(entry):
        return meant.gloss
    own = inflection.likeliest_sense(entry, _ANY_CLASS, is_name=False)
    is_defined = own is not None and own.spelling.islower() and _gloss(own)
    sense = own if is_defined else inflection.sense_of_base(word, index.look_up)
    return _gloss(sense) if sense and sense.defines != OFFENSIVE else ""


def _is_well_known(name: Listing, word: Word) -> bool:
    if name.prominence == FIRST_SENSE or name.spelling.isupper():
        return bool(name.gloss)
    least = _COMMON_NAME if name.gloss == GIVEN_NAME else _FAMOUS
    return word.entry.usual_spelling.islower() and name.prominence >= least


def _of_first(senses: list[Finding]) -> str:
    """A word that is plainly not a name is not explained as the village that shares its letters."""
    first = senses[0]
    if gloss := _gloss(first.sense):
        return gloss
    if first.category is Category.CONTRACTION:
        return first.gloss
    if first.category is Category.FOREIGN:
        return ""
    others = (_gloss(other.sense) for other in senses[1:] if other.checker == DICTIONARY)
    return next(filter(None, others), "")


def _gloss(listing: Listing | None) -> str:
    return listing.gloss if listing and not listing.gloss.startswith(_ONLY_FILING) else ""


def _by_origin(word: Word, first: Finding, index: Index) -> str:
    """For a word that no source defines: by the word that it is made from."""
    if first.category is Category.FOREIGN:
        return ""
    if "-" in word.key:
        return _of_hyphenation(word.key, index)
    if first.basis is Basis.BUILT:
        return _of_parts(first.parts, index)
    if not (word.entry.usual_spelling or word.key).islower():
        return ""
    if gloss := _gloss(inflection.sense_of_base(word, index.look_up)):
        return gloss
    built = affixation.check(word, index)
    # A listed word has parts by chance too: a prequel is not before any "quel".
    return _of_parts(built.parts, index) if built and _has_plain_root(built, index) else ""


def _has_plain_root(built: Finding, index: Index) -> bool:
    root = next(part for part in built.parts if "-" not in part)
    entry = index.look_up(root) if len(root) >= _SHORTEST_ROOT else None
    return entry is not None and entry.everyday and entry.zipf >= _PLAIN_ROOT_ZIPF


def _of_hyphenation(key: str, index: Index) -> str:
    if gloss := _of_word(key.replace("-", ""), index):
        return gloss
    first, _, last = key.partition("-")
    parts = (f"{first}-", last) if f"{first}-" in PART_SENSES else (first, f"-{last}")
    return _of_parts(parts, index)


def _of_parts(parts: tuple[str, ...], index: Index) -> str:
    """As "un- (not) + tidy, from “neat”", if all the parts but one are plain affixes."""
    parts = parts[:-1] if parts and parts[-1] in ("-s", "-ed", "-ing") else parts
    roots = [part for part in parts if part not in PART_SENSES]
    if len(roots) != 1 or len(parts) == 1:
        return ""
    if not (gloss := _of_word(fold(roots[0]), index)):
        return ""
    named = (f"{part} ({PART_SENSES[part]})" if part in PART_SENSES else part for part in parts)
    return f"{' + '.join(named)}, from “{gloss.partition('; ')[0]}”"


def _of_word(key: str, index: Index) -> str:
    if not key or (entry := index.look_up(key)) is None:
        return ""
    is_name = not entry.usual_spelling.islower()
    sense = inflection.likeliest_sense(entry, _ANY_CLASS, is_name=is_name)
    if not _gloss(sense):
        sense = inflection.sense_of_base(Word(key, key, entry), index.look_up)
    return _gloss(sense) if sense and sense.defines != OFFENSIVE else ""

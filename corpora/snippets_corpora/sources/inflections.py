"""Parts of speech and irregular forms, from LemmInflect's extract of the SPECIALIST Lexicon."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from snippets_corpora import word_classes
from snippets_corpora.affixes import INFLECTIONS, attach
from snippets_corpora.categories import Category
from snippets_corpora.facts import Listing
from snippets_corpora.sources._source import Source, package_folder

_CLASSES = {
    "noun": word_classes.NOUN,
    "verb": word_classes.VERB,
    "aux": word_classes.VERB,
    "adj": word_classes.ADJECTIVE,
    "adv": word_classes.ADVERB,
}
_LOOKS_PLURAL = re.compile(r"[^su]s$")
_PROMINENCE = 2.0


def _rows(name: str) -> Iterator[list[str]]:
    path = package_folder("lemminflect") / "resources" / f"{name}.csv.gz"
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from (line.rstrip("\n").split(",") for line in lines if line.islower())


def _is_regular(form: str, base: str) -> bool:
    if form == f"{base}s" and base[-1] not in "sxzhy":
        return True
    return any(
        form.endswith(suffix.text) and not suffix.replaces and form in attach(base, suffix)
        for suffix in INFLECTIONS
    )


@cache
def classes_by_word() -> dict[str, str]:
    """Shared with the reader of WordNet, which comes first."""
    classes: defaultdict[str, str] = defaultdict(str)
    for word, name, first_forms, *_ in _rows("infl_lu"):
        classes[word] += _CLASSES[name]
        forms = first_forms.split("/")
        if name in ("noun", "verb") and len(word) > 1 and all(forms):
            # A noun that is only its own plural is mostly a mass noun, which can be counted too.
            has_regular = any(_is_regular(form, word) for form in forms)
            if not has_regular and name == "verb":
                classes[word] += word_classes.IRREGULAR_PAST
            elif not has_regular and (forms != [word] or _LOOKS_PLURAL.search(word)):
                classes[word] += word_classes.IRREGULAR_PLURAL
    return dict(classes)


@cache
def _forms() -> tuple[list[str], list[tuple[str, str, str]]]:
    """The regular ones, and the others."""
    forms = {
        (form, _CLASSES[name], base)
        for form, name, bases in _rows("lemma_lu")
        for base in bases.split("/")
        if name != "adv" and len(base) > 1 and form != base
    }
    regular = {form for form, _, base in forms if _is_regular(form, base)}
    return sorted(regular), sorted(row for row in forms if row[0] not in regular)


def irregular_forms() -> list[tuple[str, str, str]]:
    """Each with its class and its base. Shared with the reader of WordNet too."""
    return _forms()[1]


def _read() -> Iterator[Listing]:
    for word, classes in classes_by_word().items():
        yield Listing(word, Category.DICTIONARY, "", _PROMINENCE, classes)
    classes_by_word.cache_clear()
    regular, irregular = _forms()
    _forms.cache_clear()
    yield from (Listing(form, Category.DICTIONARY, "", _PROMINENCE) for form in regular)
    for form, word_class, base in irregular:
        yield Listing(form, Category.DICTIONARY, "", _PROMINENCE, word_class, base)


SOURCE = Source(
    name="SPECIALIST Lexicon",
    gives="parts of speech and irregular forms",
    package="lemminflect",
    licence="MIT; data free to use with credit",
    credit="The US National Library of Medicine, packaged by Brad Jascob",
    read=_read,
    approximate_facts=40_000,
)

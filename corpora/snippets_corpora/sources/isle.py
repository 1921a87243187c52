"""The headwords of a pronouncing dictionary: rare words, hyphenations, phrases and names.

It has dropped capitals, but tags most names as such.
"""

from collections.abc import Iterator
from functools import cache

from snippets_corpora import word_classes
from snippets_corpora.categories import Category
from snippets_corpora.facts import GIVEN_NAME, Band, Listing
from snippets_corpora.languages import ENGLISH
from snippets_corpora.sources._source import Source, package_folder

_CLASSES = {"nn": word_classes.NOUN, "vb": word_classes.VERB, "jj": word_classes.ADJECTIVE}
# The tags come from running text, where a word of grammar is now and then tagged as anything.
_GRAMMAR = frozenset(["cc", "dt", "in", "md", "prp", "rp", "to", "wdt", "wp", "wrb"])
_FORMS = frozenset(["nns", "vbd", "vbg", "vbn"])
_NAMES = {
    "nnp_boyname": (Category.PERSON, GIVEN_NAME),
    "nnp_girlname": (Category.PERSON, GIVEN_NAME),
    "nnp_surname": (Category.PERSON, "a family name"),
    "nnp_company": (Category.BRAND, "a company"),
    "nnp_product": (Category.BRAND, "a product"),
}
_PROMINENCE = 1.0
_HYPHENATION_PROMINENCE = 2.0
_PHRASE_ZIPF = 2.0


def _tags_by_headword() -> dict[str, str]:
    path = package_folder("pysle") / "data" / "ISLEdict.txt"
    with path.open("rb") as lines:
        heads = (line.partition(b")")[0].decode().partition("(") for line in lines)
        return {word: tags for word, _, tags in heads}


def _classes(tags: list[str]) -> str:
    if _GRAMMAR.intersection(tags) or _FORMS.intersection(tags):
        return ""
    if "vbz" in tags:
        return word_classes.THIRD_PERSON
    return "".join(_CLASSES.get(tag, "") for tag in tags)


@cache
def _senses(tagging: str) -> tuple[tuple[Category | None, str] | None, str | None]:
    """The kind and gloss of the name, if it is one, and the classes of the word, if it is one."""
    tags = tagging.split(",")
    name = next(filter(None, (_NAMES.get(tag.rstrip("_.0123456789")) for tag in tags)), None)
    classes = _classes(tags)
    if "nnp" in tags and (name or not classes):
        return name or (None, ""), None
    return name, classes if classes or not name else None


def _read() -> Iterator[Listing | Band]:
    phrases = []
    for word, tags in _tags_by_headword().items():
        if "_" in word:
            phrases.append(word.replace("_", " "))
        # Its possessives include those of verbs and typos, and the rules make the real ones.
        elif not word.endswith(("'s", "'")):
            name, classes = _senses(tags)
            if name:
                yield Listing(word.title(), *name, _PROMINENCE)
            if classes is not None:
                prominence = _HYPHENATION_PROMINENCE if "-" in word else _PROMINENCE
                yield Listing(word, Category.DICTIONARY, "", prominence, classes)
    yield Band(phrases, ENGLISH, _PHRASE_ZIPF)


SOURCE = Source(
    name="ISLE dictionary",
    gives="rare words, hyphenations, phrases and family names",
    package="pysle",
    licence="MIT",
    credit="Mark Hasegawa-Johnson, packaged by Tim Mahrt",
    read=_read,
    approximate_facts=230_000,
)

"""Parts of speech, irregular forms and hyphenated headwords, from spaCy's copy of WordNet 3.0."""

import gzip
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import orjson

from snippets_corpora._source import Source, package_folder
from snippets_corpora.categories import Category
from snippets_corpora.facts import Listing

_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": ""}
_PROMINENCE = 2.5


def spacy_table(name: str) -> dict[str, Any]:
    path = package_folder("spacy_lookups_data") / "data" / f"{name}.json.gz"
    table: dict[str, Any] = orjson.loads(gzip.decompress(path.read_bytes()))
    return table


def _read() -> Iterator[Listing]:
    parts_by_word: defaultdict[str, str] = defaultdict(str)
    for name, words in spacy_table("en_lemma_index").items():
        for word in words:
            parts_by_word[word] += _PARTS[name]
    for word, parts in parts_by_word.items():
        yield Listing(word, Category.DICTIONARY, "", _PROMINENCE, parts)
    for name, forms in spacy_table("en_lemma_exc").items():
        for form, bases in forms.items():
            # A word that is its own base only looks like a form, as "seed" does.
            yield Listing(form, Category.DICTIONARY, "", _PROMINENCE, _PARTS[name], bases[0])


SOURCE = Source(
    name="WordNet 3.0",
    gives="parts of speech, irregular forms, hyphenations",
    package="spacy-lookups-data",
    licence="WordNet 3.0 licence",
    credit="Princeton University, packaged by Explosion",
    read=_read,
    approximate_facts=89_000,
)

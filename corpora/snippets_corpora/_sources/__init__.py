"""Every source of the index. To add one, write its reader and name it here."""

from importlib.util import find_spec

from snippets_corpora._sources import (
    brands,
    geonames,
    informal,
    medicine,
    own_lists,
    people,
    pokemon,
    scowl,
    simplemma,
    web_pages,
    webster,
    wikipedia,
    word_classes,
    wordfreq,
    wordnet,
)

# Order matters twice: of equally prominent listings the earlier is shown, and a word's English
# frequency is taken from the first list that has it.
_ALL = (
    own_lists.SOURCE,
    wordnet.SOURCE,
    scowl.SOURCE,
    word_classes.SOURCE,
    simplemma.SOURCE,
    webster.SOURCE,
    people.SOURCE,
    geonames.SOURCE,
    brands.SOURCE,
    medicine.DRUGS,
    medicine.DISEASES,
    pokemon.SOURCE,
    wordfreq.SOURCE,
    informal.SOURCE,
    wikipedia.SOURCE,
    web_pages.SOURCE,
)
SOURCES = tuple(source for source in _ALL if not source.optional or find_spec(source.package))

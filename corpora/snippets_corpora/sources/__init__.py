"""Every source of the index. To add one, write its reader and name it here."""

from snippets_corpora.sources import (
    brands,
    geonames,
    inflections,
    isle,
    medicine,
    own_lists,
    people,
    pokemon,
    scowl,
    simplemma,
    web_pages,
    webster,
    wordfreq,
    wordnet,
)

# Order matters twice: of equally prominent listings the earlier is shown, and a word's English
# frequency is taken from the first list that has it.
SOURCES = (
    own_lists.SOURCE,
    wordnet.SOURCE,
    scowl.SOURCE,
    inflections.SOURCE,
    simplemma.SOURCE,
    isle.SOURCE,
    webster.SOURCE,
    people.SOURCE,
    geonames.SOURCE,
    brands.SOURCE,
    medicine.DRUGS,
    medicine.DISEASES,
    pokemon.SOURCE,
    wordfreq.SOURCE,
    web_pages.SOURCE,
)

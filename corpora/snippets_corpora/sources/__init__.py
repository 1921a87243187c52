"""Every source of the index. To add one, write its reader and name it here."""

from snippets_corpora.sources import (
    british,
    geonames,
    inflections,
    isle,
    meanings,
    medicine,
    own_lists,
    people,
    scowl,
    wordfreq,
    wordnet,
    wordsegment,
)
from snippets_corpora.sources._source import Source, package_folder

__all__ = ["SOURCES", "Source", "package_folder"]

# Order matters twice: of equally prominent listings the earlier is shown, and a word's English
# frequency is taken from the first list that has it.
SOURCES = (
    meanings.SOURCE,
    own_lists.SOURCE,
    wordnet.SOURCE,
    scowl.SOURCE,
    british.SOURCE,
    inflections.SOURCE,
    wordsegment.WORD_LIST,
    isle.SOURCE,
    people.SOURCE,
    geonames.SOURCE,
    medicine.DRUGS,
    medicine.DISEASES,
    wordfreq.SOURCE,
    wordsegment.WEB_PAGES,
)

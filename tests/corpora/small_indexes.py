"""Indexes of a few made-up facts."""

from functools import partial

from snippets_corpora import Index
from snippets_corpora.builder import build_index
from snippets_corpora.categories import Category
from snippets_corpora.facts import Band, Listing
from snippets_corpora.sources import Source


def source(name, facts, **options):
    return Source(
        name, "words", "snippets-referee", "MIT", "A test", partial(list, facts), 0, **options
    )


def index_of(folder, *sources):
    build_index(folder / "small.sqlite", sources)
    return Index(folder / "small.sqlite")


def index_of_everyday(folder, words, zipf):
    listings = [Listing(word, Category.DICTIONARY, "", zipf) for word in words]
    counts = source("Counts", [Band(words, "en", zipf)])
    return index_of(folder, source("Everyday", listings, everyday=True), counts)

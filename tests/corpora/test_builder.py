"""The index gives back just what its sources said, in their order."""

import multiprocessing
import os
from functools import partial
from itertools import product
from string import ascii_lowercase

import pytest

from snippets_corpora.categories import Category
from snippets_corpora.facts import Band, Listing
from tests.corpora.small_indexes import index_of, source


def test_every_fact_is_under_its_folded_spelling(tmp_path):
    listings = [
        Listing("São Paulo", Category.PLACE, "a\tcity\nin Brazil", 4.0),
        Listing("mice", Category.DICTIONARY, "", 2.0, "n", "mouse"),
        Listing("Москва", Category.PLACE, "not in our letters", 4.0),
    ]
    bands = [Band(["mice", "field mice", "123"], "en", 3.5), Band(["míče", "мяч"], "cs", 4.0)]
    with index_of(tmp_path, source("List", listings), source("Counts", bands)) as index:
        assert index.look_up("saopaulo").listings == [
            listings[0]._replace(gloss="a city in Brazil", source="List")
        ]
        mice = index.look_up("mice")
        assert mice.listings == [listings[1]._replace(source="List")]
        assert [seen[:3] for seen in mice.sightings] == [("", "en", 3.5), ("míče", "cs", 4.0)]
        assert index.look_up("field mice").zipf == 3.5
        assert [index.look_up(key) for key in ("mic", "ice", "москва", "123", "")] == [None] * 5
        assert (index.word_count, [info.words for info in index.sources]) == (2, [2, 3])


def test_more_words_than_are_held_at_once_keep_their_facts_in_order(tmp_path):
    words = ["".join(letters) for letters in product(ascii_lowercase, repeat=4)]
    first, second = [Band(words[::2], "fi", 2.0)], [Band(words[::3], "sv", 3.0)]
    with index_of(tmp_path, source("First", first), source("Second", second)) as index:
        for place in range(0, len(words), 97):
            entry = index.look_up(words[place])
            expected = ["fi"] * (place % 2 == 0) + ["sv"] * (place % 3 == 0)
            assert [seen.language for seen in (entry.sightings if entry else [])] == expected
        assert index.word_count == len({*words[::2], *words[::3]})
    assert [path.name for path in tmp_path.iterdir()] == ["small.sqlite"]


def foreign_bands(*, dies):
    if dies and multiprocessing.parent_process():
        os._exit(9)
    return [Band(["crab", "krabbe"], "de", 3.0)]


@pytest.mark.parametrize("dies", [False, True])
def test_foreign_words_arrive_even_if_the_process_that_reads_them_dies(tmp_path, dies):
    everyday = source("Everyday", [Listing("crab", Category.DICTIONARY, "", 4.0)], everyday=True)
    read_foreign = partial(foreign_bands, dies=dies)
    counts = source("Counts", [Band(["crab"], "en", 4.0)], read_foreign=read_foreign)
    with index_of(tmp_path, everyday, counts) as index:
        assert [seen.language for seen in index.look_up("krabbe").sightings] == ["de"]
        # That German quotes an everyday word is not worth a line.
        assert [seen.language for seen in index.look_up("crab").sightings] == ["en"]
        assert [info.words for info in index.sources] == [1, 2]
    assert [path.name for path in tmp_path.iterdir()] == ["small.sqlite"]

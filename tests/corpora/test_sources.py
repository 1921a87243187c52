"""Each reader gets what it should out of its package, and our lists are well formed."""

import pytest

from snippets_corpora import open_index
from snippets_corpora.categories import Category
from snippets_corpora.rudeness import is_rude
from snippets_corpora.sources import SOURCES, own_lists
from snippets_corpora.sources.wordnet import classify

A_WORD_OF_EACH = {
    "Snippets meanings (model-written)": ("tiger", "dictionary"),
    "Snippets lists (model-written)": ("rizz", "slang"),
    "Open English WordNet": ("crab", "dictionary"),
    "SCOWL": ("scrawled", "dictionary"),
    "British spellings (by rule)": ("hospitalised", "dictionary"),
    "SPECIALIST Lexicon": ("mice", "dictionary"),
    "ISLE dictionary": ("klopfenstein", "person"),
    "WordSegment's word list": ("crabsticks", "dictionary"),
    "Faker": ("craig", "person"),
    "GeoNames": ("sacramento", "place"),
    "DrugBank and MeSH drug names": ("ibuprofen", "technical"),
    "MeSH disease names": ("acromegaly", "technical"),
    "wordfreq": ("cangrejo", None),
    "Google web corpus": ("new york", None),
}


@pytest.fixture(scope="module")
def index():
    with open_index() as opened:
        yield opened


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_a_source_gives_its_words_at_full_size(index, source):
    key, category = A_WORD_OF_EACH[source.name]
    entry = index.look_up(key)
    if category:
        assert category in [item.category for item in entry.listings if item.source == source.name]
    else:
        assert source.name in [sighting.source for sighting in entry.sightings]
    (built,) = [info for info in index.sources if info.name == source.name]
    assert built.words == pytest.approx(source.approximate_facts, rel=0.25)


def test_familiar_words_are_plain_and_polite(index):
    keys = {word.key for word in index.familiar_words}
    assert {"crab", "scrapbook", "sacramento", "doesn't", "practising"} <= keys
    assert not {"recieve", "crabsticks", "newyork"} & keys
    assert not any(map(is_rude, keys))


@pytest.mark.parametrize("word", ["class", "assassin", "scunthorpe", "cockatoo", "analysis"])
def test_harmless_words_are_not_rude(word):
    assert not is_rude(word)


def test_every_list_is_in_the_folder_of_a_category():
    assert {path.parent.name for path in own_lists.LISTS.rglob("*.txt")} == set(Category)


@pytest.mark.parametrize("category", Category)
def test_every_word_of_our_lists_has_a_gloss_and_can_be_played(referee, category):
    listings = list(own_lists.read_category(category))
    assert listings
    assert [listing.spelling for listing in listings if not listing.gloss] == []
    # Only a mark or a great length can break a rule of shape.
    words = [item.spelling for item in listings]
    verdicts = referee.judge_all(word for word in words if not word.isalpha() or len(word) > 64)
    assert [verdict.word for verdict in verdicts if verdict.sure and not verdict.accepted] == []


def test_faker_s_names_are_read_from_every_kind_of_locale():
    (faker,) = [source for source in SOURCES if source.package == "faker"]
    names = {(listing.spelling, listing.gloss): listing.prominence for listing in faker.read()}
    assert names["Craig", "a given name"] > 3 > names["Ryosuke", "a given name"]
    assert {("Nowak", "a family name"), ("Nakamura", "a family name")} <= names.keys()


def test_a_foreign_spelling_is_credited_to_one_language(index):
    # Spanish, Portuguese, Italian and a dozen more have it.
    sightings = index.look_up("problema").sightings
    abroad = [seen.language for seen in sightings if not seen.variant and seen.language != "en"]
    assert abroad == ["es"]


@pytest.mark.parametrize(
    ("gloss", "category"),
    [
        ("French painter of gardens (1840-1926)", "person"),
        ("a port in northern Spain", "place"),
        ("(Norse mythology) a giant wolf", "fiction"),
        ("a war between two kingdoms (1701-1714)", "dictionary"),
        ("a state of great happiness", "dictionary"),
    ],
)
def test_a_definition_shows_its_kind(gloss, category):
    assert classify(gloss) == category

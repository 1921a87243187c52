"""What holds for any text."""

import unicodedata
from random import Random

from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from snippets_validators._offline.slips.costs import slip_cost
from snippets_validators._offline.slips.neighbours import Neighbours
from snippets_validators.text import count_letters, fold, normalise, tidy

WORDLIKE = st.text("abcrsteéñÉßİı'’-– .,()/&0\u00a0\u200b\u0301", max_size=14)
PIECES = "un re a s ed ing ly ness y men ox crab pet hund chloro saurus oe é - ' 's n't .".split()
TEXTS = st.one_of(WORDLIKE, st.text(st.characters(), max_size=80))


@given(TEXTS)
def test_reading_a_text_twice_changes_nothing(text):
    assert tidy(tidy(text)) == tidy(text)
    assert normalise(normalise(text)) == normalise(text)


@given(WORDLIKE)
def test_unicode_form_and_outer_spaces_make_no_difference(text):
    other = f" {unicodedata.normalize('NFD', text)}\u00a0"
    assert normalise(other) == normalise(text)
    assert count_letters(other) == count_letters(text)


@given(st.text("abcéñü", min_size=1, max_size=12))
def test_folding_drops_case_and_accents_and_keeps_the_length(text):
    assert fold(text.upper()) == text.translate(str.maketrans("éñü", "enu"))
    assert count_letters(text) == len(text)


@given(TEXTS, st.sampled_from([None, "cra", "es", "ab"]))
def test_any_text_gets_a_consistent_verdict(referee, text, snippet):
    verdict = referee.judge(text, snippet)
    assert verdict.word == text
    assert verdict.explanation.endswith(".")
    assert (verdict.intended is not None) == (
        verdict.reason in ("misspelling", "intended_lacks_snippet")
    )
    assert verdict.likelihood >= 0.5 if verdict.accepted else verdict.likelihood <= 0.5
    if verdict.accepted:
        assert verdict.evidence
        assert (snippet or "") in f"{fold(verdict.intended or text)} {fold(verdict.read_as or '')}"


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join))
def test_any_run_of_word_parts_gets_a_verdict_with_evidence(referee, text):
    verdict = referee.judge(text)
    assert verdict.evidence or not verdict.accepted
    assert not (verdict.parts and verdict.sure)


def test_the_search_finds_just_what_comparing_every_word_would():
    random = Random(1)

    def invent():
        return "".join(random.choices("abc'", k=random.randint(3, 10)))

    words = sorted({invent() for _ in range(3000)}, key=lambda word: (len(word), word))
    neighbours = Neighbours(words)
    found = 0
    for text in [invent() for _ in range(150)]:
        edits = {place: OSA.distance(text, word) for place, word in enumerate(words)}
        slight = {
            place: count
            for place, count in edits.items()
            if count == 1 or (count == 2 and len(words[place]) >= 7)
        }
        assert {place: count for _, count, place in neighbours.of(text)} == slight
        assert all(0 < slip_cost(text, words[place], count) < 10 for place, count in slight.items())
        found += len(slight)
    assert found > 1000


def test_likely_mistakes_cost_less_than_unlikely_ones():
    doubled, vowel, far_key, first = (
        slip_cost(written, "market", 1) for written in ["markett", "markit", "marbet", "zarket"]
    )
    assert doubled < vowel < far_key < first

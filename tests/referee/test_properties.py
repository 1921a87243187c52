"""What holds for any text."""

import unicodedata

from hypothesis import given
from hypothesis import strategies as st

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

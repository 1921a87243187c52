"""Each ruling on one word, through the public Python API."""

import pytest

from snippets_validators import InvalidSnippetError


def ruling(verdict):
    return verdict.advice, verdict.certainty, verdict.reason


@pytest.mark.parametrize(
    "text",
    ["CRAB", "Crab ", "crab\u00a0", "crab,", "crab.", "ｃｒａｂ", "cr\u200bab", " \tcrab\n"],
)
def test_what_typing_adds_is_ignored(referee, text):
    verdict = referee.judge(text, "CRA")
    assert ruling(verdict) == ("accept", "sure", "found")
    assert verdict.evidence == referee.judge("crab").evidence
    assert verdict.word == text


@pytest.mark.parametrize("text", ["don’t", "don‘t", "don't", "don´t"])
def test_apostrophes_are_one(referee, text):
    assert referee.judge(text, "don").categories == ("contraction",)


@pytest.mark.parametrize(
    ("text", "snippet", "shown"),
    [
        ("cafe", "afe", "café"),
        ("café", "afe", "café"),
        ("cafe\u0301", "afé", "café"),
        ("mere", "ere", "mère"),
        ("mère", "ere", "mère"),
        ("democracía", "cra", "democracia"),
    ],
)
def test_accents_are_ignored_and_evidence_shows_the_real_spelling(referee, text, snippet, shown):
    verdict = referee.judge(text, snippet)
    assert ruling(verdict) == ("accept", "sure", "found")
    assert any(evidence.summary.startswith(f"{shown}:") for evidence in verdict.evidence)


@pytest.mark.parametrize(
    "word",
    "is zen bro bot Alex Craig crabs rizz gr8 yeet nite ick bool NASA approx AC/DC AT&T".split(),
)
def test_short_words_names_and_slang_stand_as_themselves(referee, word):
    verdict = referee.judge(word)
    assert ruling(verdict) == ("accept", "sure", "found")
    assert verdict.intended is None


def test_a_slip_counts_when_the_intended_word_holds_the_snippet(referee):
    verdict = referee.judge("scarpbook", "CRA")
    assert ruling(verdict) == ("accept", "doubtful", "misspelling")
    assert verdict.intended == "scrapbook"
    assert verdict.explanation == "Looks like a slip for “scrapbook”, which contains CRA."
    assert verdict.evidence == referee.judge("scrapbook").evidence
    assert verdict.checks == {
        "dictionary": "not_found",
        "names": "not_found",
        "places": "not_found",
        "misspelling": "found",
        "web": "off",
    }


@pytest.mark.parametrize(
    ("word", "snippet", "intended"),
    [
        ("craeful", "cra", "careful"),
        ("recieve", "cie", "receive"),
        ("seperate", "per", "separate"),
        ("doesnt", "snt", "doesn't"),
    ],
)
def test_a_slip_that_makes_the_snippet_fails_however_common(referee, word, snippet, intended):
    verdict = referee.judge(word, snippet)
    assert ruling(verdict) == ("reject", "doubtful", "intended_lacks_snippet")
    assert verdict.intended == intended


@pytest.mark.parametrize(
    ("word", "snippet"),
    [("racecar", "cra"), ("carb", "cra"), ("pirate", "pet"), ("form", "rom"), ("colour", "lor")],
)
def test_an_established_word_is_never_corrected_to_gain_the_snippet(referee, word, snippet):
    verdict = referee.judge(word, snippet)
    assert ruling(verdict) == ("reject", "sure", "missing_snippet")
    assert verdict.intended is None


def test_two_edits_are_slight_only_in_a_word_of_seven_letters(referee):
    assert referee.judge("giraphe", "ira").intended == "giraffe"
    assert referee.judge("jurafe", "ira").intended != "giraffe"
    assert referee.judge("kwiet", "qui").intended != "quiet"


def test_other_likely_guesses_are_offered(referee):
    verdict = referee.judge("invet")
    assert {verdict.intended, *verdict.alternatives} >= {"invest", "invent"}


@pytest.mark.parametrize(("word", "snippet"), [("ice-cream", "ecr"), ("can't", "ant")])
def test_a_snippet_split_by_punctuation_is_doubtfully_rejected(referee, word, snippet):
    assert ruling(referee.judge(word, snippet)) == ("reject", "doubtful", "missing_snippet")


def test_a_word_known_only_with_a_space_is_doubtful(referee):
    verdict = referee.judge("NewYork", "yor")
    assert ruling(verdict) == ("accept", "doubtful", "found")
    assert "“New York”" in verdict.explanation


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("crab cake", "has_spaces"),
        ("new york", "has_spaces"),
        *[
            (text, "shorthand")
            for text in ["crab(s)", "(s)crap", "crab/s", "-ing", "un-", '"', "〃"]
        ],
        *[(text, "not_a_word") for text in ["", "  ", "123", "🦀", "a" * 65, "crab" * 100_000]],
        *[(text, "not_found") for text in ["<b>crab</b>", "=crab()", ":pet", "a|b", "crab🦀"]],
    ],
    ids=lambda value: value[:12],
)
def test_a_text_that_breaks_a_rule_is_surely_rejected(referee, text, reason):
    verdict = referee.judge(text)
    assert ruling(verdict) == ("reject", "sure", reason)
    assert verdict.evidence == ()


@pytest.mark.parametrize(
    "word", ["door-banana", "doorbanana", "the-crab", "pet#zzq", "سرطان", "xqzvkt"]
)
def test_what_no_list_has_is_doubtfully_rejected_as_the_web_may_have_it(referee, word):
    assert ruling(referee.judge(word)) == ("reject", "doubtful", "not_found")


@pytest.mark.parametrize("snippet", ["", "c", "cr4", "c a", "abcdefghi"])
def test_a_bad_snippet_is_an_error(referee, snippet):
    with pytest.raises(InvalidSnippetError, match="2 to 8 letters"):
        referee.judge("crab", snippet)


@pytest.mark.parametrize("word", ["Tatooinian", "e-tickets", "'sup"])
def test_a_word_made_from_a_known_one_is_no_slip_for_it(referee, word):
    verdict = referee.judge(word)
    assert (verdict.accepted, verdict.intended) == (True, None)

import pytest

from snippets_service.games.snippets import HouseRules
from tests.games.snippets.scoring.rounds import notes, play, statuses

PLAIN, MISSPELT = "scrapbook craft crayon", "scarpbook carft crayonn"
ALL_MATCHED = "matched matched matched"


@pytest.mark.parametrize(
    ("dodging", "plain"),
    [
        (MISSPELT, PLAIN),
        ("space-craft air-craft scrap-yard", "spacecraft aircraft scrapyard"),
        ("carft air-craft écran", "craft aircraft ecran"),
    ],
)
def test_three_entries_that_escape_a_match_by_their_spelling_are_matched(dodging, plain):
    scores = play(dodging, plain)
    assert statuses(scores) == [ALL_MATCHED, ALL_MATCHED]
    assert list(notes(scores).values()) == ["dodged_match"] * 6
    assert [player.words[0].matched_with for player in scores.players] == [("B",), ("A",)]


def test_the_note_says_whose_spelling_it_is_and_which_word_it_matches():
    why = play(MISSPELT, PLAIN).players[1].words[0].note.why
    assert why.startswith("3 of A's words")
    assert why.endswith("“scarpbook”.")


def test_two_may_be_chance_and_slips_that_dodge_nothing_are_not_counted():
    scores = play(MISSPELT + " cratter", "scrapbook craft")
    assert ([player.crossed_out for player in scores.players], notes(scores)) == ([0, 0], {})


def test_the_words_may_be_on_different_pads():
    assert statuses(play(MISSPELT, *PLAIN.split())) == [ALL_MATCHED, *["matched"] * 3]


def test_a_good_speller_is_not_blamed_for_one_slip_by_each_of_three_rivals():
    assert notes(play(PLAIN, *MISSPELT.split())) == {}


def test_another_slip_for_the_same_word_is_dodged_too():
    assert statuses(play(MISSPELT, "scrapbok craft crayyon")) == [ALL_MATCHED, ALL_MATCHED]


def test_a_word_of_another_meaning_dodges_nothing():
    assert notes(play("carft crayonn re-craft crab's", "craft crayon recraft crabs")) == {}


def test_a_slip_that_is_itself_matched_has_escaped_nothing():
    assert notes(play(MISSPELT, PLAIN, "carft")) == {}


def test_accepting_the_odd_spelling_frees_both_words_and_keeps_every_note():
    scores = play(MISSPELT, PLAIN, accept="carft")
    assert statuses(scores) == ["matched remaining matched"] * 2
    assert notes(scores) == notes(play(MISSPELT, PLAIN))


def test_accepting_the_rivals_word_frees_only_that():
    scores = play(MISSPELT, PLAIN, accept="craft")
    assert statuses(scores) == [ALL_MATCHED, "matched remaining matched"]


def test_rejecting_a_dodge_or_agreeing_that_it_matches_frees_nothing():
    scores = play(MISSPELT, PLAIN, reject="carft", matches=(("crayon", "crayonn"),))
    assert statuses(scores) == [ALL_MATCHED, ALL_MATCHED]


def test_no_ruling_frees_rivals_who_match_each_other():
    scores = play(MISSPELT, PLAIN, "craft", accept="carft craft")
    assert statuses(scores) == ["matched remaining matched", ALL_MATCHED, "matched"]


def test_there_is_nothing_to_suggest_when_lookalikes_match_anyway():
    assert notes(play(MISSPELT, PLAIN, house_rules=HouseRules(merge_lookalikes=True))) == {}

import re
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets_service.games.snippets import Pad, Round, Special, SpecialKind, score_round
from snippets_service.games.snippets.scoring import winner_changes
from snippets_validators.verdict import Certainty
from tests.games.snippets.scoring.rounds import doubted, judge, play
from tests.games.snippets.scoring.test_properties import WORDS


def asked(scores):
    return [question.word for question in scores.questions]


def words(count, tag):
    """Words of one length that no rule on whole pads touches."""
    return [f"cra{tag}{number:03}{number:03}" for number in range(count)]


def table(own, rivals, *, lead):
    """A's pad is `lead` words longer than B's. The bonuses are shared whatever is ruled."""
    padding = 9 + lead + len(rivals) - len(own)
    return [*own, *words(padding, "aaaaaaaaaaaa")], [*rivals, *words(9, "bbbbbbbbbbbb")]


def test_a_doubtful_word_that_decides_the_round_is_asked_about_with_what_hangs_on_it():
    scores = play("crab crag", "cram", doubts={"crag": 0.8})
    [question] = scores.questions
    assert question.word == "crag"
    assert question.why == "There is little evidence for “crag”. If it fails, B wins instead of A."


def test_so_is_a_rejected_word_that_may_be_real():
    [question] = play("crab crazzle", "cram", doubts={"crazzle": 0.2}).questions
    assert question.why.endswith("If it is accepted, A wins instead of B.")


@pytest.mark.parametrize(
    ("pads", "stake"),
    [
        (("crab crag crazzle", "cram racecar"), "If it fails, B wins instead of A."),
        (("crab crag", "cram craw"), "If it fails, B wins alone."),
        (("crab crag", "cram", "craw"), "If it fails, B and C share the win instead of A."),
    ],
)
def test_ties_are_worded_as_such(pads, stake):
    assert play(*pads, doubts={"crag": 0.8}).questions[0].why.endswith(stake)


def test_nothing_is_asked_when_the_winner_stands_whatever_is_ruled():
    assert asked(play(*table(["crag"], ["cram"], lead=8), doubts={"crag": 0.5, "cram": 0.5})) == []


@pytest.mark.parametrize("ruling", ["accept", "reject"])
def test_a_word_that_has_a_ruling_is_never_asked_about(ruling):
    assert asked(play("crab crag", "cram", doubts={"crag": 0.5}, **{ruling: "CRAG"})) == []


def test_nor_is_one_that_is_sure_matched_repeated_or_all_but_certain():
    assert asked(play("crab crag", "cram")) == []
    assert asked(play("crab crag", "cram crag", doubts={"crag": 0.5})) == []
    assert asked(play("craft carft", "crane", doubts={"carft": 0.5})) == []
    assert asked(play("crab crag", "cram", doubts={"crag": 0.999})) == []


def test_the_likelier_upset_comes_first_and_a_word_that_cannot_matter_is_left_out():
    doubts = {"crab": 0.9, "crag": 0.6, "craw": 0.5}
    scores = play("crab crag", "cram", "craw racecar crazzle cramblor", doubts=doubts)
    assert asked(scores) == ["crag", "crab"]


def test_words_that_matter_only_together_are_asked_about_until_one_settles_it():
    pads, doubts = table(["crab", "crag"], [], lead=7), {"crab": 0.6, "crag": 0.7}
    assert play(*pads, reject="crab").winners == play(*pads, reject="crag").winners == ("A",)
    scores = play(*pads, doubts=doubts)
    assert asked(scores) == ["crag", "crab"]
    assert scores.questions[0].why.endswith("If it and “crab” fail, A and B share the win.")
    assert asked(play(*pads, doubts=doubts, accept="crag")) == []
    assert asked(play(*pads, doubts=doubts, reject="crag")) == ["crab"]


def test_they_may_be_on_different_pads():
    pads = table(["crab"], ["crazzle"], lead=1)
    scores = play(*pads, doubts={"crab": 0.6, "crazzle": 0.4})
    assert sorted(asked(scores)) == ["crab", "crazzle"]
    assert any("it fails, and “crazzle” is accepted" in q.why for q in scores.questions)


def test_many_small_doubts_add_up():
    shaky = words(30, "c")
    scores = play(*table(shaky, [], lead=12), doubts=dict.fromkeys(shaky, 0.75))
    assert 0 < len(scores.questions) <= 10
    assert re.search(r"If it and \d+ other words fail, ", scores.questions[0].why)


def test_a_word_can_matter_through_a_bonus_alone():
    pads = ["crab", "crazzle", *words(3, "a")], ["craftsmanship", "racecar", *words(2, "b")]
    assert asked(play(*pads, "cram", doubts={"craftsmanship": 0.8})) == ["craftsmanship"]
    special = Special(SpecialKind.ENDS_WITH)
    pads = (*table([], ["lycra"], lead=3), "cram")
    pads[0].append("racecar"), pads[1].append("crazzle")
    assert asked(play(*pads, doubts={"lycra": 0.8})) == []
    assert asked(play(*pads, doubts={"lycra": 0.8}, special=special)) == ["lycra"]


def test_a_word_that_is_held_back_from_brainiac_is_asked_about_if_that_decides():
    [question] = play("uncraftlessness", "spacecraft").questions
    assert "brainiac" in question.why
    assert question.why.endswith("If it is accepted, A wins instead of B.")


def test_a_suggestion_on_a_whole_pad_is_put_to_the_group_only_if_it_decides():
    run = "craa crai crao crau crab crag"
    assert asked(play(run, words(6, "b"))) == []
    assert sorted(asked(play("craa crai crab crag", "cram craw racecar"))) == ["craa", "crai"]


def test_a_pad_of_nonsense_does_not_keep_the_group_busy():
    nonsense = words(100, "a")
    assert asked(play(nonsense, words(6, "b"), doubts=dict.fromkeys(nonsense, 0.3))) == []


def test_a_slip_with_another_to_stand_in_for_it_fails_only_with_that():
    [question] = play("scarpbook scrapbok", "crab", doubts={"scarpbook": 0.7}).questions
    assert "If it and “scrapbok” fail, B wins" in question.why


def test_a_verdict_with_no_likelihood_is_in_doubt_if_it_is_doubtful():
    round_ = Round("CRA", (Pad("A", ("crab", "crag")), Pad("B", ("cram",))))
    verdicts = {word: judge(word) for word in round_.words}
    verdicts["crag"] = replace(verdicts["crag"], certainty=Certainty.DOUBTFUL, likelihood=None)
    assert asked(score_round(round_, verdicts)) == ["crag"]


def test_the_winners_are_worked_out_no_more_often_for_the_largest_round(monkeypatch):
    calls, find_winners = [], winner_changes.find_winners
    monkeypatch.setattr(
        winner_changes, "find_winners", lambda t: calls.append(1) or find_winners(t)
    )
    pads = tuple(Pad(f"P{seat}", tuple(words(200, f"{seat:02}"))) for seat in range(16))
    round_ = Round("CRA", pads)
    scores = score_round(round_, {word: doubted(judge(word), 0.6) for word in round_.words})
    assert scores.questions
    assert len(calls) < 500


tables = st.lists(st.lists(st.sampled_from(WORDS), max_size=10), min_size=2, max_size=3)
doubts = st.dictionaries(st.sampled_from(WORDS), st.sampled_from([0.3, 0.6, 0.8]), max_size=12)
specials = st.sampled_from([None, Special(SpecialKind.STARTS_WITH)])


@given(tables, doubts, specials)
def test_what_a_question_says_would_happen_does(pads, doubts, special):
    scores = play(*pads, doubts=doubts, special=special)
    for question in scores.questions:
        if stake := re.search(
            r"If it (fails|is accepted), (?!and)(.*?) (wins|share)", question.why
        ):
            ruling = {"reject" if stake[1] == "fails" else "accept": question.word}
            after = play(*pads, doubts=doubts, special=special, **ruling)
            assert after.winners == tuple(re.findall("[A-C]", stake[2])) != scores.winners


@given(st.lists(st.lists(st.integers(3, 14), max_size=4), min_size=2, max_size=3), st.data())
def test_there_are_questions_exactly_when_some_answers_would_change_the_winners(lengths, data):
    pads = [
        [f"cra{seat}{seat}{n}{n}" + "x" * length for n, length in enumerate(pad)]
        for seat, pad in enumerate(lengths)
    ]
    written = st.sampled_from([word for pad in pads for word in pad] or ["crab"])
    doubts = data.draw(st.dictionaries(written, st.sampled_from([0.49, 0.5]), max_size=3))
    scores = play(*pads, doubts=doubts)
    outcomes = set()
    for answers in product(["accept", "reject"], repeat=len(doubts)):
        accepted = [word for word, said in zip(doubts, answers, strict=True) if said == "accept"]
        rulings = {"accept": " ".join(accepted), "reject": " ".join(doubts.keys() - accepted)}
        outcomes.add(play(*pads, doubts=doubts, **rulings).winners)
    assert bool(scores.questions) == (outcomes != {scores.winners})


@given(tables, doubts)
def test_the_order_of_a_pads_words_changes_no_question(pads, doubts):
    pads = [[word.lower() for word in pad] for pad in pads]
    backwards = play(*(pad[::-1] for pad in pads), doubts=doubts)
    assert asked(backwards) == asked(play(*pads, doubts=doubts))

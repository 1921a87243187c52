"""Guards against a change that trades one kind of mistake for another."""

from tests.referee.sample import INVENTED, REAL, SLIPS, TRAPS


def test_real_words_stand_as_themselves_and_most_are_sure(referee):
    verdicts = referee.judge_all(REAL)
    missed = [verdict.word for verdict in verdicts if not verdict.accepted or verdict.intended]
    assert len(missed) <= 0.03 * len(REAL), missed
    assert sum(verdict.sure for verdict in verdicts) >= 0.9 * len(REAL)


def test_inventions_are_rejected(referee):
    assert [verdict.word for verdict in referee.judge_all(INVENTED) if verdict.accepted] == []


def test_slips_are_forgiven_and_named(referee):
    missed = [
        word for word, snippet, meant in SLIPS if referee.judge(word, snippet).intended != meant
    ]
    assert len(missed) <= 0.1 * len(SLIPS), missed


def test_slips_that_make_the_snippet_are_rejected(referee):
    accepted = [word for word, snippet, _ in TRAPS if referee.judge(word, snippet).accepted]
    assert len(accepted) <= 0.1 * len(TRAPS), accepted

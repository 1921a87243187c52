"""Notes and questions in a room. The referee is the hand-built one of the scoring tests."""

import pytest

from tests.games.snippets.party import HOST, Party
from tests.games.snippets.scoring.rounds import doubted, judge


class _Lexicon:
    """It doubts only crag and crane."""

    def holding(self, snippet):
        return []

    def judge(self, word, snippet):
        return doubted(judge(word), 0.7) if word in ("crag", "crane") else judge(word)

    def search(self, words, snippet):
        return [self.judge(word, snippet) for word in words]


@pytest.fixture
def game():
    return Party(_Lexicon())


def asked(game):
    return [question.word for question in game.shared.scores.questions]


def test_a_question_stays_through_its_vote_and_goes_with_the_ruling(game):
    game.reveal(ann="crab crag", ben="cram")
    game.send("ben", "vote", word="crag", ruling="reject")
    assert asked(game) == ["crag"]
    game.wait(20)
    assert (asked(game), game.shared.round_winners) == ([], ("ben",))


@pytest.mark.parametrize("ending", ["finish_round", "void_round"])
def test_the_recap_has_questions_only_for_a_round_in_review(game, ending):
    game.reveal(ann="crab crag", ben="cram")
    assert game.recap.document.rounds[0].scores.questions
    game.send(HOST, ending)
    assert game.recap.document.rounds[0].scores.questions == ()


def test_a_finished_round_has_no_questions_until_it_is_reopened(game):
    assert asked(game.finish(ann="crab crag", ben="cram")) == []
    game.send(HOST, "reopen_round")
    assert asked(game) == ["crag"]


def test_nothing_hangs_on_a_player_who_has_left(game):
    game.reveal(ann="crab crag", ben="cram")
    assert asked(game)
    game.leave("ben")
    assert asked(game) == []


def test_a_question_can_arise_because_the_leader_has_left(game):
    game.reveal(ann="crab crag", ben="cram", cy="crazy crayon crater crawl")
    assert asked(game) == []
    game.leave("cy")
    assert game.shared.scores.questions[0].why.endswith("Ben wins instead of Ann.")


def test_text_cut_off_at_zero_would_be_dropped_so_it_cannot_cost_creativity(game):
    game.send(HOST, "start_round", snippet="CRA")
    game.write(ann="crab craw", ben="cram")
    game.send("ann", "write", word="crag", unfinished=True)
    game.send(HOST, "end_writing")
    assert (game.score("crag").status, asked(game)) == ("remaining", [])


def test_no_question_gives_a_meaning_away():
    game = Party(_Lexicon(), house_rules={"define_words": True}).reveal(ann="crane", ben="cram")
    game.send("ben", "ask_definition", word="crane")
    assert asked(game) == ["crane"]
    assert "bird" not in game.raw("ann")


def test_a_noted_word_is_listed_for_review_even_once_the_group_has_accepted_it(game):
    game.reveal(ann="scarpbook carft crayonn", ben="scrapbook craft crayon spacecraft space-craft")
    noted = {"scarpbook", "carft", "crayonn", "scrapbook", "craft", "crayon", "space-craft"}
    assert {item.word for item in game.shared.review if "noted" in item.concerns} == noted
    game.send(HOST, "rule", word="space-craft", ruling="accept")
    assert {item.word for item in game.shared.review if "noted" in item.concerns} == noted
    assert game.score("space-craft").status == "remaining"


def test_a_word_can_be_ruled_on_by_the_spelling_that_it_is_read_as(game):
    game.reveal(ann="cráb").send(HOST, "rule", word="crab", ruling="reject")
    assert (game.score("cráb").status, game.shared.rulings[0].word) == ("invalid", "cráb")


def test_brainiac_says_why_nobody_has_it_though_words_remain(game):
    assert "until the group accepts" in game.reveal(ann="anti-crab").shared.bonuses[1].explanation

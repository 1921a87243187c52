"""The web's answers, from a stand-in that gives them when a test says so."""

from dataclasses import replace

import pytest

from snippets_validators import Advice, Check, Reason
from tests.games.snippets.party import HOST, Party


class SlowWeb:
    def __init__(self, lexicon):
        self._lexicon, self.found, self.batches = lexicon, set(), []

    def __getattr__(self, name):
        return getattr(self._lexicon, name)

    def search(self, words, snippet):
        self.batches.append(list(words))
        return [self._answer(self._lexicon.judge(word, snippet)) for word in words]

    def _answer(self, verdict):
        if verdict.sure:
            return verdict
        if verdict.word not in self.found:
            return replace(verdict, checks={"web": Check.PENDING})
        found = {"advice": Advice.ACCEPT, "reason": Reason.FOUND, "checks": {"web": Check.FOUND}}
        return replace(verdict, **found)


@pytest.fixture
def web(lexicon):
    return SlowWeb(lexicon)


@pytest.fixture
def game(web):
    return Party(web).reveal(ann="crab qzxcra", ben="scrap crajjqw qzxcra", cy="vvkcraqq")


def test_the_web_gets_one_batch_when_writing_ends(game, web):
    assert web.batches == [["crab", "qzxcra", "scrap", "crajjqw", "vvkcraqq"]]
    assert game.shared.searching


def test_a_late_answer_updates_a_suggestion_but_not_a_ruling(game, web):
    game.send(HOST, "rule", word="crajjqw", ruling="reject")
    web.found = {"crajjqw", "vvkcraqq"}
    game.restart()
    game.wait(1)
    assert (game.score("vvkcraqq").status, game.score("crajjqw").status) == ("remaining", "invalid")
    assert game.score("crajjqw").verdict.advice == "accept"
    web.found.add("qzxcra")
    game.wait(1)
    assert web.batches[-1] == ["qzxcra"]
    assert (game.shared.searching, game.game.deadline(game.state)) == (False, None)


def test_a_late_answer_never_changes_a_finished_round(game, web):
    game.send(HOST, "finish_round")
    before = game.raw()
    web.found = {"vvkcraqq"}
    game.wait(5)
    game.change("ann", present=False)
    assert game.raw() == before
    assert "pending" not in before


def test_a_web_that_never_answers_is_given_up(game, web):
    for _ in range(100):
        game.wait(0.5)
    assert not game.shared.searching
    assert game.score("vvkcraqq").verdict.checks["web"] == "unavailable"
    assert len(web.batches) < 20

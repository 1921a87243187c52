import pytest

from snippets_corpora.rudeness import is_rude
from snippets_service.games.protocol import SeatKind, Strength
from snippets_validators.text import fold
from tests.games.snippets.party import HOST


def with_computers(game, *strengths):
    for strength in strengths:
        game.join(strength.title(), SeatKind.BOT, strength)
    return game


def test_a_finished_round_shows_good_words_that_nobody_found(party, lexicon):
    game = party().reveal(ann="aircraft democratic", ben="carft")
    assert game.shared.missed is None
    game.send(HOST, "finish_round")
    missed = game.shared.missed
    assert len(missed.words) == 8
    assert all(lexicon.judge(word, "cra").reason == "found" for word in missed.words)
    assert {"aircraft", "democratic", "democrats", "craft"}.isdisjoint(missed.words)
    assert len(missed.longest) >= 15
    assert game.finish(ann=missed.longest).shared.missed.longest != missed.longest


@pytest.mark.parametrize("snippet", ["uck", "ass", "nig", "cun", "shit"])
def test_the_game_offers_no_rude_word_whatever_the_card(party, snippet):
    game = with_computers(party(round_seconds=600), *Strength)
    game.send(HOST, "start_round", snippet=snippet)
    game.send(HOST, "end_writing")
    game.send(HOST, "finish_round")
    written = [word.word for player in game.shared.scores.players for word in player.words]
    assert written
    assert not any(is_rude(fold(word)) for word in [*written, *game.shared.missed.words])


def test_a_card_that_no_word_holds_can_still_be_played(party):
    game = with_computers(party(), Strength.HARD)
    game.send(HOST, "start_round", snippet="QZXJ")
    game.send(HOST, "end_writing")
    game.send(HOST, "finish_round")
    assert (game.shared.missed.words, game.shared.missed.longest) == ((), None)


def test_one_player_can_practise_alone(party):
    game = party("Ann", host="ann", cards_to_win=1).finish(ann="crab scrap")
    assert (game.totals, game.view().winners) == ([10], ("ann",))


def test_stronger_computers_score_more_with_words_that_count(party):
    game = with_computers(party("", cards_to_win=20), *Strength)
    totals = []
    for difficulty in ["easy", "medium", "hard"] * 4:
        game.send(HOST, "start_round", difficulty=difficulty)
        game.wait(62)
        players = game.shared.scores.players
        assert all(player.words for player in players)
        assert {word.status for p in players for word in p.words} <= {"remaining", "matched"}
        totals.append(game.totals)
        game.send(HOST, "finish_round")
    easy, medium, hard = map(sum, zip(*totals, strict=True))
    assert easy < medium < hard


def test_a_computers_pad_does_not_depend_on_its_rivals(party):
    def pad(words):
        game = with_computers(party(), Strength.HARD).reveal(ann=words)
        return [word.word for word in game.shared.scores.players[-1].words]

    alone = pad("")
    assert pad(" ".join(alone)) == alone != []


def test_computers_and_missed_words_keep_the_house_rules(party, lexicon):
    game = party(house_rules={"exclude": ["plurals", "tenses"]}, round_seconds=300)
    with_computers(game, Strength.HARD).finish()
    written = [word.word for word in game.shared.scores.players[-1].words]
    forms = {lexicon.judge(word, "cra").form for word in [*written, *game.shared.missed.words]}
    assert len(written) > 10
    assert forms.isdisjoint(["plural", "tense"])


def test_the_recap_has_every_round_and_ruling(party):
    game = party("Ann Ben").reveal(ann="crab", ben="=crab() spacecraft")
    game.send(HOST, "rule", word="spacecraft", ruling="reject")
    game.send(HOST, "finish_round")
    game.send(HOST, "start_round", snippet="PET")
    game.send(HOST, "void_round")
    game.send(HOST, "award_card", winners=["ann"])
    recap = game.reveal(ben="crazy").recap

    rounds = recap.document.rounds
    assert [round_.outcome for round_ in rounds] == ["scored", "voided", "awarded", "in_review"]
    assert [(made.word, made.by) for made in rounds[0].rulings] == [("spacecraft", "host")]
    assert [(won.player, won.cards) for won in recap.document.standings] == [("Ann", 2), ("Ben", 0)]
    header, *rows = recap.rows
    columns = [header.index(name) for name in ("round", "player", "word", "ruled_by", "won_card")]
    assert [tuple(row[column] for column in columns) for row in rows] == [
        (1, "Ann", "crab", "", "yes"),
        (1, "Ben", "=crab()", "", "no"),
        (1, "Ben", "spacecraft", "host", "no"),
        (2, "", "", "", ""),
        (3, "Ann", "", "", "yes"),
        (4, "Ben", "crazy", "", "no"),
    ]

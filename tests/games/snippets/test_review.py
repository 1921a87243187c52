import pytest

from snippets_service.errors import Code
from snippets_service.games.protocol import SeatKind
from snippets_service.games.snippets.rules.records import UndecidedVote
from tests.games.snippets.party import HOST


@pytest.fixture
def game(party):
    return party().reveal(ann="crab qzxcra", ben="scrap spacecraft", cy="crazy")


def vote(game, word, **ballots):
    for who, ruling in ballots.items():
        game.send(who, "vote", word=word, ruling=ruling)


def queue(game):
    return [(item.word, *item.concerns) for item in game.shared.review]


def test_only_words_that_need_a_look_are_listed_and_the_most_pressing_come_first(party):
    game = party().reveal(
        ann="crab intracranial democracia scrap racecar",
        ben="crazy democracía scarpbook scrap racecar",
        cy="crayon carb",
    )
    listed = {item.word: item.concerns for item in game.shared.review}
    assert set(listed) == {"carb", "scarpbook", "democracia", "democracía", "intracranial"}
    first, *_, last = listed
    assert (first, last) == ("carb", "intracranial")
    assert (listed["carb"][0], listed["intracranial"][-1]) == ("rejected", "longest")
    assert "misspelt" in listed["scarpbook"]
    assert "lookalike" in listed["democracia"]
    assert game.shared.review[1].score.verdict.evidence


def test_a_word_stays_listed_once_it_is_ruled_on(game):
    game.send(HOST, "rule", word="spacecraft", ruling="reject")
    game.send(HOST, "rule", word="qzxcra", ruling="accept")
    assert [item.word for item in game.shared.review] == ["qzxcra", "spacecraft"]
    vote(game, "crab", ben="reject")
    assert ("crab", "challenged") in queue(game)


def test_a_vote_is_open_to_all_and_closes_when_everyone_has_voted(game):
    vote(game, "QZXCRA", ann="accept", ben="reject")
    game.wait(5)
    (shown,) = game.shared.votes
    assert (shown.word, shown.authors, shown.seconds_left) == ("qzxcra", ("ann",), 15)
    assert (shown.accept, shown.reject, shown.waiting_for) == (("ann",), ("ben",), ("cy",))
    assert game.score("qzxcra").status == "invalid"
    vote(game, "qzxcra", cy="accept")
    (made,) = game.shared.rulings
    assert (made.ruling, made.by, made.votes_to_accept, made.votes_to_reject) == (
        *("accept", "vote"),
        *(2, 1),
    )
    assert (game.shared.votes, game.score("qzxcra").status) == ((), "remaining")
    assert game.score("qzxcra").verdict.advice == "reject"


@pytest.mark.parametrize(
    ("word", "ballots", "status"),
    [
        ("qzxcra", {"ben": "accept"}, "remaining"),
        ("qzxcra", {"ann": "accept"}, "invalid"),
        ("qzxcra", {"ann": "accept", "ben": "reject"}, "invalid"),
        ("crab", {"ben": "reject"}, "invalid"),
        ("crab", {"ann": "accept", "ben": "reject"}, "remaining"),
    ],
)
def test_after_twenty_seconds_most_votes_decides_but_not_a_tie_or_the_author_alone(
    game, word, ballots, status
):
    vote(game, word, **ballots)
    game.wait(19.5)
    assert game.shared.votes
    game.wait(0.5)
    assert (game.shared.votes, game.score(word).status) == ((), status)


def test_a_ballot_can_be_changed(game):
    vote(game, "crab", ben="reject", cy="reject")
    vote(game, "crab", ben="accept", ann="accept")
    assert game.score("crab").ruling == "accept"


def test_another_vote_changes_a_ruling_but_the_author_alone_cannot(game):
    vote(game, "crab", ann="accept", ben="reject", cy="reject")
    vote(game, "crab", ann="accept")
    game.wait(20)
    assert game.score("crab").status == "invalid"
    vote(game, "crab", ann="accept", ben="accept", cy="reject")
    assert game.score("crab").status == "remaining"


def test_a_vote_ends_when_the_last_voter_leaves(game):
    vote(game, "qzxcra", ann="accept", ben="accept")
    game.leave("cy")
    assert (game.shared.votes, game.score("qzxcra").status) == ((), "remaining")


def test_quiet_players_get_their_time_to_vote(game):
    game.change("ann", present=False)
    vote(game, "crab", ben="reject")
    game.change("cy", present=False)
    game.wait(19)
    assert game.shared.votes[0].waiting_for == ("ann", "cy")
    vote(game, "crab", ann="accept", cy="accept")
    assert game.score("crab").ruling == "accept"


def test_the_room_sets_how_long_the_next_vote_lasts(game):
    vote(game, "crab", ben="reject")
    game.configure(vote_seconds=45)
    vote(game, "crazy", ben="reject")
    assert [each.seconds_left for each in game.shared.votes] == [20, 45]
    game.wait(44)
    assert [each.word for each in game.shared.votes] == ["crazy"]


@pytest.mark.parametrize("caller", [HOST, "ben"])
def test_calling_a_vote_casts_no_ballot(game, caller):
    game.send(caller, "call_vote", word="crab")
    (shown,) = game.shared.votes
    assert (shown.accept, shown.reject, shown.waiting_for) == ((), (), ("ann", "ben", "cy"))
    game.wait(20)
    assert (game.shared.votes, game.shared.rulings) == ((), ())
    assert game.score("crab").status == "remaining"


def test_calling_a_vote_that_is_open_keeps_its_ballots_and_its_time(game):
    vote(game, "crab", ben="reject")
    game.wait(5)
    game.send(HOST, "call_vote", word="Crab")
    assert [(each.reject, each.seconds_left) for each in game.shared.votes] == [(("ben",), 15)]


@pytest.mark.parametrize(
    ("ballots", "count"),
    [({"ann": "accept", "ben": "reject"}, (1, 1)), ({"ann": "accept"}, (1, 0)), ({}, (0, 0))],
    ids=["tied", "author alone", "nobody"],
)
def test_a_vote_that_settles_nothing_stays_on_show_and_in_the_recap(game, ballots, count):
    game.send(HOST, "call_vote", word="crab")
    vote(game, "crab", **ballots)
    game.wait(20)
    assert game.shared.undecided_votes == (UndecidedVote("crab", *count),)
    assert ("crab", "challenged") in queue(game)
    game.send(HOST, "finish_round")
    assert game.recap.document.rounds[0].undecided_votes == (UndecidedVote("crab", *count),)


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("call_vote", {"word": "crab"}),
        ("rule", {"word": "crab", "ruling": "accept"}),
        ("enter_pad", {"player_id": "ann", "words": []}),
    ],
)
def test_a_tied_vote_gives_way_to_what_comes_after_it(game, command, fields):
    vote(game, "crab", ann="accept", ben="reject")
    game.wait(20)
    game.send(HOST, command, **fields)
    assert game.shared.undecided_votes == ()


def test_no_vote_waits_for_a_computer_or_a_paper_seat(game):
    game.join("Bot", SeatKind.BOT)
    game.join("Gran", SeatKind.PAPER)
    vote(game, "crab", ann="reject", ben="reject", cy="reject")
    assert game.score("crab").status == "invalid"


def test_the_hosts_entry_outranks_votes_until_it_is_withdrawn(game):
    vote(game, "crab", ben="reject")
    game.send(HOST, "rule", word="crab", ruling="accept")
    assert game.shared.votes == ()
    vote(game, "crab", ann="reject", ben="reject", cy="reject")
    assert (game.score("crab").status, game.shared.rulings[0].by) == ("remaining", "host")
    game.send(HOST, "rule", word="crab", ruling=None)
    assert (game.score("crab").status, game.shared.rulings[0].by) == ("invalid", "vote")


def test_no_ruling_rescues_an_exact_match(party):
    game = party().reveal(ann="crab", ben="Crab")
    game.send(HOST, "rule", word="crab", ruling="accept")
    assert (game.score("crab").status, game.shared.review) == ("matched", ())


@pytest.mark.parametrize(
    ("who", "command", "fields"),
    [
        ("ann", "vote", {"ruling": "accept"}),
        (HOST, "rule", {"ruling": "accept"}),
        ("ann", "match", {}),
    ],
)
def test_a_word_that_nobody_wrote_cannot_be_decided(game, who, command, fields):
    assert game.refusal(who, command, word="crayon", **fields) is Code.INVALID_FIELD


def test_one_tap_crosses_lookalikes_out_together_and_another_undoes_it(party):
    game = party().reveal(ann="scrapbook crab", ben="scarpbook", cy="scrapbok")
    assert game.refusal("cy", "match", word="crab") is Code.INVALID_FIELD
    game.send("cy", "match", word="scrapbook")
    game.send("ben", "match", word="scarpbook")
    assert game.shared.matches == (("scarpbook", "scrapbok", "scrapbook"),)
    assert [item.score.status for item in game.shared.review].count("matched") == 3
    game.send("ann", "match", word="scrapbok", matched=False)
    assert game.score("scrapbook").status == "remaining"


def test_the_group_marks_words_for_a_category(party):
    special = {"kind": "category", "category": "place names"}
    game = party().reveal(special, ann="Sacramento", ben="scrapyard scrapheap")
    assert game.shared.bonuses[2].player_ids == ("ann",)
    game.send("ben", "mark", word="scrapyard", fits=True)
    game.send(HOST, "mark", word="sacramento", fits=False)
    assert game.shared.bonuses[2].player_ids == ("ben",)
    game.send("ann", "mark", word="Sacramento", fits=None)
    assert game.shared.bonuses[2].player_ids == ("ann", "ben")
    assert game.shared.marks == {"scrapyard": True}


def test_a_card_without_a_special_takes_no_marks(game):
    assert game.refusal("ann", "mark", word="crab", fits=True) is Code.WRONG_PHASE


def test_each_bonus_is_explained_and_follows_the_rulings(party):
    game = party().reveal({"kind": "starts_with"}, ann="crab craftsmanship", ben="scrap racecar")

    def explained():
        return [(b.points, b.player_ids, b.explanation) for b in game.shared.bonuses]

    longest = "Longest word: “craftsmanship”, with 13 letters. From 13 letters it earns more."
    assert explained() == [
        (5, ("ann",), "No word crossed out."),
        (5, ("ann",), longest),
        (5, ("ann",), "Most words that start with CRA: 2."),
    ]
    for word in ("crab", "craftsmanship", "scrap"):
        game.send(HOST, "rule", word=word, ruling="reject")
    assert explained() == [
        (3, ("ann", "ben"), "Fewest words crossed out: 2 each."),
        (0, (), "No word remains."),
        (0, (), "No remaining word passes the card's test."),
    ]


def test_a_house_rule_applies_to_the_review_but_not_to_a_finished_round(party):
    game = party().reveal(ann="crayons")
    game.configure(house_rules={"exclude": ["plurals"]})
    assert game.score("crayons").verdict.reason == "excluded"
    game.send(HOST, "finish_round")
    game.configure(house_rules={})
    assert game.score("crayons").status == "invalid"
    game.send(HOST, "reopen_round")
    assert game.score("crayons").status == "remaining"


def test_the_referee_shows_a_definition_only_after_the_author_has_answered(party):
    game = party(house_rules={"define_words": True}).reveal(ann="crayon", ben="crab")
    assert game.refusal("ann", "define", word="crayon") is Code.WRONG_PHASE
    game.send("ben", "ask_definition", word="crayon")
    assert "wax" not in game.raw("ann") + repr(game.recap)
    assert game.refusal("ben", "define", word="crayon") is Code.NOT_YOUR_MOVE
    game.send("ann", "define", word="crayon", text="a kind of fish")
    game.send("ann", "define", word="crayon", text="a stick to draw with")
    (shown,) = game.shared.definitions
    assert (shown.asked_by, shown.answered, shown.text) == ("ben", True, "a kind of fish")
    assert "wax" in shown.evidence[0].summary
    vote(game, "crayon", ann="accept", ben="reject", cy="reject")
    game.send(HOST, "finish_round")
    assert game.cards == [0, 1, 0]
    assert game.score("crab").verdict.evidence


def test_the_latest_definition_comes_last(party):
    game = party(house_rules={"define_words": True}).reveal(ann="crayon crab")
    for command, words in {"ask_definition": "crayon crab", "define": "crab crayon"}.items():
        for word in words.split():
            game.send(HOST, command, word=word)
    assert [call.word for call in game.shared.definitions] == ["crab", "crayon"]


def test_definitions_are_asked_for_only_under_the_house_rule(game):
    assert game.refusal("ben", "ask_definition", word="crab") is Code.WRONG_PHASE

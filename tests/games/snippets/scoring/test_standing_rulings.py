"""Rulings from before the round, and which of a round's own last beyond it."""

import pytest

from snippets_service.games.snippets import HouseRules, Ruling
from snippets_service.games.snippets.scoring.round import Origin, StandingRuling
from snippets_service.games.snippets.scoring.standing_rulings import (
    lasting_rulings,
    spellings_to_look_up,
)
from snippets_validators.exclusions import Exclusion
from tests.games.snippets.scoring.rounds import judge, play, statuses, totals

A_WORD, BANNED = StandingRuling(Ruling.ACCEPT), StandingRuling(Ruling.REJECT)
NO_PLURALS = HouseRules(frozenset({Exclusion.PLURALS}))


def test_a_standing_ruling_shows_with_its_origin_and_note_beside_the_referees_verdict():
    standing = {
        "crazzle": StandingRuling(Ruling.ACCEPT, Origin.GROUP, "Gran's word"),
        "crab": StandingRuling(Ruling.REJECT, Origin.ROOM),
    }
    words = play("Crazzle crab crate crane", reject="crate", standing=standing).players[0].words
    assert [(w.status, w.ruling, w.ruling_from, w.ruling_note) for w in words] == [
        ("remaining", "accept", "group", "Gran's word"),
        ("invalid", "reject", "room", None),
        ("invalid", "reject", "round", None),
        ("remaining", None, None, None),
    ]
    assert [word.verdict.accepted for word in words] == [False, True, True, True]


def test_a_rounds_own_ruling_outranks_a_standing_one():
    scores = play(
        "crab", accept="crab", standing={"crab": StandingRuling(Ruling.REJECT, note="No")}
    )
    [word] = scores.players[0].words
    assert (word.status, word.ruling_from, word.ruling_note) == ("remaining", "round", None)


def test_an_exact_match_is_still_crossed_out():
    assert statuses(play("crazzle", "crazzle", standing={"crazzle": A_WORD})) == ["matched"] * 2


def test_a_word_with_a_standing_ruling_is_not_asked_about():
    pads, doubts = ("crab crazzle", "crate crane"), {"crazzle": 0.45}
    assert [question.word for question in play(*pads, doubts=doubts).questions] == ["crazzle"]
    for ruling in (A_WORD, BANNED):
        assert play(*pads, doubts=doubts, standing={"crazzle": ruling}).questions == ()


def test_being_a_word_does_not_make_up_for_the_snippet():
    [word] = play("yeet", standing={"yeet": A_WORD}).players[0].words
    assert (word.status, word.ruling) == ("invalid", None)


def test_a_word_that_the_referee_took_for_a_slip_counts_as_itself():
    assert statuses(play("craeful", standing={"craeful": A_WORD})) == ["remaining"]


def test_a_ban_is_not_dodged_by_an_accent_or_a_slip():
    standing = {"crab": BANNED, "crayon": BANNED}
    assert statuses(play("cráb crayonn", standing=standing)) == ["invalid invalid"]
    assert set(standing) < set(spellings_to_look_up(map(judge, ["cráb", "crayonn"])))


@pytest.mark.parametrize(
    ("pad", "banned", "decided", "expected"),
    [
        ("ecran écran", "ecran", {}, "invalid remaining"),
        ("ecran écran", "écran", {}, "remaining invalid"),
        ("ecran écran", "ecran", {"reject": "ecran"}, "invalid remaining"),
        ("ecran écran", "ecran", {"accept": "ecran"}, "remaining remaining"),
        ("ecran écran", "ecran écran", {}, "repeated invalid"),
        ("spacecraft space-craft", "space-craft", {}, "remaining invalid"),
        ("crayon crayonn", "crayon", {}, "invalid repeated"),
        ("crayon crayonn", "crayonn", {}, "remaining repeated"),
    ],
)
def test_a_banned_word_is_crossed_out_once_even_beside_its_twin(pad, banned, decided, expected):
    standing = dict.fromkeys(banned.split(), BANNED)
    assert statuses(play(pad, standing=standing, **decided)) == [expected]


@pytest.mark.parametrize("doubts", [{}, {"crabs": 0.6}])
def test_a_house_rule_excludes_a_word_that_stands(doubts):
    scores = play("crabs", standing={"crabs": A_WORD}, house_rules=NO_PLURALS, doubts=doubts)
    assert statuses(scores) == ["invalid"]


def test_being_a_word_excuses_no_twin_and_no_dodged_match():
    odd = "space-craft air-craft scrap-yard"
    standing = dict.fromkeys(odd.split(), A_WORD)
    assert statuses(play("spacecraft space-craft", standing=standing)) == ["remaining repeated"]
    dodged = play(odd, "spacecraft aircraft scrapyard", standing=standing)
    assert statuses(dodged) == ["matched matched matched"] * 2


def test_a_word_that_stands_is_no_guess():
    assert statuses(play("craa crai crao crau", standing={"crao": A_WORD})) == [
        "invalid invalid remaining invalid"
    ]


def test_rulings_about_the_word_last():
    scores = play("Crazzle cráb crate", accept="crazzle", reject="crab", standing={"crate": BANNED})
    assert lasting_rulings(scores, "CRA") == {"crazzle": "accept", "crab": "reject"}


@pytest.mark.parametrize(
    ("pad", "decided"),
    [
        ("racecar", {"reject": "racecar"}),
        ("racecar", {"accept": "racecar"}),
        ("craeful", {"reject": "craeful"}),
        ("crayonn", {"accept": "crayonn"}),
        ("crabs", {"reject": "crabs", "house_rules": NO_PLURALS}),
        ("spacecraft space-craft", {"accept": "space-craft"}),
        ("craa crai crao crau", {"reject": "crao"}),
    ],
)
def test_rulings_about_the_card_the_house_rules_or_the_pad_do_not_last(pad, decided):
    assert lasting_rulings(play(pad, **decided), "CRA") == {}


def test_a_lone_pad_with_no_word_that_counts_earns_nothing():
    alone = play("zzzz")
    assert (totals(alone), alone.winners) == ([0], ())
    # With a rival, the fewest crossed out is earned.
    assert totals(play("zzzz", "qqqq xxxx")) == [3, 0]

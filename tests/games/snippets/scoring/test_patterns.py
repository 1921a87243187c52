from tests.games.snippets.scoring.rounds import bonus, notes, play, statuses

BUILT = "ex-crab crab-like anti-crab crab-free"


def test_the_two_likeliest_built_words_count():
    scores = play(BUILT + " craftsmanship")
    assert statuses(scores) == ["invalid remaining invalid remaining remaining"]
    assert notes(scores) == {"ex-crab": "built_words", "anti-crab": "built_words"}
    assert "“crab-like” and “crab-free”" in scores.players[0].words[0].note.why


def test_the_group_can_accept_a_third():
    scores = play(BUILT, accept="ex-crab")
    assert statuses(scores) == ["remaining remaining invalid remaining"]
    assert notes(scores)["ex-crab"] == "built_words"


def test_rejecting_one_gives_no_second_try():
    assert statuses(play(BUILT, reject="crab-like")) == ["invalid invalid invalid remaining"]


def test_a_matched_word_takes_up_neither_place():
    assert statuses(play(BUILT, "crab-like"))[0] == "invalid matched remaining remaining"


def test_two_words_can_be_made_by_adding_an_apostrophe():
    scores = play("crab's crayon's cravin' cra'll")
    assert statuses(scores) == ["remaining invalid remaining remaining"]
    assert notes(scores) == {"crayon's": "apostrophes"}


def test_a_likely_built_word_earns_brainiac():
    scores = play("overcraftedness", "spacecraft")
    assert (bonus(scores, "brainiac"), notes(scores)) == ([5, 0], {})


def test_a_far_fetched_one_scores_a_point_but_earns_brainiac_only_once_accepted():
    pads = ("uncraftlessness crab", "spacecraft")
    scores, lifted = play(*pads), play(*pads, accept="uncraftlessness")
    assert (scores.players[0].remaining, scores.players[0].longest_word) == (2, "crab")
    assert (bonus(scores, "brainiac"), bonus(lifted, "brainiac")) == ([0, 3], [5, 0])
    assert notes(scores) == notes(lifted) == {"uncraftlessness": "not_for_brainiac"}


def test_a_far_fetched_word_that_is_not_the_longest_needs_no_note():
    assert notes(play("anti-crab spacecraft")) == {}


def test_brainiac_is_not_awarded_if_only_far_fetched_words_remain():
    scores = play("anti-crab")
    assert (bonus(scores, "brainiac"), scores.players[0].longest_word) == ([0], None)

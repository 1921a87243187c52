"""What is asked, for whom and in what order."""

import asyncio

import pytest

from tests.web.asking import MOMENT, UNKNOWN, call, eventually, invented, web
from tests.web.fakes import Answer, hits, item, nothing


def asked(fake):
    return [request.words[0] for request in fake.requests]


def hold_first_request(asker, fake, words):
    fake.running.clear()
    asker.all(words, wait=0)
    eventually(lambda: fake.requests)


def release(fake, requests):
    fake.running.set()
    eventually(lambda: len(fake.requests) >= requests)


@pytest.mark.parametrize(
    ("word", "snippet"),
    [("crab", "cra"), ("racecar", "cra"), ("crab cake", "cra"), ("", None), (UNKNOWN, "cra")],
)
def test_a_verdict_that_no_page_could_change_causes_no_request(
    new_asker, fake, wikimedia, referee, word, snippet
):
    verdict, offline = new_asker(**wikimedia).one(word, snippet), referee.judge(word, snippet)
    assert (web(verdict), fake.requests) == ("skipped", [])
    assert str(verdict) == str(offline).replace("Check.OFF: 'off'", "Check.SKIPPED: 'skipped'")


def test_unfinished_work_is_pending_and_goes_on_to_fill_the_cache(new_asker, fake):
    fake.answer = {"search": [item(UNKNOWN)]}
    fake.running.clear()
    asker = new_asker({"wait": 0.1}, wikidata_url=fake.url)
    verdict = asker.one(UNKNOWN)
    assert call(verdict) == "doubtful reject, not_found, web pending"
    assert verdict.explanation.endswith("Still looking in Wikidata.")

    fake.running.set()
    asker.settled([UNKNOWN])
    assert web(new_asker(wikidata_url=fake.url).one(UNKNOWN, wait=0)) == "found"
    assert len(fake.requests) == 1


def test_simultaneous_look_ups_of_a_word_share_a_request(new_asker, fake):
    asker = new_asker(wikidata_url=fake.url)
    # A failure is not cached, so only a shared search can save the other requests.
    fake.answer, spellings = Answer(b"", 500), [UNKNOWN, "Zorvathiel", "ZORVATHIEL,"]
    hold_first_request(asker, fake, spellings)
    assert {web(asker.one(word, wait=MOMENT)) for word in spellings} == {"pending"}
    fake.running.set()
    assert {web(verdict) for verdict in asker.settled(spellings)} == {"unavailable"}
    assert len(fake.requests) == 1


def test_titles_of_different_clients_share_a_request(new_asker, fake):
    asker = new_asker(wiktionary_url=fake.url)
    hold_first_request(asker, fake, [UNKNOWN])
    for word in invented(16):
        asker.one(word, wait=0)
    release(fake, 2)
    assert [len(request.words) for request in fake.requests] == [3, 48]


@pytest.mark.parametrize("word", [UNKNOWN, invented(20)[-1]], ids=["new", "already queued"])
def test_a_person_goes_ahead_of_background_work(new_asker, fake, word):
    asker = new_asker(wikidata_url=fake.url)
    hold_first_request(asker, fake, invented(20))
    # Its turn would otherwise come before the person's.
    asker.all(invented(2, "quor"), wait=0)
    asker.one(word, wait=MOMENT)
    release(fake, 2)
    assert asked(fake)[1] == word


def test_a_stream_of_people_does_not_starve_a_round(new_asker, fake):
    asker = new_asker(wikidata_url=fake.url)
    hold_first_request(asker, fake, [UNKNOWN, "snarfwidget"])
    for word in invented(20):
        asker.one(word, wait=MOMENT)
    release(fake, 22)
    assert asked(fake).index("snarfwidget") == 9


def test_clients_take_turns(new_asker, fake):
    referee = new_asker(wikidata_url=fake.url).referee
    fake.running.clear()
    for start, count, client in [("zorv", 20, 0), ("plix", 20, 0), ("quor", 3, 1)]:
        asyncio.run(referee.judge_all_async(invented(count, start), wait=0, client=client))
    release(fake, 6)
    assert [word.startswith("quor") for word in asked(fake)[:6]] == [False, True] * 3


def test_a_full_queue_drops_the_words_of_whoever_has_most(new_asker, fake):
    asker = new_asker({"queued_words": 10}, wikidata_url=fake.url)
    hold_first_request(asker, fake, invented(30))
    asker.all(invented(3, "quor"), wait=0)
    fake.running.set()
    small, large = asker.settled(invented(3, "quor")), asker.settled(invented(30))
    assert list(map(web, small)) == ["not_found"] * 3
    assert list(map(web, large)) == ["not_found"] * 7 + ["unavailable"] * 23
    assert "too many words are waiting" in large[-1].explanation


def test_a_stalled_wiki_does_not_keep_the_whole_web_from_being_searched(new_asker, fake, new_fake):
    fake.running.clear()
    searx = new_fake()
    searx.answer = {"results": hits(UNKNOWN, UNKNOWN)}
    asker = new_asker({"head_start": 0.1}, wikidata_url=fake.url, searxng_url=searx.url)
    eventually(lambda: call(asker.one(UNKNOWN, wait=0)) == "doubtful accept, found, web pending")


def test_without_a_contact_a_round_gets_titles_and_a_person_gets_everything(
    new_asker, fake, wikimedia
):
    asker = new_asker(**wikimedia, contact=None)
    verdicts = asker.settled(invented(30))
    assert all("titles" in request.params for request in fake.requests)
    assert len(fake.requests) == 4
    assert "(" not in fake.requests[0].headers["User-Agent"]
    assert {web(verdict) for verdict in verdicts} == {"unavailable"}
    assert "A look in Wiktionary and Wikipedia's titles found nothing" in verdicts[0].explanation
    assert web(asker.one(invented(1)[0])) == "not_found"


def test_a_small_budget_reaches_every_word_and_keeps_four_for_people(new_asker, fake, wikimedia):
    words = invented(150)

    def knows_the_last(request):
        reply = nothing(request)
        for page in reply.get("query", {}).get("pages", []):
            if request.path.endswith("wikipedia") and page["title"] == words[-1].capitalize():
                page["pageid"] = 1
        return reply

    fake.answer = knows_the_last
    asker = new_asker({"search": 30}, **wikimedia, contact=None)
    assert [web(verdict) for verdict in asker.settled(words)] == ["unavailable"] * 149 + ["found"]
    assert len(fake.requests) == 6
    assert web(asker.one(UNKNOWN)) == "not_found"
    assert "the limit on requests is reached" in asker.one("snarfwidget").explanation
    assert len(fake.requests) == 10

"""Pauses and budgets hold for every process that shares a store."""

import json
import time
from concurrent.futures import wait
from email.utils import formatdate
from itertools import pairwise

import pytest

from snippets_validators.settings import Budget
from tests.web.asking import MOMENT, UNKNOWN, eventually, in_cache_file, invented, web
from tests.web.fakes import Answer, nothing

# Time for a request that should not be sent to show itself.
A_WHILE = 0.3


def gaps(fake):
    return [later.at - earlier.at for earlier, later in pairwise(fake.requests)]


def stored_state(folder):
    """What one worker tells the others."""
    [(state,)] = in_cache_file(folder, "SELECT value FROM states")
    return json.loads(state)


def test_one_request_is_in_flight_until_its_turn_ends_or_lapses(new_asker, fake, skip_time):
    one, other = (new_asker(wikidata_url=fake.url) for _ in range(2))
    fake.running.clear()
    one.one(UNKNOWN, wait=0)
    eventually(lambda: fake.requests)
    skip_time(30)
    other.one("snarfwidget", wait=A_WHILE)
    assert len(fake.requests) == 1
    skip_time(2)
    eventually(lambda: len(fake.requests) == 2)


def test_a_batch_gives_way_to_a_person_on_another_worker(new_asker, fake, skip_time, tmp_path):
    limits = {"wikimedia": Budget(gap=0.4, per_minute=1000)}
    batch, person = (new_asker(limits, wikidata_url=fake.url) for _ in range(2))
    batch.one(UNKNOWN)
    person.one("snarfwidget", wait=MOMENT)
    eventually(lambda: stored_state(tmp_path)["person_waiting_until"])
    # With the person gone, the batch cannot lose merely by coming second.
    person.referee.close()
    skip_time(0.5)
    assert {web(verdict) for verdict in batch.all(invented(2), wait=A_WHILE)} == {"pending"}
    assert len(fake.requests) == 1
    skip_time(0.5)
    eventually(lambda: len(fake.requests) == 2)


def test_the_small_budget_is_never_passed_in_any_minute(new_asker, fake, skip_time):
    workers = [new_asker({"search": 20}, wikidata_url=fake.url, contact=None) for _ in range(2)]
    words = iter(invented(30))

    def look_up(count):
        checks = []
        for n in range(count):
            skip_time(0.01)
            checks.append(web(workers[n % 2].one(next(words))))
        return checks

    assert look_up(6) == ["not_found"] * 6
    skip_time(30)
    assert look_up(5) == ["not_found"] * 4 + ["unavailable"]
    skip_time(30)
    assert web(workers[0].one(UNKNOWN, wait=A_WHILE)) == "pending"
    assert len(fake.requests) == 10
    skip_time(2)
    assert web(workers[0].one(UNKNOWN)) == "not_found"
    assert look_up(6) == ["not_found"] * 5 + ["unavailable"]


def test_workers_that_race_never_overspend(new_asker, fake, shared):
    limits = {"wikimedia": Budget(gap=0, per_minute=20), "search": 20}
    workers = [new_asker(limits, wikidata_url=fake.url, **shared) for _ in range(4)]
    pads = [invented(10, start) for start in ("zorv", "quor", "plix", "snarf")]
    for worker, words in zip(workers, pads, strict=True):
        worker.all(words, wait=0)
    for worker, words in zip(workers, pads, strict=True):
        worker.settled(words)
    assert len(fake.requests) == 20


def test_a_pause_outlives_the_loss_of_the_store(new_asker, fake, tmp_path):
    fake.answer = Answer(b"", 429, {"Retry-After": "600"})
    asker = new_asker(wikidata_url=fake.url)
    asker.one(UNKNOWN)
    in_cache_file(tmp_path, "UPDATE states SET value = ?", b"damaged")
    assert "the limit on requests is reached" in asker.one("snarfwidget").explanation
    assert len(fake.requests) == 1


def brave_headers(limit, remaining, reset):
    figures = {"Limit": limit, "Remaining": remaining, "Reset": reset}
    return {f"X-RateLimit-{name}": value for name, value in figures.items()}


@pytest.fixture
def pause_after(new_asker, fake, skip_time, tmp_path):
    def seconds(status, headers):
        fake.answer = Answer(b"", status, headers)
        new_asker(brave_url=fake.url, brave_key="key").one(UNKNOWN, wait=0)
        eventually(lambda: fake.requests)
        return eventually(lambda: stored_state(tmp_path)["not_before"]) - time.time()

    return seconds


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"Retry-After": "60"}, 60),
        (503, {"Retry-After": "7"}, 7),
        (200, {"Retry-After": "5"}, 5),
        (429, {}, 5),
        (429, {"Retry-After": "soon"}, 5),
        (429, {"Retry-After": "-1"}, 5),
        (429, {"Retry-After": "9" * 400}, 86_400),
        (500, {}, 0),
        (200, brave_headers("1, 2000", "0, 1999", "1, 50000"), 1),
        (429, brave_headers("1, 2000", "1, 0", "1, 50000"), 3600),
        (200, brave_headers("50, 0", "49, 0", "1, 50000"), 0),
    ],
)
def test_the_pause_that_a_reply_asks_for(pause_after, status, headers, seconds):
    assert pause_after(status, headers) == seconds


def test_retry_after_may_be_a_date(pause_after):
    assert pause_after(429, {"Retry-After": formatdate(time.time() + 3600, usegmt=True)}) == 3600


def test_workers_keep_one_pace_and_repeat_no_request(new_asker, fake, shared):
    limits = {"wikimedia": Budget(gap=0.1, per_minute=1000)}
    workers = [new_asker(limits, wikidata_url=fake.url, **shared) for _ in range(2)]
    pads = [[*invented(4), *invented(2, own)] for own in ("quor", "plix")]
    for worker, words in zip(workers, pads, strict=True):
        worker.all(words, wait=0)
    for worker, words in zip(workers, pads, strict=True):
        assert {web(verdict) for verdict in worker.settled(words)} == {"not_found"}
    assert len(fake.requests) == 8
    assert min(gaps(fake)) >= 0.1


def test_retry_after_holds_back_every_site_and_worker(new_asker, fake, wikimedia, shared):
    fake.answer = Answer(b"Too many requests", 429, {"Retry-After": "600"})
    for word in invented(2):
        asker = new_asker(**wikimedia, **shared)
        with asker.referee:
            assert web(asker.one(word)) == "unavailable"
    assert len(fake.requests) == 1


def test_a_short_retry_after_is_waited_out(new_asker, fake):
    limited = Answer(b"<h1>Slow down</h1>", 429, {"Retry-After": "0.3"})
    fake.answer = lambda request: limited if len(fake.requests) == 1 else nothing(request)
    assert web(new_asker(wiktionary_url=fake.url).one(UNKNOWN)) == "not_found"
    assert gaps(fake)[0] >= 0.3


def test_nobody_waits_through_a_long_pause_unless_they_ask_to(new_asker, fake, in_thread):
    fake.answer = Answer(b"", 429, {"Retry-After": "1000"})
    asker = new_asker({"wait": 900, "search": 3000}, wikidata_url=fake.url)
    patient = in_thread(asker.one, UNKNOWN, wait=2000)
    eventually(lambda: fake.requests)
    assert web(in_thread(asker.one, UNKNOWN).result(60)) == "pending"
    assert wait([patient], A_WHILE).not_done


def test_a_slow_reply_earns_the_provider_a_pause(new_asker, fake, skip_time):
    fake.answer = lambda request: skip_time(1.1) or nothing(request)
    limits = {"wikimedia": Budget(gap=0, per_minute=1000, after_slow_reply=600)}
    verdicts = new_asker(limits, wikidata_url=fake.url).all(invented(2))
    assert [web(verdict) for verdict in verdicts] == ["not_found", "unavailable"]

"""Pauses and budgets hold for every process that shares a store."""

import time
from contextlib import closing
from email.utils import formatdate
from itertools import pairwise

import pytest

from snippets_validators._web.rate_limit import RateLimiter, hold_asked_in
from snippets_validators._web.transport import Reply
from snippets_validators.settings import Budget, WebLimits
from tests.redis_server import running_redis
from tests.web.asking import UNKNOWN, invented, web
from tests.web.fakes import Answer, nothing


class StoreWithClock:
    def __init__(self):
        self.now = 1000.0
        self.value = None

    def update(self, key, change):
        self.value = change(self.value, self.now)


@pytest.fixture
def store():
    return StoreWithClock()


@pytest.fixture(params=["SQLite", "Redis"])
def shared(request):
    """The settings with which two askers stand for two workers."""
    if request.param == "SQLite":
        yield {}
    else:
        with running_redis() as redis:
            yield {"redis_url": redis.url}


def pacers(store, pace=WebLimits().wikimedia):  # noqa: B008
    return [RateLimiter(store, "lane", pace, turn_seconds=9) for _ in range(2)]


def gaps(fake):
    return [later.at - earlier.at for earlier, later in pairwise(fake.requests)]


def test_one_request_is_in_flight_until_its_turn_ends_or_lapses(store):
    one, other = pacers(store)
    assert one.take_turn(urgent=False) == 0
    store.now += 8
    assert other.take_turn(urgent=True) > 0
    store.now += 2
    assert other.take_turn(urgent=True) == 0


def test_a_person_on_one_worker_goes_before_a_batch_on_another(store):
    batch, person = pacers(store)
    batch.take_turn(urgent=False)
    batch.end_turn(0.4)
    assert person.take_turn(urgent=True) == pytest.approx(0.4)
    store.now += 0.5
    assert batch.take_turn(urgent=False) > 0
    assert person.take_turn(urgent=True) == 0


def test_the_small_budget_is_never_passed_in_any_minute(store):
    workers, sent = pacers(store, WebLimits().wikimedia_without_contact), []
    for step in range(600):
        store.now += 0.5
        pacer = workers[step % 2]
        if pacer.take_turn(urgent=step % 7 == 0) == 0:
            pacer.end_turn(0.4)
            sent.append(store.now)
    assert len(sent) >= 45
    assert min(later - earlier for earlier, later in zip(sent, sent[10:], strict=False)) > 60


def test_a_pause_outlives_the_loss_of_the_store(store):
    pacer, _ = pacers(store)
    pacer.take_turn(urgent=True)
    pacer.end_turn(60)
    store.value = b"damaged"
    assert pacer.take_turn(urgent=True) == 60


def brave_headers(limit, remaining, reset):
    figures = {"Limit": limit, "Remaining": remaining, "Reset": reset}
    return {f"X-RateLimit-{name}": value for name, value in figures.items()}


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
def test_the_pause_that_a_reply_asks_for(status, headers, seconds):
    assert hold_asked_in(Reply(status, headers, b"")) == seconds


def test_retry_after_may_be_a_date():
    date = formatdate(time.time() + 3600, usegmt=True)
    assert 3000 < hold_asked_in(Reply(429, {"Retry-After": date}, b"")) <= 3600


def test_workers_keep_one_pace_and_repeat_no_request(new_asker, fake, shared):
    limits = {"wikimedia": Budget(gap=0.15, per_minute=1000)}
    workers = [new_asker(limits, wikidata_url=fake.url, **shared) for _ in range(2)]
    inquiries = [
        worker.begin([*invented(4), *invented(2, own)])
        for worker, own in zip(workers, ["quor", "plix"], strict=True)
    ]
    for inquiry in inquiries:
        inquiry.settled.result(60)
        assert {web(verdict) for verdict in inquiry.verdicts()} == {"not_found"}
    assert len(fake.requests) == 8
    assert min(gaps(fake)) >= 0.15


def test_retry_after_holds_back_every_site_and_worker(new_asker, fake, wikimedia, shared):
    fake.answer = Answer(b"Too many requests", 429, {"Retry-After": "600"})
    for word in invented(2):
        asker = new_asker(**wikimedia, **shared)
        with closing(asker.checker):
            assert web(asker.one(word)) == "unavailable"
    assert len(fake.requests) == 1


def test_a_short_retry_after_is_waited_out(new_asker, fake):
    limited = Answer(b"<h1>Slow down</h1>", 429, {"Retry-After": "1"})
    fake.answer = lambda request: limited if len(fake.requests) == 1 else nothing(request)
    assert web(new_asker(wiktionary_url=fake.url).one(UNKNOWN)) == "not_found"
    assert gaps(fake)[0] >= 1


def test_nobody_waits_through_a_long_pause_unless_they_ask_to(new_asker, fake):
    fake.answer = Answer(b"", 429, {"Retry-After": "100"})
    asker = new_asker({"wait": 90}, wikidata_url=fake.url)
    patient, usual = asker.begin([UNKNOWN], wait=110), asker.begin([UNKNOWN], wait=None)
    usual.settled.result(60)
    assert web(usual.verdicts()[0]) == "pending"
    assert not patient.settled.done()


def test_a_slow_reply_earns_the_provider_a_pause(new_asker, fake):
    fake.answer = lambda request: time.sleep(1.1) or nothing(request)
    limits = {"wikimedia": Budget(gap=0, per_minute=1000, after_slow_reply=600)}
    verdicts = new_asker(limits, wikidata_url=fake.url).all(invented(2))
    assert [web(verdict) for verdict in verdicts] == ["not_found", "unavailable"]

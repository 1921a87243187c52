"""The cache, on both stores, and verdicts when a store fails."""

import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from snippets_validators._web.cache import digest
from snippets_validators._web.stores.base import StoreError
from snippets_validators._web.stores.redis import RedisStore
from snippets_validators._web.stores.sqlite import SqliteStore
from tests.redis_server import running_redis
from tests.web.asking import UNKNOWN, eventually, invented, web
from tests.web.fakes import item

FILE = "web-cache-1.sqlite3"
DAY = 24 * 60 * 60


@pytest.fixture
def redis():
    with running_redis() as server:
        yield server


@pytest.fixture(params=["SQLite", "Redis"])
def store(request, tmp_path):
    if request.param == "SQLite":
        opened = SqliteStore(tmp_path / "new" / FILE, max_entries=5, timeout=0.5)
    else:
        opened = RedisStore(request.getfixturevalue("redis").url, max_entries=5, timeout=0.5)
    with closing(opened):
        yield opened


def test_entries_expire(store):
    store.write({"brief": (b"1", 0.05), "lasting": (b"2", 600)})
    eventually(lambda: store.read(["brief", "lasting", "absent"]) == {"lasting": b"2"})


def test_the_oldest_entries_make_way(store):
    keys = [str(number) for number in range(12)]
    for key in keys:
        store.write({key: (b"", 600)})
    assert sorted(store.read(keys), key=int) == keys[-5:]


def test_updates_never_overwrite_each_other(store):
    def add_one():
        # On a loaded machine, Redis may time out. The count is then unknown, but never too high.
        with suppress(StoreError):
            store.update("count", lambda old, _: b"%d" % (int(old or 0) + 1))
            return 1
        return 0

    with ThreadPoolExecutor(4) as pool:
        added = sum(pool.map(lambda _: add_one(), range(60)))
    seen = []
    store.update("count", lambda old, _: seen.append(int(old)) or old)
    assert 0 < added <= seen[-1] <= 60


def test_hits_are_kept_longer_than_misses(new_asker, fake, redis):
    fake.answer = {"search": [item(UNKNOWN)]}
    new_asker(wikidata_url=fake.url, redis_url=redis.url).all([UNKNOWN, "snarfwidget"])
    with redis.client() as client:
        days = [round(client.ttl(key) / DAY) for key in client.keys("snippets:web:1:" + "?" * 32)]
    assert sorted(days) == [1, 30]


def test_the_cache_survives_a_restart_but_not_a_change_of_provider(new_asker, fake):
    fake.answer = {"search": [item(UNKNOWN, description="village in Kent")]}
    words = [UNKNOWN, "snarfwidget"]
    first = new_asker(wikidata_url=fake.url)
    before = first.all(words)
    first.checker.close()
    assert new_asker(wikidata_url=fake.url).all(words, wait=0) == before
    assert len(fake.requests) == 2
    assert web(new_asker(wikidata_url=fake.url + "/other").one(UNKNOWN, wait=0)) == "pending"


def test_format_1_is_read_and_a_damaged_entry_is_asked_for_again(new_asker, fake, tmp_path):
    assert digest("wikidata", "http://127.0.0.1/", "word") == "4869c419ddd6c1f7758452cd04de1f52"
    stored = {
        UNKNOWN: b'{"kind":"name","pages":[{"title":"Z","excerpt":"a moon","url":null}]}',
        "snarfwidget": b'{"kind":"na',
    }
    with closing(sqlite3.connect(tmp_path / FILE)) as database, database:
        database.execute(
            "CREATE TABLE entries (id INTEGER PRIMARY KEY, key UNIQUE, value, expires)"
        )
        rows = [(digest("wikidata", fake.url, word), value) for word, value in stored.items()]
        database.executemany("INSERT INTO entries VALUES (NULL, ?, ?, 1e12)", rows)
    kept, damaged = new_asker(wikidata_url=fake.url).all(list(stored))
    assert (kept.evidence[0].summary, web(damaged)) == ("Z: a moon", "not_found")
    assert len(fake.requests) == 1


def test_a_damaged_file_is_replaced(tmp_path):
    (tmp_path / FILE).write_bytes(b"not a database" * 100)
    with closing(SqliteStore(tmp_path / FILE, 5, 0.5)) as store:
        with pytest.raises(StoreError):
            store.read(["key"])
        store.write({"key": (b"value", 600)})
        assert store.read(["key"]) == {"key": b"value"}


def test_with_no_usable_folder_the_cache_is_in_memory(new_asker, fake, tmp_path, caplog):
    (tmp_path / "file").touch()
    asker = new_asker(wikidata_url=fake.url, data_dir=tmp_path / "file" / "folder")
    assert [web(asker.one(UNKNOWN)) for _ in range(2)] == ["not_found"] * 2
    assert len(fake.requests) == 1
    assert caplog.text.count("kept in memory") == 1


@pytest.mark.parametrize("fault", ["killed", "frozen"])
def test_verdicts_go_on_without_redis_and_sharing_resumes(new_asker, fake, redis, caplog, fault):
    asker = new_asker(wikidata_url=fake.url, redis_url=redis.url)
    asker.one(UNKNOWN)
    redis.stop() if fault == "killed" else redis.process.send_signal(signal.SIGSTOP)
    assert [web(asker.one("snarfwidget")) for _ in range(2)] == ["not_found"] * 2
    assert len(fake.requests) == 2
    assert "cannot use Redis" in caplog.text

    redis.start() if fault == "killed" else redis.process.send_signal(signal.SIGCONT)
    other, words = new_asker(wikidata_url=fake.url, redis_url=redis.url), iter(invented(4000))

    def is_shared():
        asker.one(word := next(words))
        return web(other.one(word, wait=0)) == "not_found"

    eventually(is_shared)

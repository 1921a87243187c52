"""The real server, asking the web at its real pace."""

import json
from contextlib import ExitStack, contextmanager

import httpx

from tests.redis_server import running_redis
from tests.servers import running_server
from tests.web.asking import CONTACT, UNKNOWN, eventually, invented


@contextmanager
def serving(**settings):
    env = {f"SNIPPETS_{name}": value for name, value in ({"WEB": "on"} | settings).items()}
    with running_server(**env) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        yield server, client


def check_of(client, word, **more):
    return client.get("/v1/verdict", params={"word": word, **more}).json()["checks"]["web"]


def settled(client, word):
    return eventually(lambda: (check := check_of(client, word)) != "pending" and check)


def test_the_default_set_up_serves_a_round_and_says_how_to_get_more(wiktionary, wikipedia, fake):
    urls = {"WIKTIONARY_URL": wiktionary, "WIKIPEDIA_URL": wikipedia, "WIKIDATA_URL": fake.url}
    pads = [
        {"player": "Ann", "words": invented(25)},
        {"player": "Bob", "words": [UNKNOWN, "blorptastic", "vexmoor", "door"]},
    ]

    def score():
        scores = client.post("/v1/scores", json={"snippet": "or", "pads": pads}).json()
        return '"pending"' not in json.dumps(scores) and scores

    with serving(**urls) as (server, client):
        assert "set SNIPPETS_CONTACT" in server.output()
        assert [player["crossed_out"] for player in eventually(score)["players"]] == [25, 0]
        assert fake.requests == []
        assert check_of(client, "door") == "skipped"
        assert check_of(client, UNKNOWN, web=False) == "off"
        batch = client.post("/v1/verdicts", json={"words": ["door", UNKNOWN]}).json()["verdicts"]
        assert [verdict["checks"]["web"] for verdict in batch] == ["skipped", "found"]


def test_the_operator_can_turn_the_web_off(fake):
    with serving(WEB="off", WIKIDATA_URL=fake.url) as (server, client):
        assert check_of(client, "cat", web=True) == "off"
        assert "SNIPPETS_CONTACT" not in server.output()


def test_two_servers_share_through_redis_and_outlive_it(fake):
    with running_redis() as redis, ExitStack() as stack:
        settings = {"WIKIDATA_URL": fake.url, "CONTACT": CONTACT, "REDIS_URL": redis.url}
        (server, one), (_, other) = (stack.enter_context(serving(**settings)) for _ in range(2))
        assert "SNIPPETS_CONTACT" not in server.output()
        for word, (first, second) in zip(invented(2), [(one, other), (other, one)], strict=True):
            assert [settled(first, word), settled(second, word)] == ["not_found"] * 2
        earlier, later = fake.requests
        assert later.at - earlier.at >= 0.4

        redis.stop()
        assert settled(one, UNKNOWN) == "not_found"
        assert check_of(other, "crab") == "skipped"

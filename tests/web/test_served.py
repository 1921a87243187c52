"""The real server, asking the web at its real pace."""

import asyncio
import json
from contextlib import ExitStack, contextmanager
from itertools import pairwise

import httpx

from snippets_service.api.app import create_app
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
        assert (check_of(client, UNKNOWN, web=True), fake.requests) == ("off", [])
        assert "SNIPPETS_CONTACT" not in server.output()


def test_callers_who_wait_for_the_web_hold_up_nobody(fake, new_asker, referee, monkeypatch):
    """There are more of them than the server has threads, and they wait until they are let go."""
    fake.running.clear()
    checker = new_asker({"wait": 120, "request": 120}, wiktionary_url=fake.url).checker
    inquire, inquiries = checker.inquire, []
    monkeypatch.setattr(checker, "inquire", lambda *given: inquiries.append(1) or inquire(*given))
    monkeypatch.setattr(referee, "_web", checker)
    app = create_app()
    app.state.referee = referee

    async def crowd():
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            asks = [client.post("/v1/verdicts", json={"words": [word]}) for word in invented(50)]
            asks += [client.get("/v1/verdict", params={"word": w}) for w in invented(50, "quor")]
            waiting = list(map(asyncio.create_task, asks))
            await asyncio.to_thread(eventually, lambda: len(inquiries) == 100)
            assert (await client.post("/v1/verdicts", json={"words": ["crab"]})).is_success
            assert (await client.get("/v1/verdict?word=crab")).is_success
            assert not any(task.done() for task in waiting)
            fake.running.set()
            return await asyncio.gather(*waiting)

    assert all('"web":"not_found"' in reply.text for reply in asyncio.run(crowd()))


def test_two_servers_share_through_redis_and_outlive_it(fake):
    with running_redis() as redis, ExitStack() as stack:
        settings = {"WIKIDATA_URL": fake.url, "CONTACT": CONTACT, "REDIS_URL": redis.url}
        one, other = (stack.enter_context(serving(**settings))[1] for _ in range(2))
        for word, (first, second) in zip(invented(2), [(one, other), (other, one)], strict=True):
            assert [settled(first, word), settled(second, word)] == ["not_found"] * 2
        assert [later.at - earlier.at >= 0.4 for earlier, later in pairwise(fake.requests)] == [
            True
        ]

        redis.stop()
        assert settled(one, UNKNOWN) == "not_found"
        assert check_of(other, "crab") == "skipped"

import json

import pytest

from snippets_service.settings import MAX_BATCH_WORDS

ODD_WORDS = ["", " ", "🦀", "שלום", "<b>crab</b>", "=crab()", "a|b", "pet#zzq", "\x00", "x" * 5000]


def test_one_word_gets_the_referees_verdict(client, referee):
    verdict = client.get("/v1/verdict", params={"word": "scarpbook", "snippet": "CRA"}).json()
    assert (verdict["word"], verdict["snippet"]) == ("scarpbook", "cra")
    assert (verdict["advice"], verdict["intended"]) == ("accept", "scrapbook")
    assert verdict["explanation"] == referee.judge("scarpbook", "cra", web=False).explanation
    assert verdict["checks"]["web"] == "off"


@pytest.mark.parametrize("query", ["", "&snippet=", "&snippet=%20", "&web=false"])
def test_the_snippet_is_optional_and_an_empty_one_is_none(client, query):
    verdict = client.get(f"/v1/verdict?word=racecar{query}").json()
    assert (verdict["snippet"], verdict["advice"]) == (None, "accept")


def test_a_batch_keeps_its_order_and_agrees_with_single_verdicts(client):
    words = ["racecar", "crab", "crab cake", "crab", *ODD_WORDS]
    batch = client.post("/v1/verdicts", json={"snippet": "cra", "words": words}).json()
    singles = [client.get("/v1/verdict", params={"word": w, "snippet": "cra"}) for w in words]
    assert batch == {"verdicts": [reply.json() for reply in singles]}
    assert [verdict["word"] for verdict in batch["verdicts"]] == words
    assert [v["word"] for v in batch["verdicts"] if v["advice"] == "accept"] == ["crab", "crab"]


@pytest.mark.parametrize("size", [0, MAX_BATCH_WORDS])
def test_a_batch_may_be_empty_or_full(client, size):
    reply = client.post("/v1/verdicts", json={"snippet": None, "words": ["crab"] * size})
    assert len(reply.json()["verdicts"]) == size


def test_a_word_that_is_too_long_gets_a_verdict(client):
    [verdict] = client.post("/v1/verdicts", json={"words": ["cra" * 100_000]}).json()["verdicts"]
    assert verdict["reason"] == "not_a_word"


def test_half_an_emoji_does_not_fail_a_batch(client):
    body = json.dumps({"words": ["crab\ud83e", "\udd80", "🦀", r"\ud83e"]})
    verdicts = client.post("/v1/verdicts", content=body).json()["verdicts"]
    assert [verdict["word"] for verdict in verdicts] == ["crab\ufffd", "\ufffd", "🦀", r"\ud83e"]


@pytest.mark.parametrize("word", ["%ff%fe", "%ED%A0%80", "%00", "%"])
def test_an_address_that_is_not_utf8_gets_a_verdict(client, word):
    assert client.get(f"/v1/verdict?word={word}").json()["advice"] == "reject"


def test_a_body_may_start_with_a_byte_order_mark(client):
    assert client.post("/v1/verdicts", content='\ufeff{"words": []}').json() == {"verdicts": []}


def test_nothing_that_users_send_is_logged(client, server):
    client.get("/v1/verdict?word=zqxsecret")
    client.get("/zqxsecret")
    client.post("/v1/verdicts", json={"zqxsecret": 1})
    assert "zqxsecret" not in server.output()


@pytest.mark.parametrize("route", ["/healthz", "/readyz"])
def test_a_running_server_is_alive_and_ready(client, route):
    assert client.get(route).json() == {"status": "ok"}


def test_a_batch_is_judged_under_house_rules_as_a_round_is(client):
    words = ["crayon", "crayons"]
    body = {"snippet": "CRA", "house_rules": {"exclude": ["plurals"], "merge_lookalikes": True}}
    verdicts = client.post("/v1/verdicts", json=body | {"words": words}).json()["verdicts"]
    scores = client.post("/v1/scores", json=body | {"pads": [{"player": "Ada", "words": words}]})
    assert [verdict["reason"] for verdict in verdicts] == ["found", "excluded"]
    assert verdicts == [word["verdict"] for word in scores.json()["players"][0]["words"]]


def test_an_unknown_kind_of_word_cannot_be_excluded(client):
    reply = client.post("/v1/verdicts", json={"words": [], "house_rules": {"exclude": ["verbs"]}})
    assert (reply.status_code, reply.json()["field"]) == (422, "house_rules.exclude[0]")

import asyncio
import http.client
import json
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import uvicorn

from snippets_service import settings as limits
from snippets_service.bootstrap import create_app
from snippets_service.monitoring.logs import TextFormatter
from snippets_validators import Referee
from tests.rooms.clients import wait_until

PAD = {"player": "Ada", "words": ["crab"]}


def problem_in(reply, status):
    assert reply.status_code == status
    assert reply.headers["content-type"] == "application/problem+json"
    assert reply.headers["access-control-allow-origin"] == "*"
    problem = reply.json()
    assert problem["status"] == status
    assert problem["detail"].endswith(".")
    return problem


@pytest.mark.parametrize(
    ("query", "code", "named"),
    [
        ("", "missing_field", "word"),
        ("word=crab&snippet=c", "invalid_snippet", "2 to 8 letters"),
        ("word=crab&snippet=c%00r4", "invalid_snippet", "snippet"),
        ("word=crab&web=perhaps", "invalid_field", "true or false"),
        ("word=crab&snipet=cra", "unknown_field", "snipet"),
        ("word=crab&word=cram", "invalid_field", "more than once"),
    ],
)
def test_a_bad_query_is_refused_with_its_cause(client, query, code, named):
    problem = problem_in(client.get(f"/v1/verdict?{query}"), 422)
    assert problem["code"] == code
    assert named in problem["detail"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "missing_field"),
        (b"[]", "invalid_field"),
        (b'{"words": "crab"}', "invalid_field"),
        (b'{"words": [null]}', "invalid_field"),
        (b'{"words": [], "web": "no"}', "invalid_field"),
        (b'{"words": [], "\\ud800": 1}', "unknown_field"),
        (b'{"words": ["crab"', "invalid_json"),
        (b'{"words": ["\xff"]}', "invalid_json"),
        (b'{"words": ["\x00"]}', "invalid_json"),
        (b'{"words": [NaN]}', "invalid_json"),
        pytest.param(b'{"words": [%s]}' % (b"9" * 5000), "invalid_json", id="huge number"),
        pytest.param(b"[" * 100_000 + b"]" * 100_000, "invalid_json", id="deep nesting"),
        pytest.param(b'{"words": %s}' % (b"[" * 800 + b"]" * 800), "invalid_field", id="nesting"),
        pytest.param(json.dumps({"words": [""] * 1001}), "limit_exceeded", id="large batch"),
    ],
)
def test_a_bad_body_is_refused(client, body, code):
    assert problem_in(client.post("/v1/verdicts", content=body), 422)["code"] == code


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"snippet": ""}, "invalid_snippet", "snippet"),
        ({"pads": []}, "invalid_field", "pads"),
        ({"pads": [PAD, {"words": []}]}, "missing_field", "pads[1].player"),
        ({"pads": [PAD | {"colour": "red"}]}, "unknown_field", "pads[0]"),
        ({"pads": [PAD | {"player": " "}]}, "invalid_field", "pads[0].player"),
        ({"pads": [PAD, PAD | {"player": "ADA "}]}, "duplicate_player", "pads"),
        ({"pads": [PAD] * 17}, "limit_exceeded", "pads"),
        ({"pads": [PAD | {"player": "A" * 41}]}, "limit_exceeded", "pads[0].player"),
        ({"pads": [PAD | {"words": ["crab"] * 201}]}, "limit_exceeded", "pads[0].words"),
        ({"special": {"kind": "rhymes"}}, "invalid_field", "special.kind"),
        ({"special": {"kind": "length"}}, "missing_field", "special"),
        ({"special": {"kind": "ends_with", "letters": 5}}, "invalid_field", "special"),
        ({"special": {"kind": "length", "letters": 10**30}}, "invalid_field", "special.letters"),
        ({"special": {"kind": "length", "letters": True}}, "invalid_field", "special.letters"),
        ({"rulings": {"crab": "maybe"}}, "invalid_field", "rulings.crab"),
        ({"rulings": {"crab": "accept", "CRAB": "reject"}}, "invalid_field", "rulings"),
        ({"rulings": dict.fromkeys(map(str, range(3201)), 0)}, "limit_exceeded", "rulings"),
        ({"matches": ["crab", "crabs"]}, "invalid_field", "matches[0]"),
        ({"house_rules": {"exclude": ["verbs"]}}, "invalid_field", "house_rules.exclude[0]"),
    ],
)
def test_a_bad_round_is_refused_by_field(client, fields, code, field):
    reply = client.post("/v1/scores", json={"snippet": "cra", "pads": [PAD], **fields})
    problem = problem_in(reply, 422)
    assert (problem["code"], problem["field"]) == (code, field)
    assert field in problem["detail"]


def test_a_form_is_told_to_be_json(client):
    reply = client.post("/v1/verdicts", data={"words": "crab"})
    assert problem_in(reply, 415)["code"] == "unsupported_media_type"


def test_an_unknown_address_or_method_is_a_problem_too(client):
    assert problem_in(client.get("/v1/nothing"), 404)["code"] == "not_found"
    reply = client.get("/v1/scores")
    assert problem_in(reply, 405)["code"] == "method_not_allowed"
    assert reply.headers["allow"] == "POST"


def test_a_body_declared_too_large_is_refused_before_it_is_sent(client):
    connection = http.client.HTTPConnection(client.base_url.host, client.base_url.port, timeout=60)
    connection.request("POST", "/v1/scores", headers={"Content-Length": limits.MAX_BODY_BYTES + 1})
    assert json.load(connection.getresponse())["code"] == "body_too_large"
    connection.close()


def test_a_streamed_body_is_refused_once_it_passes_the_limit(client):
    body = b'{"words": []}'.ljust(limits.MAX_BODY_BYTES)
    assert client.post("/v1/verdicts", content=iter([body])).status_code == 200
    reply = client.post("/v1/verdicts", content=iter([body, b" "]))
    assert problem_in(reply, 413)["code"] == "body_too_large"


def test_a_browser_on_any_origin_may_post(client):
    asked = {"Origin": "https://game.example", "Access-Control-Request-Method": "POST"}
    asked["Access-Control-Request-Headers"] = "authorization, content-type"
    headers = client.options("/v1/scores", headers=asked).raise_for_status().headers
    assert headers["access-control-allow-origin"] == "*"
    assert "POST" in headers["access-control-allow-methods"]
    assert headers["access-control-allow-headers"] == "authorization, content-type"


@pytest.fixture
def broken(monkeypatch, tmp_path):
    """A client of a server in this process, whose referee raises an error that quotes the word."""

    def fail(_, words, *__, **___):
        raise RuntimeError(words)

    monkeypatch.setattr(Referee, "judge", fail)
    monkeypatch.setattr(Referee, "judge_all_async", fail)
    monkeypatch.setenv("SNIPPETS_DATA_DIR", str(tmp_path))
    server = uvicorn.Server(uvicorn.Config(create_app(), log_config=None, access_log=False))
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        serving = pool.submit(asyncio.run, server.serve([listener]))
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            yield client
        server.should_exit = True
        serving.result()


def test_a_fault_is_a_problem_and_is_logged_without_the_users_text(broken, caplog):
    caplog.handler.setFormatter(TextFormatter())
    reply = broken.get("/v1/verdict?word=zqxsecret")
    assert problem_in(reply, 500)["code"] == "internal_error"
    wait_until(lambda: "RuntimeError" in caplog.text)
    assert f"request_id={reply.headers['x-request-id']}" in caplog.text
    assert "zqxsecret" not in caplog.text + reply.text


def test_a_server_that_cannot_judge_is_alive_but_not_ready(broken):
    assert broken.get("/healthz").status_code == 200
    assert problem_in(broken.get("/readyz"), 503)["code"] == "not_ready"

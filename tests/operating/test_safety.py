from tests.rooms.clients import gather, next_view, problem

KEYS = ("first-key-0123456789", "second-key-0123456789")
CLOSED = [
    ("GET", "/v1/verdict?word=crab", None),
    ("POST", "/v1/verdicts", {"words": ["crab"]}),
    ("POST", "/v1/scores", {"snippet": "cra", "pads": [{"player": "Ada", "words": ["crab"]}]}),
    ("POST", "/v1/rooms", {"game": "snap"}),
    ("GET", "/metrics", None),
]


def test_a_closed_service_needs_a_key_except_from_the_guests_of_a_room(serve):
    server, http = serve(SNIPPETS_API_KEYS=", ".join(KEYS), SNIPPETS_LOG_REQUESTS="on")
    for method, path, body in CLOSED:
        for wrong in ({}, {"X-API-Key": ""}, {"X-API-Key": KEYS[0][:-1]}, {"X-API-Key": b"\xff"}):
            reply = http.request(method, path, json=body, headers=wrong)
            assert problem(reply) == (401, "invalid_key")
        for key in KEYS:
            assert http.request(method, path, json=body, headers={"X-API-Key": key}).is_success
    for path in ("/v1/rooms/", "/v1/rooms/../verdict?word=crab", "//v1/verdict?word=crab"):
        assert not http.get(server.url + path, follow_redirects=True).is_success

    http.headers["X-API-Key"] = KEYS[0]
    (host,) = gather(http)
    del http.headers["X-API-Key"]
    with host.invite("Ada").socket() as live:
        assert next_view(live)["you"]["name"] == "Ada"
    assert all(http.get(path).is_success for path in ("/", "/readyz", "/openapi.json"))
    assert "0123456789" not in server.output()


def test_wrong_keys_use_up_the_rate_limit(serve):
    _, http = serve(SNIPPETS_API_KEYS=KEYS[0], SNIPPETS_RATE_LIMIT="2/hour")
    assert [http.get("/v1/verdict").status_code for _ in range(3)] == [401, 401, 429]


def test_every_kind_of_reply_has_one_of_each_security_header(client):
    (host,) = gather(client)
    for path in ("/", "/static/icon.svg", "/v1/verdict?word=a", "/none", f"{host.path}/qr.svg"):
        headers = client.get(path).headers
        assert headers["x-content-type-options"] == "nosniff"
        assert headers["referrer-policy"] == "no-referrer"
        [policy] = headers.get_list("content-security-policy")
        assert {"default-src 'none'", "frame-ancestors 'none'"} <= set(policy.split("; "))

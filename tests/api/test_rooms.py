"""The rooms' routes and WebSocket, on a real server."""

import csv
import json
import time

import pytest
from starlette.datastructures import URL

from snippets_service.api.invitation import Inviter, qr_code
from snippets_service.rooms.room import Room
from snippets_service.settings import MAX_MESSAGE_BYTES
from tests.rooms.clients import Device, close_code, gather, next_view, problem


def test_each_kind_of_refusal_has_its_status(client):
    host, ada = gather(client, "Ada")
    assert problem(client.get(host.path)) == (401, "unknown_token")
    assert client.get(host.path).headers["www-authenticate"] == "Bearer"
    assert problem(Device(client, host.code, "guess").send("leave")) == (401, "unknown_token")
    assert problem(ada.send("start_round")) == (403, "not_your_move")
    assert problem(Device(client, "IIIII", host.token).get()) == (404, "no_such_room")
    assert problem(ada.send("write", word="crab")) == (409, "wrong_phase")
    assert problem(ada.send("flip")) == (409, "wrong_phase")
    assert problem(ada.send("flip", twice=True)) == (422, "unknown_field")
    assert problem(host.send("change_settings", settings={"turn_seconds": 5})) == (
        409,
        "wrong_phase",
    )
    assert problem(client.post(f"{host.path}/players", json={"name": "ada"})) == (409, "name_taken")
    assert problem(ada.send("leave", id="x" * 65)) == (422, "limit_exceeded")


@pytest.mark.parametrize(
    ("body", "code", "field"),
    [
        ("", "invalid_json", None),
        ("[]", "invalid_field", None),
        ("{}", "missing_field", "game"),
        ('{"game": "chess"}', "invalid_field", "game"),
        ('{"game": "snap", "setings": {}}', "unknown_field", None),
        ('{"game": "snap", "settings": {"x": 1}}', "unknown_field", "settings.x"),
        (
            '{"game": "snap", "settings": {"turn_seconds": true}}',
            "invalid_field",
            "settings.turn_seconds",
        ),
        (
            '{"game": "snap", "settings": {"x": ' + "[" * 900 + "]" * 900 + "}}",
            "invalid_field",
            "settings",
        ),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_new_room_names_the_field(client, body, code, field):
    reply = client.post("/v1/rooms", content=body)
    assert (problem(reply), reply.json()["field"]) == ((422, code), field)


def test_a_whole_number_may_be_written_with_a_point(client):
    (host,) = gather(client, round_seconds=30.0)
    assert '"round_seconds":30,' in host.get().text
    assert problem(host.send("change_settings", settings={"round_seconds": 30.5})) == (
        422,
        "invalid_field",
    )


def test_a_change_to_one_house_rule_keeps_the_others(client):
    (host,) = gather(client, house_rules={"exclude": ["plurals"]})
    view = host.do("change_settings", settings={"house_rules": {"define_words": True}})
    rules = view["settings"]["house_rules"]
    assert (rules["exclude"], rules["define_words"]) == (["plurals"], True)


def test_a_refresh_while_the_old_socket_is_open_is_the_same_seat(client):
    host, ada = gather(client, "Ada")
    host.do("start_round", snippet="cra")
    with ada.socket() as old, ada.socket() as new:
        ada.do("write", word="crab")
        for socket in (old, new):
            view = next_view(socket, until=lambda view: view["you"]["words"] == ["crab"])
            assert (view["you"]["id"], len(view["players"])) == (ada.id, 1)


def test_a_phone_that_wakes_has_its_pad_and_the_time_left_by_the_servers_clock(client):
    host, ada = gather(client, "Ada")
    started = host.do("start_round", snippet="cra")
    with ada.socket() as socket:
        ada.do("write", word="crab")
    with ada.socket() as socket:
        first = next_view(socket)
        socket.send("{}")
        again = next_view(socket)
    assert (again["you"]["words"], again["version"]) == (["crab"], first["version"])
    assert first["server_time"] < again["server_time"] <= time.time()
    ends = [view["server_time"] + view["seconds_left"] for view in (started, again)]
    assert ends[0] == pytest.approx(ends[1], abs=0.11)


def test_someone_who_joins_mid_round_watches_and_plays_the_next(client):
    host, ada = gather(client, "Ada")
    host.do("start_round", snippet="cra")
    ada.do("write", word="crab")
    late = host.invite("Late")
    assert late.view()["phase"] == "writing"
    assert late.send("write", word="scrap").status_code in (403, 409)
    for kind in ("end_writing", "finish_round", "start_round"):
        host.do(kind)
    assert late.do("write", word="scrap")["you"]["words"] == ["scrap"]


def test_raw_replies_and_the_log_hold_no_rivals_word_and_no_token(client, server):
    host, ada, ben = gather(client, "Ada", "Ben")
    screen = host.watcher()
    host.do("start_round", snippet="cra")
    with ben.socket() as socket:
        ada.do("write", word="sacramento")
        ben.do("write", word="crab")
        pushed = next_view(socket, until=lambda view: view["you"]["words"])
    routes = ("", "/recap", "/recap.csv", "/invitation")
    replies = [device.get(route) for device in (host, ben, screen) for route in routes]
    assert {(r.status_code, r.headers["cache-control"]) for r in replies} == {(200, "no-store")}
    seen = "".join([json.dumps(pushed), server.output(), *(reply.text for reply in replies)])
    for secret in ("sacramento", "seed", "digest", *(d.token for d in (host, ada, ben, screen))):
        assert secret not in seen


@pytest.mark.parametrize("greeting", ['{"token": "guess"}', "{}", '{"token": 1}', "hello", b"\xff"])
def test_a_socket_with_a_bad_token_is_closed(client, greeting):
    (host,) = gather(client)
    with host.socket(greeting) as socket:
        assert close_code(socket) == 4401


def test_a_socket_to_no_room_or_with_a_large_message_is_closed(client):
    with Device(client, "IIIII", "guess").socket() as socket:
        assert close_code(socket) == 4404
    with gather(client)[0].socket("x" * (MAX_MESSAGE_BYTES + 1)) as socket:
        assert close_code(socket) == 1009


def test_the_recap_keeps_a_formula_as_text(client):
    host, ada = gather(client, "Ada")
    host.do("start_round", snippet="cra")
    for word in ("crab", "=crab()"):
        ada.do("write", word=word)
    host.do("end_writing")
    host.do("finish_round")
    assert '"=crab()"' in ada.get("/recap").text
    reply = ada.get("/recap.csv")
    assert reply.headers["content-disposition"] == f'attachment; filename="recap-{ada.code}.csv"'
    cells = [cell for row in csv.reader(reply.text.splitlines()) for cell in row]
    assert {"crab", "'=crab()"} <= set(cells)
    assert problem(gather(client, game="snap")[0].get("/recap")) == (404, "not_found")


def test_on_loopback_the_invitation_says_that_phones_cannot_come(client, server):
    (host,) = gather(client)
    url = f"{server.url}/join/{host.code}"
    invitation = client.get(f"{host.path.lower()}/invitation").json()
    assert invitation == {"code": host.code, "game": "snippets", "url": url, "reachable": False}
    image = client.get(f"{host.path}/qr.svg")
    assert (image.headers["content-type"], image.content) == ("image/svg+xml", qr_code(url))


@pytest.mark.parametrize(
    ("asked", "public", "lan", "expected"),
    [
        ("http://localhost:8000/", None, ["192.168.1.20"], "http://192.168.1.20:8000"),
        ("http://[::1]:8000/", None, ["192.168.1.20"], "http://192.168.1.20:8000"),
        ("http://0.0.0.0:8000/", None, ["192.168.1.20"], "http://192.168.1.20:8000"),
        ("http://10.0.0.4:8000/", None, ["192.168.1.20"], "http://10.0.0.4:8000"),
        (
            "http://localhost/",
            "https://example.org/play/",
            ["10.0.0.4"],
            "https://example.org/play",
        ),
    ],
)
def test_the_join_link_is_one_that_a_phone_can_open(asked, public, lan, expected):
    room = Room(1, "KWXPT", "snap", None, None, 0, ())
    invitation = Inviter(public, lambda: lan).invitation_to(room, URL(asked))
    assert (invitation.url, invitation.reachable) == (f"{expected}/join/KWXPT", True)

"""Commands on a room's WebSocket, on a real server."""

import json
from uuid import uuid4

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from snippets_service.settings import MAX_MESSAGE_BYTES, MAX_SOCKET_COMMAND_BYTES
from tests.rooms.clients import close_code, gather, next_view


def command(socket, kind, **fields):
    """The reply, and the last view that came before it."""
    message = {"id": uuid4().hex, "type": kind, **fields}
    socket.send(json.dumps(message))
    view = None
    while "reply_to" not in (received := next_view(socket)):
        view = received
    assert received.pop("reply_to") == message["id"]
    return received, view


@pytest.fixture
def writing(client):
    host, ada = gather(client, "Ada")
    host.do("start_round", snippet="cra")
    with ada.socket() as socket:
        next_view(socket)
        yield host, ada, socket


def test_the_view_that_shows_a_command_comes_before_its_reply(writing):
    host, ada, socket = writing
    reply, view = command(socket, "write", word="crab")
    assert (reply, view["you"]["words"]) == ({"status": 200}, ["crab"])
    assert ada.view()["you"]["words"] == ["crab"]
    with host.socket() as hosts:
        reply, view = command(hosts, "end_writing")
    assert (reply, view["scores"]["winners"]) == ({"status": 200}, ["Ada"])


def test_commands_sent_without_waiting_are_carried_out_in_order(writing):
    _, ada, socket = writing
    steps = [("write", "crab"), ("write", "cram"), ("erase", "crab"), ("write", "crab")]
    for number, (kind, word) in enumerate(steps):
        socket.send(json.dumps({"id": str(number), "type": kind, "word": word}))
    replies = [next_view(socket, until=lambda message: "reply_to" in message) for _ in steps]
    assert [reply["reply_to"] for reply in replies] == ["0", "1", "2", "3"]
    assert ada.view()["you"]["words"] == ["cram", "crab"]


def test_a_repeat_by_either_road_has_no_second_effect(writing):
    _, ada, socket = writing
    command(socket, "write", id="first", word="crab")
    ada.do("write", id="second", word="cram")
    for word in ("crab", "cram"):
        ada.do("erase", word=word)
    ada.do("write", id="first", word="crab")
    assert command(socket, "write", id="second", word="cram")[0] == {"status": 200}
    assert ada.view()["you"]["words"] == []


@pytest.mark.parametrize(
    "fields",
    [
        {"type": "finish_round"},
        {"type": "flip"},
        {"type": "dance"},
        {"type": "write"},
        {"type": "write", "word": 7},
        {"type": "write", "word": "x" * 65},
        {"type": "write", "word": "crab", "words": ["crab"]},
        {"type": "write", "words": []},
        {"type": "write", "word": "crab", "id": ""},
        {"type": "write", "word": "crab", "id": 7},
        {},
    ],
    ids=json.dumps,
)
def test_a_refusal_is_the_problem_that_http_gives_and_the_socket_lives_on(writing, fields):
    _, ada, socket = writing
    message = {"id": "bad"} | fields
    by_http = ada.http.post(f"{ada.path}/commands", json=message, headers=ada.auth)
    socket.send(json.dumps(message))
    expected = {"reply_to": message["id"], "status": by_http.status_code, "problem": by_http.json()}
    assert by_http.is_client_error
    assert next_view(socket) == expected
    assert command(socket, "write", word="crab")[1]["you"]["words"] == ["crab"]


def test_a_command_with_no_id_is_refused(writing):
    *_, socket = writing
    socket.send('{"type": "write", "word": "crab"}')
    reply = next_view(socket)
    assert (reply["reply_to"], reply["status"], reply["problem"]["field"]) == (None, 422, "id")


def test_a_watcher_cannot_command(client):
    with gather(client)[0].watcher().socket() as socket:
        assert command(socket, "start_round")[0]["problem"]["code"] == "not_your_move"


def test_having_seen_a_view_is_not_answered(writing):
    *_, socket = writing
    _, view = command(socket, "write", word="crab")
    for version in (view["version"], view["version"], "never", None):
        socket.send(json.dumps({"seen": version}))
    assert command(socket, "write", word="crab") == ({"status": 200}, None)


def test_a_full_pad_fits_in_one_command(writing):
    *_, socket = writing
    words = [f"{number:03}".ljust(64, "a") for number in range(200)]
    assert command(socket, "write", words=words)[1]["you"]["words"] == words


@pytest.mark.parametrize(
    "message",
    [
        {"note": "x" * MAX_MESSAGE_BYTES},
        {"id": "c", "type": "write", "word": "x" * MAX_SOCKET_COMMAND_BYTES},
    ],
    ids=["other", "command"],
)
def test_a_message_past_its_limit_closes_the_socket(writing, message):
    *_, socket = writing
    socket.send(json.dumps(message))
    assert close_code(socket) == 1009


def test_commands_on_a_socket_count_towards_the_rate_limit(serve):
    _, http = serve(SNIPPETS_RATE_LIMIT="8/hour")
    (host,) = gather(http)
    with host.socket() as socket:
        replies = [command(socket, "add_bot")[0] for _ in range(8)]
    assert [reply["status"] for reply in replies] == [200] * 6 + [429] * 2
    assert 3000 < replies[-1]["retry_after"] <= 3600


def test_a_large_reply_is_compressed(writing):
    host, ada, socket = writing
    command(socket, "write", words=["crab", "cram", "crag", "scrap", "crane", "crate"])
    assert host.send("end_writing").headers["content-encoding"] == "gzip"
    assert "content-encoding" not in ada.get("/invitation").headers


def test_sockets_are_compressed_only_if_the_host_asks(client, serve):
    _, compressing = serve(SNIPPETS_COMPRESS_SOCKETS="on")
    for http, expected in ((client, False), (compressing, True)):
        with gather(http)[0].socket() as socket:
            assert command(socket, "add_bot")[0] == {"status": 200}
            assert ("sec-websocket-extensions" in socket.response.headers) is expected


@pytest.mark.parametrize("path", ["/", "/v1/verdict", "/static/style.css", "/v1/rooms/ABCD/lives"])
def test_no_other_address_takes_a_socket(client, path):
    with pytest.raises(InvalidStatus, match="403"):
        connect(str(client.base_url.copy_with(scheme="ws", path=path)), proxy=None)

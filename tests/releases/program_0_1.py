"""A user's program, written against release 0.1 (commit daf5065). Never edit it to pass.

`use URL` plays against a server. `save URL FILE` leaves games in mid-play and notes their tokens,
and `resume URL FILE` plays those games to their ends.
"""

import json
import subprocess
import sys
import sysconfig
from itertools import count
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from snippets_validators import Advice, Category, Check, InvalidSnippetError, Reason, Referee

SNIPPETS = Path(sysconfig.get_path("scripts"), "snippets")
PADS = {"Ada": ["crab", "scarpbook", "crayon"], "Ben": ["crab", "craeful"]}
MODE, URL, *FILE = sys.argv[1:]
IDS = count()


def ask(path, body=None, token=None):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token or ''}"}
    request = Request(URL + path, body and json.dumps(body).encode(), headers)
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            text = reply.read().decode("utf-8-sig")
            return json.loads(text) if "json" in reply.headers["content-type"] else text
    except HTTPError as refusal:
        with refusal:
            return json.load(refusal)


def send(room, who, kind, **fields):
    command = {"id": f"{MODE}-{next(IDS)}", "type": kind, **fields}
    return ask(f"/v1/rooms/{room['code']}/commands", command, room[who])


def open_room(game, **settings):
    made = ask("/v1/rooms", {"game": game, "settings": settings})
    seats = {n: ask(f"/v1/rooms/{made['code']}/players", {"name": n})["token"] for n in PADS}
    return {"code": made["code"], "host": made["token"], **seats}


def write_pads(room):
    send(room, "host", "start_round", snippet="CRA")
    for name, words in PADS.items():
        for word in words:
            assert word in send(room, name, "write", word=word)["you"]["words"]


def open_snippets():
    rules = {"define_words": True}
    room = open_room("snippets", countdown_seconds=0, round_seconds=600, house_rules=rules)
    write_pads(room)
    return room


def snippets(*arguments, given=None):
    done = subprocess.run([SNIPPETS, *arguments], input=given, capture_output=True, text=True)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def use_python():
    with Referee.open(None, progress=False) as referee:
        slip = referee.judge("scarpbook", "CRA", web=False)
        place, miss = referee.judge_all(["Sacramento", "qqxzcra"], "CRA", web=True, wait=0)
        try:
            referee.judge("crab", "c")
            raise AssertionError("A snippet of one letter was taken.")
        except InvalidSnippetError:
            pass
    assert (slip.accepted, slip.sure, slip.intended) == (True, False, "scrapbook")
    assert (place.reason, Category.PLACE in place.categories) == (Reason.FOUND, True)
    assert (miss.advice, miss.checks["web"]) == (Advice.REJECT, Check.OFF)


def use_commands():
    status, verdicts = snippets("check", "--offline", "--json", "--snippet", "CRA", "crab", "carb")
    assert (status, [verdict["advice"] for verdict in verdicts]) == (1, ["accept", "reject"])
    table = "Ada,Ben\ncrab,crab\nscarpbook,craeful\ncrayon,\n"
    options = ("--snippet", "CRA", "--json", "--starts-with", "--reject", "crayon")
    status, [scores] = snippets("score", "-", *options, given=table)
    assert (status, scores["winners"]) == (0, ["Ada"])


def use_routes():
    assert ask("/v1/verdict?word=craeful&snippet=CRA")["reason"] == "intended_lacks_snippet"
    assert ask("/v1/verdicts", {"words": ["crab"], "web": False})["verdicts"][0]["word"] == "crab"
    pads = [{"player": name, "words": words} for name, words in PADS.items()]
    assert ask("/v1/scores", {"snippet": "CRA", "pads": pads})["winners"] == ["Ada"]
    assert ask("/v1/verdict?word=crab&snippet=c")["code"] == "invalid_snippet"


def use_a_room():
    room = open_snippets()
    refusal = send(room, "Ada", "write")
    assert (refusal["status"], refusal["code"], refusal["field"]) == (422, "missing_field", "word")
    with connect(f"ws{URL[4:]}/v1/rooms/{room['code']}/live", proxy=None) as socket:
        # Whatever this program sends, every message that it gets is a view.
        for message in ({"token": room["Ben"]}, {}, {"type": "ping"}):
            socket.send(json.dumps(message))
            assert json.loads(socket.recv(60))["you"]["words"] == PADS["Ben"]
        send(room, "host", "end_writing")
        while (view := json.loads(socket.recv(60)))["phase"] != "review":
            pass
    assert view["scores"]["winners"] == ["Ada"]
    assert send(room, "Ada", "finish_round")["code"] == "not_your_move"
    assert [p["cards"] for p in send(room, "host", "finish_round")["players"]] == [1, 0]


def save():
    subprocess.run([SNIPPETS, "corpora", "add", "-", "--name", "family"], input=b"quindlewump\n")
    review, writing, snap = open_snippets(), open_snippets(), open_room("snap")
    send(review, "host", "end_writing")
    send(review, "host", "rule", word="craeful", ruling="accept")
    send(review, "Ben", "ask_definition", word="crayon")
    send(writing, "host", "end_writing")
    send(writing, "host", "finish_round")
    write_pads(writing)
    send(snap, "host", "add_bot")
    send(snap, "host", "start_game")
    send(snap, "Ada", "flip")
    for room in (writing, snap):
        assert send(room, "host", "pause")["paused"]
    rooms = {"review": review, "writing": writing, "snap": snap}
    Path(FILE[0]).write_text(json.dumps(rooms, indent=2) + "\n")


def resume():
    review, writing, snap = json.loads(Path(FILE[0]).read_text()).values()
    assert ask("/v1/verdict?word=quindlewump")["advice"] == "accept"
    _, [added] = snippets("corpora", "list", "--json")
    assert added == [{"name": "family", "kind": "list", "words": 1}]

    view = send(review, "Ada", "define", word="crayon", text="wax")
    assert [(made["word"], made["ruling"]) for made in view["rulings"]] == [("craeful", "accept")]
    assert [(call["asked_by"], call["text"]) for call in view["definitions"]] == [("p2", "wax")]
    assert send(review, "host", "finish_round")["phase"] == "round_over"

    send(writing, "host", "resume")
    assert send(writing, "Ben", "write", word="scrap")["you"]["words"] == [*PADS["Ben"], "scrap"]
    assert send(writing, "host", "end_writing")["players"][0]["cards"] == 1
    recap = ask(f"/v1/rooms/{writing['code']}/recap", token=writing["Ben"])
    assert [round_["outcome"] for round_ in recap["rounds"]] == ["scored", "in_review"]
    assert '"scarpbook"' in ask(f"/v1/rooms/{writing['code']}/recap.csv", token=writing["Ben"])

    view = send(snap, "host", "resume")
    assert (view["paused"], view["flip"]) == (False, 1)


STEPS = {
    "use": [use_python, use_commands, use_routes, use_a_room],
    "save": [save],
    "resume": [resume],
}
for step in STEPS[MODE]:
    step()
print("All is as it was.")

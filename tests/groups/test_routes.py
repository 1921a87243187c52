"""A group through the real server."""

import json

import pytest

from snippets_service.games.protocol import MAX_NAME_LENGTH
from snippets_service.settings import MAX_BODY_BYTES, MAX_IMPORT_BYTES, MAX_RULINGS
from tests.groups.clubs import Club

BLUFF = "qxzcravvk"
GAME = {"version": 1, "players": ["Ada", "Ben"], "winners": ["Ada"]}
RULING = {"word": "yeet", "ruling": "accept"}
KEPT_GAME = {"id": "g", "at": 1, "players": [{"player": "Ada", "won": True}]}


@pytest.fixture
def club(client):
    return Club.found(client)


def fault(reply):
    return reply.status_code, reply.json()["code"], reply.json()["field"]


def test_every_route_of_a_group_needs_its_own_key(client, club):
    other = Club.found(client)
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method in methods if path.startswith("/v1/groups/{id}") else ():
            address = path.format(id=club.id, word="yeet", game="g", name="Ada")
            for headers in ({}, other.auth):
                reply = client.request(method, address, json={}, headers=headers)
                assert fault(reply) == (401, "unknown_token", None), (method, path)
    pads = {"snippet": "cra", "pads": [{"player": "Ada", "words": []}]}
    for route, body in (("/v1/scores", pads), ("/v1/verdicts", {"words": []})):
        assert client.post(route, json=body | {"group": club.id}).status_code == 401
        reply = client.post(route, json=body | {"group": ""}, headers=club.auth)
        assert fault(reply) == (404, "no_such_group", None)
    assert club.send("DELETE").status_code == 204
    assert fault(club.send("GET")) == (404, "no_such_group", None)


def test_a_wrong_method_is_told_of_all_the_right_ones(client, club):
    assert club.send("POST").headers["allow"] == "DELETE, GET, PATCH"
    assert club.send("GET", "/rulings/yeet").headers["allow"] == "DELETE, PUT"
    assert client.put("/v1/groups/import").headers["allow"] == "POST"


def test_a_game_takes_the_longest_name_that_a_room_does(club):
    names = ["A" * MAX_NAME_LENGTH]
    assert club.send("PUT", "/games/g", version=1, players=names).status_code == 204
    assert club.get()["regulars"] == names


def test_a_key_of_the_clients_own_making_can_be_sent_again(client, club):
    chosen = "k" * 32
    for unfit in ("k" * 31, "k" * 201, chosen + ".", chosen + "\n", "é" * 32):
        assert fault(club.send("POST", "/key", new_key=unfit)) == (422, "invalid_field", "new_key")
    for _ in range(2):
        assert club.send("POST", "/key", new_key=chosen).json() == {"id": club.id, "token": chosen}
    for reply in (club.send("GET"), club.send("POST", "/key", new_key="x" * 32)):
        assert fault(reply) == (401, "unknown_token", None)
    made = Club(client, club.id, chosen).send("POST", "/key").json()
    assert made["token"] != chosen
    assert Club(client, **made).get()["id"] == club.id
    assert club.send("POST", "/key", new_key=chosen).status_code == 401


def test_a_change_keeps_what_it_does_not_name(client):
    club = Club.found(client, settings={"round_seconds": 45}, deck="1. cra\n2. ing")
    club.send("PATCH", house_rules={"exclude": ["plurals"]})
    group = club.send("PATCH", name=" Friday  club ", house_rules={"define_words": True}).json()
    assert (group["name"], group["deck"]) == ("Friday club", ["CRA", "ING"])
    assert group["house_rules"] == group["settings"]["house_rules"]
    assert (group["house_rules"]["exclude"], group["settings"]["round_seconds"]) == (
        ["plurals"],
        45,
    )
    assert club.send("PATCH", deck=[]).json()["deck"] == []


@pytest.mark.parametrize(
    "word", ["AC/DC", "what?not", "100%ish", "a#b", "café", "/etc/", "o'clock"]
)
def test_any_word_can_stand_in_the_path(club, word):
    assert club.rule(word, "accept", note="Why").json()["word"] == word
    assert club.rule(word.upper(), "reject").json()["note"] == "Why"
    [verdict] = club.ask("/v1/verdicts", words=[word])["verdicts"]
    assert (verdict["ruling"], club.get()["ruling_count"]) == ("reject", 1)
    assert club.rule(word, "reject", note=" ").json()["note"] is None


def test_rulings_are_searched_and_paged(club):
    for word, ruling, note in (
        ("Café", "accept", ""),
        ("b", "reject", "a CAFE"),
        ("c", "reject", ""),
    ):
        club.rule(word, ruling, note=note)

    def found(query):
        page = club.get(f"/rulings?{query}")
        return page["total"], [made["word"] for made in page["rulings"]]

    assert found("search=cafe") == (2, ["b", "Café"])
    assert found("ruling=reject&limit=1&offset=1") == (2, ["b"])
    assert found("search=%25") == found("search=.") == (0, [])
    assert club.send("DELETE", "/rulings/B").status_code == 204
    assert found("") == (2, ["c", "Café"])


@pytest.mark.parametrize(
    ("method", "path", "body", "code", "field"),
    [
        ("PATCH", "", {"name": "\u200b"}, "invalid_field", "name"),
        ("PATCH", "", {"name": "New", "deck": ["CRA", "C4"]}, "invalid_snippet", "deck[1]"),
        ("PATCH", "", {"deck": 7}, "invalid_field", "deck"),
        ("PATCH", "", {"deck": ["CRA"] * 101}, "limit_exceeded", "deck"),
        ("PATCH", "", {"house_rules": {"exlude": []}}, "unknown_field", "house_rules.exlude"),
        ("PATCH", "", {"settings": {"cards_to_win": 0}}, "invalid_field", "settings.cards_to_win"),
        ("PUT", "/rulings/yeet", {"ruling": "maybe"}, "invalid_field", "ruling"),
        ("PUT", "/rulings/yeet", {"ruling": "accept", "note": "n" * 201}, "limit_exceeded", "note"),
        ("PUT", "/rulings/%20", {"ruling": "accept"}, "invalid_field", "word"),
        ("PUT", "/rulings/" + "a" * 65, {"ruling": "accept"}, "limit_exceeded", "word"),
        ("PUT", "/games/g", GAME | {"winners": ["Adda"]}, "invalid_field", "winners[0]"),
        ("PUT", "/games/g", GAME | {"players": ["Ada", "ADA"]}, "duplicate_player", "players"),
        (
            *("PUT", "/games/g", GAME | {"rounds": [{"snippet": "C"}]}),
            *("invalid_snippet", "rounds[0].snippet"),
        ),
        ("PUT", "/merges/Nobody", {"into": "Ada"}, "invalid_field", "name"),
    ],
)
def test_bad_input_names_its_field_and_changes_nothing(club, method, path, body, code, field):
    before = club.get("/export")
    assert fault(club.send(method, path, **body)) == (422, code, field)
    assert club.get("/export") == before


def test_verdicts_follow_the_group_that_asks_and_no_other(client, club):
    words = [BLUFF, "scrapbook", "scarpbook", "zebra", "crabs", "crayon"]
    plain = {"snippet": "CRA", "words": words}
    before = client.post("/v1/verdicts", json=plain).json()["verdicts"]
    club.send("PATCH", house_rules={"exclude": ["plurals"]})
    for word, ruling in ((BLUFF, "accept"), ("scrapbook", "reject"), ("zebra", "accept")):
        club.rule(word, ruling, note="Ours")

    verdicts = club.ask("/v1/verdicts", **plain)["verdicts"]
    assert [(each["advice"], each["ruling"]) for each in verdicts] == [
        ("accept", "accept"),
        *[("reject", "reject")] * 2,
        *[("reject", None)] * 2,
        ("accept", None),
    ]
    assert (verdicts[0]["overruled"], verdicts[0]["ruling_note"]) == (before[0], "Ours")
    query = {"word": BLUFF, "snippet": "CRA", "group": club.id}
    assert client.get("/v1/verdict", params=query, headers=club.auth).json() == verdicts[0]
    assert club.ask("/v1/verdicts", **plain, house_rules={})["verdicts"][4]["advice"] == "accept"

    assert client.post("/v1/verdicts", json=plain, headers=club.auth).json()["verdicts"] == before
    unruled = {"ruling": None, "ruling_note": None, "overruled": None}
    others = Club.found(client).ask("/v1/verdicts", **plain)["verdicts"]
    assert others == [verdict | unruled for verdict in before]


def test_scores_show_standing_rulings_beside_the_referees_verdicts(client):
    club = Club.found(client, house_rules={"exclude": ["plurals"]})
    for word in (BLUFF, "cravvq", "zebra"):
        club.rule(word, "accept")
    for word in ("crab", "crayon"):
        club.rule(word, "reject")
    ada = [BLUFF, "cravvq", "zebra", "crab", "crayon", "crates"]
    pads = [{"player": "Ada", "words": ada}, {"player": "Ben", "words": ["CRAVVQ"]}]

    def scored(**fields):
        words = club.ask("/v1/scores", snippet="CRA", pads=pads, **fields)["players"][0]["words"]
        return [(word["status"], word["ruling"], word["verdict"]["advice"]) for word in words]

    first = scored(rulings={"crayon": "accept"})
    assert first[1][:2] == ("matched", "accept")
    assert first[:1] + first[2:] == [
        ("remaining", "accept", "reject"),
        ("invalid", None, "reject"),
        ("invalid", "reject", "accept"),
        ("remaining", "accept", "accept"),
        ("invalid", None, "reject"),
    ]
    assert scored(house_rules={})[-1] == ("remaining", None, "accept")


def test_a_banned_spelling_is_crossed_out_beside_one_that_counts(club):
    club.rule("cafe", "reject")
    pads = [{"player": "Ada", "words": ["cafe", "café"]}]
    [ada] = club.ask("/v1/scores", snippet="CAF", pads=pads)["players"]
    assert [word["status"] for word in ada["words"]] == ["invalid", "remaining"]


def test_an_export_larger_than_any_other_body_is_imported(client):
    rulings = [{"word": f"w{n}", "ruling": "accept", "note": "n" * 50} for n in range(10_000)]
    games = [KEPT_GAME | {"id": f"g{n}", "at": n} for n in range(1000)]
    export = {"format": 1, "name": "Large", "rulings": rulings, "games": games}
    file = Club(client, **client.post("/v1/groups/import", json=export).json()).send(
        "GET", "/export"
    )
    assert len(file.content) > MAX_BODY_BYTES
    reply = client.post("/v1/groups/import", content=file.content)
    assert (reply.status_code, reply.headers["cache-control"]) == (201, "no-store")
    copy = Club(client, **reply.json())
    group = copy.get()
    assert (group["ruling_count"], len(group["rulings"])) == (10_000, 1000)
    assert (group["standings"][0]["wins"], len(group["games"])) == (1000, 100)
    assert [game["id"] for game in copy.get("/games?offset=998")["games"]] == ["g1", "g0"]


@pytest.mark.parametrize(
    ("members", "code", "field"),
    [
        ({"format": 2, "novelty": 1}, "invalid_field", "format"),
        ({"format": "1"}, "invalid_field", "format"),
        ({"rulngs": []}, "invalid_field", None),
        ({"name": " "}, "invalid_field", "name"),
        ({"rulings": {}}, "invalid_field", "rulings"),
        ({"rulings": [RULING, {"word": "crub"}]}, "missing_field", "rulings[1].ruling"),
        ({"rulings": [RULING, RULING | {"word": "YEET"}]}, "invalid_field", "rulings[1]"),
        ({"rulings": [RULING | {"word": ""}]}, "invalid_field", "rulings[0].word"),
        ({"rulings": [RULING] * (MAX_RULINGS + 1)}, "limit_exceeded", "rulings"),
        ({"games": [KEPT_GAME, KEPT_GAME]}, "invalid_field", "games[1]"),
        ({"games": [KEPT_GAME | {"pairs": [[0, 1, 1]]}]}, "invalid_field", "games[0].pairs"),
        ({"games": [KEPT_GAME | {"at": 1e300}]}, "invalid_field", "games[0].at"),
        (
            {"merges": [{"name": a, "into": b} for a, b in ("AB", "BA")]},
            "invalid_field",
            "merges[1]",
        ),
        ({"deck": ["?"]}, "invalid_snippet", "deck[0]"),
    ],
)
def test_an_import_is_refused_at_its_fault(client, members, code, field):
    export = {"format": 1, "name": "Club", "rulings": [RULING]} | members
    assert fault(client.post("/v1/groups/import", json=export)) == (422, code, field)


def test_what_is_no_export_at_all_is_refused(client):
    whole = json.dumps({"format": 1, "name": "Club", "rulings": [RULING]}).encode()
    deep = b'{"format": 1, "games": ' + b"[" * 100_000
    for body in (b"", whole[:-9], deep, b"[]", whole.replace(b"yeet", b"\xff")):
        assert client.post("/v1/groups/import", content=body).status_code == 422
    assert client.post("/v1/groups/import", content=bytes(MAX_IMPORT_BYTES + 1)).status_code == 413

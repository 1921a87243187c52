"""Snippets on a real server."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests import worked_example
from tests.rooms.clients import client_for
from tests.rooms.snippets_party import SnippetsParty, cards_of, score_of
from tests.servers import running_server
from tests.web.fakes import Fake, hits


@pytest.fixture
def http(client):
    return client


def test_a_whole_game_with_a_vote_an_override_a_recap_and_a_rematch(http):
    party = SnippetsParty(http, *worked_example.PADS)
    view = party.reveal(**worked_example.PADS)
    assert worked_example.totals(view["scores"]) == [7, 8, 9]
    for name in party.ids:
        view = party.do(name, "vote", word="cray-cray", ruling="reject")
    assert view["scores"]["winners"] == ["Rose"]
    assert party.send("host", "finish_round", winners=[party.ids["Sebastian"]]).status_code == 409
    view = party.do("host", "finish_round", winners=[party.ids["Rose"]])
    assert (view["phase"], cards_of(view)) == ("round_over", [0, 1, 0])
    assert view["missed"]["words"]

    party.reveal(Eugene=["spacecraft", "=cra()"], Rose=["crab"])
    party.do("host", "rule", word="spacecraft", ruling="reject")
    party.do("host", "finish_round")
    first = party.do("host", "start_round", difficulty="medium")["card"]["snippet"]
    party.do("Rose", "write", word=first)
    party.do("host", "end_writing")
    view = party.do("host", "finish_round")
    assert (view["phase"], view["winners"]) == ("finished", [party.ids["Rose"]])

    recap = party.get("Rose", "/recap").json()
    assert [round_["winners"] for round_ in recap["rounds"]] == [["Rose"]] * 3
    assert [made["by"] for round_ in recap["rounds"] for made in round_["rulings"]] == [
        *("vote", "host")
    ]
    sheet = io.StringIO(party.get("Rose", "/recap.csv").content.decode("utf-8-sig"))
    assert {"'=cra()", "democracía"} <= {row["word"] for row in csv.DictReader(sheet)}

    view = party.do("host", "rematch")
    assert (view["phase"], cards_of(view)) == ("lobby", [0, 0, 0])
    assert party.do("host", "start_round", difficulty="medium")["card"]["snippet"] != first


def test_the_worked_example_from_paper_pads(http):
    party = SnippetsParty(http)
    for name in worked_example.PADS:
        party.do("host", "add_paper_player", name=name)
    for player in party.reveal()["players"]:
        words = worked_example.PADS[player["name"]]
        view = party.do("host", "enter_pad", player_id=player["id"], words=words)
    assert worked_example.totals(view["scores"]) == [7, 8, 9]


def test_raw_replies_hold_no_rivals_pad_token_or_seed(http):
    party = SnippetsParty(http, "Ann", "Ben")
    party.start(Ann=["spacecraft"])
    assert party.view("Ann")["you"]["words"] == ["spacecraft"]
    for who in ("host", "tv", "Ben"):
        raw = "".join(party.get(who, suffix).text for suffix in ("", "/recap", "/recap.csv"))
        for secret in ("spacecraft", "seed", "drawn", *party.tokens.values()):
            assert secret not in raw


def test_a_retried_request_has_one_effect(http):
    party = SnippetsParty(http, "Ann")
    party.start()
    party.do("Ann", "write", id="first", word="crab")
    party.do("Ann", "erase", word="crab")
    assert party.do("Ann", "write", id="first", word="crab")["you"]["words"] == []
    for _ in range(2):
        view = party.do("host", "award_card", id="tap", winners=[party.ids["Ann"]])
    assert cards_of(view) == [1]


def test_the_clock_ends_writing_by_itself_and_racing_taps_award_one_card(http):
    party = SnippetsParty(http, "Ann", "Ben")
    party.start(Ann=["crab"])
    party.do("host", "end_writing", grace=True)
    party.view_when(lambda view: view["phase"] == "review")
    with ThreadPoolExecutor(4) as taps:
        replies = taps.map(lambda _: party.send("host", "finish_round").status_code, range(4))
        assert sorted(replies) == [200, 409, 409, 409]
    assert cards_of(party.view()) == [1, 0]


def test_a_late_joiner_a_leaving_voter_and_a_leaving_host_stall_nothing(http):
    party = SnippetsParty(http, "Ann", "Ben")
    party.start(Ann=["crab"])
    party.join("Cy")
    assert party.send("Cy", "write", word="scrap").status_code == 403
    party.do("host", "leave")
    party.do("Ann", "end_writing")
    for name in ("Ann", "Cy"):
        party.do(name, "vote", word="crab", ruling="reject")
    view = party.do("Ben", "leave")
    assert (view["votes"], score_of(view, "crab")["status"]) == ([], "invalid")
    party.do("Ann", "finish_round")
    party.do("Ann", "start_round")
    assert party.do("Cy", "write", word="scrap")["you"]["words"] == ["scrap"]


@pytest.mark.parametrize(
    ("who", "kind", "fields", "status"),
    [
        ("Ann", "end_writing", {}, 403),
        ("host", "write", {"word": "crab"}, 403),
        ("tv", "write", {"word": "crab"}, 403),
        ("Ann", "vote", {"word": "crab", "ruling": "reject"}, 409),
        ("host", "start_round", {}, 409),
        ("Ann", "write", {"word": "a" * 65}, 422),
        ("Ann", "write", {"word": " "}, 422),
        ("Ann", "write", {}, 422),
        ("host", "enter_pad", {"player_id": "p1", "words": ["crab"] * 201}, 422),
        ("host", "change_settings", {"settings": {"round_seconds": 9}}, 422),
        ("host", "change_settings", {"settings": {"house_rules": {"exclude": ["verbs"]}}}, 422),
    ],
)
def test_a_bad_command_gets_a_problem_document_and_changes_nothing(http, who, kind, fields, status):
    party = SnippetsParty(http, "Ann")
    party.start(Ann=["crab"])
    before = party.view("Ann")
    reply = party.send(who, kind, **fields)
    assert (reply.status_code, reply.headers["content-type"]) == (
        status,
        "application/problem+json",
    )
    after = party.view("Ann")
    for field in ("version", "phase", "settings", "you"):
        assert after[field] == before[field]


def test_sixteen_players_behind_one_address_are_not_rate_limited(http):
    names = [f"Player {number}" for number in range(16)]
    words = worked_example.PADS["Eugene"]
    view = SnippetsParty(http, *names).reveal(**dict.fromkeys(names, words))
    assert [pad["crossed_out"] for pad in view["scores"]["players"]] == [len(words)] * 16


def test_a_server_killed_mid_round_has_every_acknowledged_word(tmp_path):
    with running_server(SNIPPETS_DATA_DIR=str(tmp_path)) as server, client_for(server) as http:
        party = SnippetsParty(http, *worked_example.PADS)
        party.start(**worked_example.PADS)
        server.process.kill()
    with (
        running_server(SNIPPETS_DATA_DIR=str(tmp_path)) as server,
        client_for(server) as party.http,
    ):
        assert party.view("Rose")["you"]["words"] == worked_example.PADS["Rose"]
        assert worked_example.totals(party.do("host", "end_writing")["scores"]) == [7, 8, 9]


def test_the_reveal_does_not_wait_for_the_web_and_a_late_answer_updates_a_suggestion():
    search = Fake()
    search.answer = {"results": hits(*["Our vexicrandle is new."] * 4), "unresponsive_engines": []}
    search.running.clear()
    providers = {f"SNIPPETS_{site}_URL": "" for site in ("WIKTIONARY", "WIKIPEDIA", "WIKIDATA")}
    providers["SNIPPETS_SEARXNG_URL"] = search.url
    try:
        with running_server(SNIPPETS_WEB="on", **providers) as server, client_for(server) as http:
            party = SnippetsParty(http, "Ann")
            party.start(Ann=["crab", "vexicrandle"])
            assert search.requests == []
            view = party.do("host", "end_writing")
            assert (view["searching"], score_of(view, "vexicrandle")["status"]) == (True, "invalid")
            search.running.set()
            view = party.view_when(lambda view: not view["searching"])
            assert score_of(view, "vexicrandle")["status"] == "remaining"
    finally:
        search.stop()

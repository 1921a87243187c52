"""The front-end in examples/, served from another origin than the referee's."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.lookup_page import spills_sideways
from tests.front_ends.guide import serving_files
from tests.front_ends.mishaps import Restartable, keep_web_pending, lose_next_reply
from tests.rooms.clients import gather

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def origin():
    with serving_files() as url:
        yield url


@pytest.fixture
def visit(new_screen, origin, site):
    def open_page(server_url=site, **options):
        page = new_screen(PHONE, **options)
        page.goto(f"{origin}/?server={server_url}")
        return page

    return open_page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def look_up(page, word, snippet=""):
    page.get_by_label("Word to look up").fill(word)
    page.get_by_role("textbox", name="Snippet").fill(snippet)
    press(page, "Look up")
    return page.locator("#verdict")


def enter(page, name, code=""):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Room code").fill(code)
    press(page, "Enter")
    return page


def code_on(page):
    expect(page.locator("#room-code")).to_be_visible()
    return page.locator("#room-code").inner_text()


def write(page, *words):
    for word in words:
        page.get_by_label("Your word").fill(word)
        press(page, "Write")
        expect(page.locator("#pad li").last).to_have_text(word)


def test_a_word_is_looked_up(visit, watch):
    page = visit()
    expect(look_up(page, "scarpbook", "CRA")).to_contain_text("“scarpbook” probably counts")
    expect(page.locator("#verdict")).to_contain_text("scrapbook")
    expect(look_up(page, MARKUP)).to_contain_text(f"“{MARKUP}” does not count")
    expect(page.locator("img")).to_have_count(0)
    watch.allow_failed_requests()
    expect(look_up(page, "crab", "C")).to_contain_text("A snippet is 2 to 8 letters")


def test_a_pending_verdict_is_shown_until_it_settles(visit):
    page = visit()
    keep_web_pending(page, times=3)
    verdict = look_up(page, "crazzle")
    expect(verdict).to_contain_text("Searching the web…")
    expect(verdict).not_to_contain_text("Searching the web…")
    expect(verdict).to_contain_text("“crazzle”")


def test_two_phones_play_a_round(visit, site, accessibility_faults):
    ada, ben = enter(visit(), "Ada"), visit(color_scheme="dark")
    asked = []
    ben.on("request", lambda request: request.url.startswith(site) and asked.append(request))
    enter(ben, MARKUP, code_on(ada).lower())
    expect(ada.locator("#players li")).to_have_text(["Ada: 0 won", f"{MARKUP}: 0 won"])

    press(ada, "Start a round")
    expect(ben.get_by_label("Your word")).to_be_visible()
    expect(ben.get_by_role("timer")).to_contain_text(" s")
    expect(ben.locator("#next")).to_be_hidden()
    # The card is drawn at random, so the table's rulings decide which words count.
    snippet = ben.locator("#snippet").inner_text().lower()
    shared, own = f"zq{snippet}qx", f"xq{snippet}qzqx"
    write(ada, shared, MARKUP)
    write(ben, shared, own)
    expect(ada.locator("#room")).not_to_contain_text(own)
    assert accessibility_faults(ben) == []

    press(ada, "Reveal the pads")
    expect(ben.locator("#scores s")).to_have_text([shared, MARKUP, shared, own])
    press(ada, f"Accept {own}")
    expect(ben.locator("#scores strong")).to_have_text([own])
    expect(ada.locator("#news")).to_have_text(f"In the lead: {MARKUP}.")
    assert accessibility_faults(ada) == []
    assert not spills_sideways(ada)

    press(ada, "Award the card")
    for page in (ada, ben):
        expect(page.locator("#news")).to_have_text(f"The card goes to {MARKUP}.")
        expect(page.locator("#players li")).to_have_text(["Ada: 0 won", f"{MARKUP}: 1 won"])
        expect(page.locator("img")).to_have_count(0)
    # So it loaded none of the server's files, and its views came by the socket.
    assert {request.method for request in asked} == {"POST"}


def test_the_first_question_is_shown_until_the_host_settles_it(visit, client):
    host, ada = gather(client, "Ada")
    ben = enter(visit(), "Ben", host.code)
    code_on(ben)
    host.do("start_round", snippet="cra")
    write(ben, "cray-cray")
    ada.do("write", word="crab")
    host.do("end_writing")
    expect(ben.locator("#question h3")).to_have_text("Does “cray-cray” count?")
    expect(ben.locator("#question button")).to_have_count(0)
    host.do("hand_over_host", player_id=host.view()["players"][1]["id"])
    press(ben, "No")
    expect(ben.locator("#question")).to_be_empty()
    expect(ben.locator("#news")).to_have_text("In the lead: Ada.")


def test_a_word_whose_reply_is_lost_is_sent_again_under_its_id(visit, client, watch):
    watch.allow_failed_requests()
    host, _ = gather(client, "Ada")
    ben = enter(visit(), "Ben", host.code)
    code_on(ben)
    host.do("start_round", snippet="cra")
    sent = lose_next_reply(ben)
    with ben.expect_response("**/commands"):
        write(ben, "crab")
    assert sent == [sent[0], sent[0]]
    expect(ben.locator("#room-problem")).to_be_empty()


def test_a_seat_outlasts_a_reload_and_a_restart(visit, watch, tmp_path):
    watch.allow_failed_requests()
    with closing(Restartable(tmp_path)) as server:
        ada = enter(visit(server.url), "Ada")
        code = code_on(ada)
        ada.reload()
        assert code_on(ada) == code
        with server.down():
            expect(ada.get_by_text("Reconnecting…")).to_be_visible()
            expect(look_up(ada, "crab")).to_contain_text("does not answer")
        ben = enter(visit(server.url), "Ben", code)
        expect(ada.locator("#players li")).to_have_count(2)
        expect(ada.get_by_text("Reconnecting…")).to_be_hidden()
        press(ben, "Leave")
        expect(ben.get_by_label("Your name")).to_be_visible()
        expect(ada.locator("#players li")).to_have_count(1)


def test_a_player_is_told_why_they_cannot_play(visit, client, watch):
    watch.allow_failed_requests()
    host, _ = gather(client, "Ada", game="snap")
    page = enter(visit(), "ada", host.code)
    expect(page.get_by_role("alert")).to_contain_text("already called")
    expect(enter(page, "Ben", host.code).locator("#news")).to_contain_text("cannot show")
    host.do("remove_player", player_id=host.view()["players"][1]["id"])
    expect(page.get_by_role("alert")).to_have_text("Your seat in that room is gone.")
    expect(page.get_by_label("Your name")).to_be_visible()

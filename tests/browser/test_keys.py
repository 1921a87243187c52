"""A server that its operator has closed with API keys."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.lookup_page import ask, look_up, snippet_box, stamp
from tests.browser.room_page import give_name, heading, press, totals_are

KEY = "open-sesame"
CLOSED_ROUTES = re.compile(r"/v1/(verdicts?|scores|rooms)(\?|$)")
REFUSAL = {"status": 401, "code": "invalid_key", "detail": "Send a key in X-API-Key."}


def close_server_to(page):
    def guard(route):
        if route.request.headers.get("x-api-key") == KEY:
            route.continue_()
        else:
            route.fulfill(status=401, json=REFUSAL)

    page.route(CLOSED_ROUTES, guard)
    return page


@pytest.fixture
def page(phone, watch):
    watch.allow_failed_requests()
    return close_server_to(phone)


def question(page):
    return page.get_by_role("dialog", name="This referee needs a key")


def give_key(page, key):
    question(page).get_by_label("Key").fill(key)
    press(question(page), "Unlock")


def test_the_key_is_asked_for_once_and_remembered(page, look):
    page.goto("/lookup")
    # A verdict that is slow to come is asked for twice, and both requests are refused.
    with page.expect_response("**/v1/verdict?*web=false"):
        ask(page, "crab", "CRA")
    expect(question(page)).to_have_count(1)
    expect(question(page).get_by_label("Key")).to_be_focused()
    look("key", page)
    give_key(page, f" {KEY} ")
    expect(stamp(page)).to_have_text("Counts")

    page.goto("/score")
    page.get_by_label("Add a player").fill("Ada")
    press(page, "Add")
    snippet_box(page).fill("cra")
    page.get_by_label("Ada’s pad").fill("crab")
    press(page, "Score the round")
    totals_are(page, [9])


def test_a_wrong_key_is_asked_for_again(page):
    page.goto("/lookup?word=crab")
    give_key(page, "guess")
    expect(question(page).get_by_role("alert")).to_have_text("That key didn’t work.")
    give_key(page, "ключ")
    expect(question(page).locator("input:invalid")).to_be_visible()
    give_key(page, KEY)
    expect(stamp(page)).to_have_text("Counts")
    look_up(page, "scrap")


def test_with_no_key_the_page_says_why_and_can_ask_again(page):
    page.goto("/lookup?word=crab")
    press(question(page), "Close")
    expect(page.locator(".problem")).to_contain_text("needs a key")
    expect(question(page)).to_be_hidden()
    press(page, "Try again")
    give_key(page, KEY)
    expect(stamp(page)).to_have_text("Counts")


def test_the_question_comes_over_the_timers_own_sheet(page):
    page.goto("/timer")
    page.get_by_label("Does it count?").fill("crab")
    press(page, "Look up")
    give_key(page, KEY)
    expect(stamp(page)).to_be_visible()


def test_only_whoever_makes_the_room_needs_the_key(page, new_screen):
    keyed = []
    page.on("request", lambda sent: "x-api-key" in sent.headers and keyed.append(sent.url))
    page.goto("/")
    press(page, "Start a game")
    give_key(page, KEY)
    give_name(page, "Ada")
    expect(heading(page, "Players (1)")).to_be_visible()

    guest = close_server_to(new_screen(PHONE))
    guest.goto(page.url)
    give_name(guest, "Bo")
    expect(heading(page, "Players (2)")).to_be_visible()
    assert [url.rpartition("/v1/")[2] for url in keyed] == ["rooms"]


def test_a_real_closed_server_takes_the_key_from_the_page(serve, new_screen, watch):
    watch.allow_failed_requests()
    server, _ = serve(SNIPPETS_API_KEYS=KEY * 2)
    page = new_screen(PHONE, base_url=server.url)
    page.goto("/lookup?word=crab")
    give_key(page, KEY * 2)
    expect(stamp(page)).to_have_text("Counts")

"""The look-up page keeps the evening's words, and each has a link."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, TV, on_home_network
from tests.browser.lookup_page import look_up, open_link, snippet_box, stamp, word_box, words_so_far


def test_words_and_snippet_are_kept_between_visits(phone):
    phone.goto("/lookup")
    look_up(phone, "crab", "cra")
    look_up(phone, "racecar")
    look_up(phone, "crab")
    phone.goto("/lookup")
    expect(words_so_far(phone)).to_have_text(["racecar", "crab"])
    expect(snippet_box(phone)).to_have_value("CRA")


def test_tapping_an_earlier_word_brings_its_verdict_into_view(phone):
    open_link(phone, "crab")
    look_up(phone, "racecar")
    phone.get_by_role("link", name="crab Counts").tap()
    expect(stamp(phone)).to_have_text("Counts")
    expect(stamp(phone)).to_be_in_viewport()


def test_words_and_snippet_are_gone_by_morning(phone):
    phone.clock.set_fixed_time("2030-01-01T20:00:00")
    open_link(phone, "crab")
    phone.clock.set_fixed_time("2030-01-02T01:00:00")
    phone.goto("/lookup")
    expect(words_so_far(phone)).to_have_text(["crab"])

    phone.clock.set_fixed_time("2030-01-02T08:00:00")
    phone.reload()
    expect(words_so_far(phone)).to_have_count(0)
    expect(snippet_box(phone)).to_have_value("")


def test_the_words_can_be_cleared(phone):
    open_link(phone, "crab")
    phone.get_by_role("button", name="Clear").tap()
    expect(words_so_far(phone)).to_have_count(0)
    phone.goto("/lookup")
    expect(words_so_far(phone)).to_have_count(0)


def test_two_tabs_keep_one_list(phone):
    open_link(phone, "crab")
    open_link(phone.context.new_page(), "scrap")
    expect(words_so_far(phone)).to_have_text(["scrap", "crab"])


def test_back_returns_through_the_look_ups(phone):
    phone.goto("/lookup")
    look_up(phone, "crab", "CRA")
    look_up(phone, "pirate", "PET")
    phone.go_back()
    expect(stamp(phone)).to_have_text("Counts")
    expect(word_box(phone)).to_have_value("crab")
    expect(snippet_box(phone)).to_have_value("CRA")
    phone.go_back()
    expect(phone.get_by_role("heading", name="Settle the argument")).to_be_visible()


def test_a_link_without_a_snippet_ignores_the_remembered_one(phone):
    open_link(phone, "crab")
    phone.goto("/lookup?word=zen")
    expect(stamp(phone)).to_have_text("Counts")


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked'); }})",
        "Storage.prototype.setItem = () => { throw new Error('Full'); }",
        "localStorage['snippets.lookups'] = localStorage['snippets.snippet'] = '{not json'",
        "localStorage['snippets.lookups'] = localStorage['snippets.snippet'] = 'null'",
        "localStorage['snippets.lookups'] = JSON.stringify({version: 1, value: [null, {}]})",
        """localStorage['snippets.lookups'] = JSON.stringify({version: 2, value: [
            {word: 'x', snippet: '', advice: 'accept', certainty: 'sure', at: Date.now()}]})""",
    ],
    ids=["blocked", "full", "not JSON", "null", "wrong shape", "another version"],
)
def test_the_page_works_whatever_is_wrong_with_storage(phone, sabotage):
    phone.add_init_script(sabotage)
    phone.goto("/lookup")
    look_up(phone, "crab", "CRA")
    look_up(phone, "scrap")
    expect(words_so_far(phone)).to_have_text(["scrap", "crab"])


def test_sharing_copies_the_link(new_screen, site):
    page = new_screen(TV, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    open_link(page, "cray-cray")
    page.get_by_role("button", name="Share", exact=True).click()
    expect(page.locator("#toast")).to_have_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{site}/lookup?snippet=CRA&word=cray-cray"


def test_a_link_can_be_shared_over_plain_http(new_screen, site, accessibility_faults):
    sender, friend = new_screen(PHONE, base_url=on_home_network(site)), new_screen(PHONE)
    sender.goto("/lookup")
    assert sender.evaluate("!isSecureContext && !navigator.clipboard && !navigator.share")
    look_up(sender, "AT&T", "at")
    sender.get_by_role("button", name="Share AT&T").tap()

    dialog = sender.get_by_role("dialog", name="Link copied")
    friend.goto(dialog.get_by_role("textbox").input_value())
    expect(friend.get_by_role("img", name="AT&T").locator("mark")).to_have_text("AT")
    assert accessibility_faults(sender) == []
    dialog.get_by_role("button", name="Done").tap()
    expect(dialog).to_have_count(0)

"""Snap can be read at a glance, on any screen."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, TV
from tests.browser.snap_page import (
    Players,
    latest_call,
    sees_card,
    show_table,
    sit_down,
    snap_button,
)
from tests.rooms.snap_party import SnapParty

AWKWARD_NAMES = ("W" * 40, "<b>Bob</b>", "Zoë", "مريم", "Eve", "Fay", "Gus")
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 640, "height": 360}}
COUNT_FLIGHTS = """() => {
    window.flights = 0;
    const count = ([{addedNodes}]) => (flights += addedNodes.length);
    new MutationObserver(count).observe(document.body, {childList: true});
}"""


@pytest.fixture
def party(client, keep_present):
    party = SnapParty(client)
    keep_present(party.host)
    return party


def boxes(locator):
    return [each.bounding_box() for each in locator.all()]


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in [("x", "width"), ("y", "height")]
    )


def on_screen(box, page):
    screen = page.viewport_size
    return (
        0 <= box["x"] <= screen["width"] - box["width"]
        and 0 <= box["y"] <= screen["height"] - box["height"]
    )


def test_eight_piles_and_the_button_fit_every_screen(party, new_screen, look, keep_present):
    keep_present(*party.join(*AWKWARD_NAMES))
    phone = sit_down(new_screen(PHONE), party, "Hal")
    tv = show_table(new_screen(TV), party)
    party.host.do("start_game")
    for _ in AWKWARD_NAMES:
        party.flip()
    phone.get_by_role("button", name="Flip").tap()

    for page, device, least_width in [
        (tv, TV, 200),
        (phone, PHONE, 64),
        (phone, PHONE_ON_ITS_SIDE, 52),
        (phone, TV, 200),
    ]:
        page.set_viewport_size(device["viewport"])
        sees_card(page, 8)
        cards = boxes(page.locator(".snap-card"))
        assert len(cards) == 8
        assert all(on_screen(card, page) and card["width"] >= least_width for card in cards)
        assert not any(overlap(*pair) for pair in combinations(cards, 2))
        expect(page.get_by_role("region", name="The piles")).to_contain_text("<b>Bob</b>")
        if page is phone:
            button = snap_button(page).bounding_box()
            assert on_screen(button, page)
            assert min(button["width"], button["height"]) >= 72
        look("snap-player" if page is phone else "snap-table", page)


def test_the_screens_of_a_game(party, new_screen, look, keep_present):
    ann = sit_down(new_screen(PHONE), party, "Ann")
    keep_present(*party.join("Bob", "Cat"))
    tv = show_table(new_screen(TV), party)
    players = Players(party, [ann, None, None])
    expect(ann.get_by_role("heading", name="Players (3)")).to_be_visible()
    look("snap-lobby", ann, tv)
    party.host.do("start_game")
    sees_card(ann, 0)
    look("snap-dealt", ann, tv)

    players.flip()
    players.snap(ann)
    for page in (ann, tv):
        expect(latest_call(page)).to_contain_text("False call!")
    look("snap-false", ann, tv)
    players.flip_until(match=True)
    players.snap(ann)
    expect(latest_call(tv)).to_contain_text("Ann wins")
    expect(latest_call(ann)).not_to_contain_text("False call!")
    look("snap-won", ann, tv)

    party.host.do("pause")
    expect(snap_button(ann)).to_be_disabled()
    look("snap-paused", ann, tv)
    party.host.do("end_game")
    for page in (ann, tv):
        expect(page.locator(".podium")).to_be_visible()
    look("snap-finale", ann, tv)


def test_cards_fly_unless_motion_is_reduced(party, new_screen, keep_present):
    ann, bob, _ = keep_present(*party.join("Ann", "Bob", "Cat"))
    lively = show_table(new_screen(TV, reduced_motion="no-preference"), party)
    calm = show_table(new_screen(TV), party)
    party.host.do("start_game")
    ann.do("flip")
    for page in (lively, calm):
        sees_card(page, 1)
        page.evaluate(COUNT_FLIGHTS)
    bob.do("snap", flip=1, reaction_ms=400)
    for page in (lively, calm):
        expect(latest_call(page)).to_contain_text("False call!")
    assert (lively.evaluate("flights"), calm.evaluate("flights")) == (1, 0)
    assert calm.evaluate("document.getAnimations().length") == 0
    expect(lively.locator(".snap-flying")).to_have_count(0)

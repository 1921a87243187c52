"""Snap as a player sees and presses it."""

from playwright.sync_api import expect

from tests.browser.room_page import give_name
from tests.rooms.snap_party import is_match

# The page takes a quicker press to be meant for the card before.
REACTION_MS = 200


def _address(party):
    return str(party.host.http.base_url.join(f"/room?code={party.host.code}"))


def sit_down(page, party, name):
    page.goto(_address(party))
    give_name(page, name)
    expect(page.get_by_role("heading", name="Playing Snap")).to_be_visible()
    return page


def show_table(page, party):
    page.goto(f"{_address(party)}&table")
    expect(page.get_by_role("heading", name="Playing Snap")).to_be_visible()
    return page


def sees_card(page, flip):
    expect(page.locator(".snap")).to_have_attribute("data-flip", str(flip))


def flip_button(page):
    return page.get_by_role("button", name="Flip")


def snap_button(page):
    return page.get_by_role("button", name="Snap!")


def latest_call(page):
    return page.get_by_role("region", name="The latest call")


def faces(page):
    cards = page.get_by_role("region", name="The piles").locator(".snap-card:not(.snap-taken)")
    return sorted(card.get_attribute("aria-label") for card in cards.all())


class Players:
    """People on pages of their own, by their ids. None stands for one who plays by the API."""

    def __init__(self, party, pages):
        self.party = party
        self.pages = dict(zip((p["id"] for p in party.host.view()["players"]), pages, strict=True))

    def flip(self, key=None):
        before = self.party.view_when(lambda view: view["turn"])
        page = self.pages[before["turn"]]
        if page is None:
            return self.party.flip()
        sees_card(page, before["flip"])
        expect(flip_button(page)).to_be_enabled()
        if key:
            page.keyboard.press(key)
        else:
            flip_button(page).tap()
        return self.party.view_when(lambda view: view["flip"] > before["flip"])

    def flip_until(self, *, match):
        while is_match(view := self.flip()) != match:
            pass
        return view

    def snap(self, page, key=None):
        sees_card(page, self.party.host.view()["flip"])
        page.wait_for_timeout(REACTION_MS)
        if key:
            page.keyboard.press(key)
        else:
            snap_button(page).tap()

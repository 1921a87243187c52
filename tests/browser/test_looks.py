"""Every screen, on a phone and a TV, light and dark: accessible, and never too wide.

Set SCREENSHOTS to a folder to keep a picture of each.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import HOME_NETWORK_HOST, PHONE, TV
from tests.browser.lookup_page import spills_sideways
from tests.browser.room_page import ballot, heading, open_word, press, send, totals_are, write
from tests.servers import running_server
from tests.worked_example import PADS

BUSY_PADS = PADS | {
    "Eugene": [*PADS["Eugene"], "crane", "scarpbook"],
    "Sebastian": [*PADS["Sebastian"], "space-craft", "crayfish"],
}


@pytest.fixture(scope="module")
def site():
    """With a public address, as only then does a room show its QR code."""
    public = f"http://{HOME_NETWORK_HOST}:8000"
    with running_server(SNIPPETS_PUBLIC_URL=public, SNIPPETS_RATE_LIMIT="off") as server:
        yield server.url


@pytest.fixture
def look(accessibility_faults):
    faults = []

    def look_at(name, *pages):
        for page in pages:
            # Only the colours differ in the dark.
            for scheme, rules in {"dark": ["color-contrast"], "light": []}.items():
                page.emulate_media(color_scheme=scheme)
                label = f"{name}-{page.viewport_size['width']}-{scheme}"
                faults.extend(f"{label}: {fault}" for fault in accessibility_faults(page, *rules))
                if folder := os.environ.get("SCREENSHOTS"):
                    page.screenshot(path=Path(folder, f"{label}.png"))
            if spills_sideways(page):
                faults.append(f"{label} is too wide")

    yield look_at
    assert faults == []


def fits_without_scrolling(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize("device", [PHONE, TV], ids=["phone", "tv"])
def test_the_pages_that_need_no_room(new_screen, look, device):
    page = new_screen(device)
    for name, path in {"home": "/", "rules": "/rules", "score": "/score"}.items():
        page.goto(path)
        look(name, page)
    page.goto("/timer")
    page.get_by_role("textbox", name="Snippet").fill("cra")
    for name in PADS:
        page.get_by_label("Add a player").fill(name)
        press(page, "Add")
    press(page, "Rose", exact=False)
    look("timer", page)

    page.goto("/score")
    page.get_by_role("textbox", name="Snippet").fill("cra")
    for name, words in PADS.items():
        page.get_by_label(f"{name}’s pad").fill(" ".join(words))
    look("paper", page)
    press(page, "Score the round")
    totals_are(page, [7, 8, 9])
    look("paper-review", page)


def test_the_screens_of_a_game(gather, look):
    party = gather(cards_to_win=2)
    host, rose, _ = party.phones.values()
    tv = party.table()
    newcomer = party.follow_link()
    expect(newcomer.get_by_label("Your name")).to_be_visible()
    look("door", newcomer)
    look("lobby", host, tv)
    host.get_by_text("Change the game or its rules").click()
    look("settings", host)

    party.start(special={"kind": "category", "category": "animals"})
    write(rose, PADS["Rose"])
    look("writing", rose, tv)
    for player in send(host, "end_writing")["players"]:
        send(host, "enter_pad", player_id=player["id"], words=BUSY_PADS[player["name"]])
    for page in (host, tv):
        expect(page.get_by_role("button", name="crayfish: Counts")).to_be_visible()
    look("review", host, tv)
    assert fits_without_scrolling(tv)

    word = open_word(rose, "Sebastian", "cray-cray")
    look("word", rose)
    press(word, "Challenge: cross it out")
    expect(ballot(tv, "cray-cray")).to_be_visible()
    look("vote", rose, tv)

    winners = send(host, "finish_round")["round_winners"]
    for page in (host, tv):
        expect(heading(page, "Nobody found")).to_be_visible()
    look("round-over", host, tv)
    send(host, "award_card", winners=winners)
    for page in (host, tv):
        expect(page.locator(".podium")).to_be_visible()
    look("finale", host, tv)
    press(host, "Menu")
    look("menu", host)


def test_a_full_table_with_long_names_fits_the_tv_and_a_phone(gather, look):
    party = gather(["Wolfeschlegelsteinhausenbergerdorff Snr."], round_seconds=60)
    tv = party.table()
    for _ in range(7):
        send(party.host, "add_bot", strength="hard")
    party.review({name: ["cra" + "w" * 61, *PADS["Rose"]] for name in party.phones})
    for page in (party.host, tv):
        expect(page.get_by_role("button", name="Sacramento:").first).to_be_visible()
    look("full-table", party.host, tv)
    assert fits_without_scrolling(tv)

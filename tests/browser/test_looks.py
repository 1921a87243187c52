"""Every screen, on a phone and a TV, light and dark: accessible, and never too wide."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import HOME_NETWORK_HOST, PHONE, TV
from tests.browser.lookup_page import look_up
from tests.browser.room_page import (
    ballot,
    flagged,
    heading,
    open_word,
    outcome,
    pad_is,
    press,
    question,
    send,
    totals_are,
    word_on_pad,
    write,
)
from tests.servers import running_server
from tests.worked_example import PADS

BUSY_PADS = PADS | {
    "Eugene": [*PADS["Eugene"], "crane", "scarpbook"],
    "Sebastian": [*PADS["Sebastian"], "space-craft", "crayfish"],
}
TRICKS = {
    "Ada": ["scarpbook", "aircarft", "democarcy", "scráp", "crane", "crazy"],
    "Bo": ["scrapbook", "aircraft", "democracy", "scrap", "crater", "cra-ter"],
    "Cy": [*(f"cra{letter}" for letter in "bcdefgh"), "ex-crab", "anti-crab", "crab-free"],
}


@pytest.fixture(scope="module")
def site():
    """With a public address, as only then does a room show its QR code."""
    public = f"http://{HOME_NETWORK_HOST}:8000"
    with running_server(SNIPPETS_PUBLIC_URL=public) as server:
        yield server.url


def fits_without_scrolling(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize("device", [PHONE, TV], ids=["phone", "tv"])
def test_the_pages_that_need_no_room(new_screen, look, device):
    page = new_screen(device)
    for name, path in {
        "home": "/",
        "rules": "/rules",
        "score": "/score",
        "lookup": "/lookup",
    }.items():
        page.goto(path)
        look(name, page)
    for word in ("crab", "Sacramento", "racecar", "cray-cray", "scarpbook", "crazzlewomp"):
        look_up(page, word, "CRA")
        look(f"lookup-{word}", page)
    page.goto("/timer")
    page.get_by_role("textbox", name="Snippet").fill("cra")
    for name in PADS:
        page.get_by_label("Add a player").fill(name)
        press(page, "Add")
    press(page, "Rose", exact=False)
    look("timer", page)
    press(page, "Start")
    look("timer-running", page)

    page.goto("/score")
    page.get_by_role("textbox", name="Snippet").fill("cra")
    for name, words in PADS.items():
        page.get_by_label(f"{name}’s pad").fill(" ".join(words))
    look("paper", page)
    press(page, "Score the round")
    totals_are(page, [7, 8, 9])
    look("paper-review", page)


def test_the_screens_of_a_game(gather, look):
    party = gather(["Eugene", "Rose"], unseen=["Sebastian"], cards_to_win=2)
    host, rose = party.phones.values()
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
        expect(page.locator(".recap li")).to_have_count(2)
    look("finale", host, tv)
    assert fits_without_scrolling(tv)
    press(host, "Menu")
    look("menu", host)


def test_a_question_and_its_answer(gather, look):
    party = gather(["Eugene", "Rose"], unseen=["Sebastian"])
    host, rose = party.phones.values()
    tv = party.table()
    party.review()
    for page in (host, rose, tv):
        totals_are(page, [7, 8, 9])
    look("question", host, tv)
    look("question-guest", rose)
    assert fits_without_scrolling(tv)
    press(question(host), "Cross it out")
    expect(outcome(tv)).to_be_visible()
    look("outcome", host, tv)
    assert fits_without_scrolling(tv)


def test_pads_full_of_tricks(gather, look):
    party = gather(["Ada"], unseen=["Bo", "Cy"])
    host, tv = party.host, party.table()
    party.review(TRICKS)
    for page in (host, tv):
        expect(word_on_pad(page, "Cy", "crab-free")).to_be_visible()
    look("tricks", host, tv)
    assert fits_without_scrolling(tv)
    flagged(host, "scrapbook").scroll_into_view_if_needed()
    look("tricks-flagged", host)
    open_word(host, "Bo", "scrapbook")
    look("tricks-word", host)


def test_the_screens_around_the_writing(gather, look):
    party = gather(["Ada", "Bo"], countdown_seconds=10, house_rules={"define_words": True})
    host, bo = party.phones.values()
    tv = party.table()
    look("guest-lobby", bo)
    for name in ("Computer", "On paper", "Change Bo", "Your own"):
        press(host, name)
        look(f"sheet-{name}", host)
        press(host, "Close")

    party.start()
    pad_is(bo, "ready")
    look("countdown", bo, tv)
    send(host, "pause")
    pad_is(host, "paused")
    look("paused", host, tv)
    send(host, "resume")
    write(bo, ["lucrative"])
    latecomer = party.join("Cy")
    expect(latecomer.get_by_text("You’re in from the next round.")).to_be_visible()
    look("latecomer", latecomer)
    party.reveal()
    press(flagged(host, "lucrative"), "Ask Bo to define it")
    expect(bo.get_by_label("Say it aloud, or type it")).to_be_visible()
    look("define", bo, tv)


def test_a_player_on_a_wide_screen_and_a_table_on_a_narrow_one(gather, look):
    party = gather(["Eugene"], unseen=["Rose"], cards_to_win=1)
    laptop, table = party.host, party.table()
    laptop.set_viewport_size(TV["viewport"])
    table.set_viewport_size(PHONE["viewport"])
    look("swapped-lobby", laptop, table)
    party.start()
    write(laptop, PADS["Eugene"])
    look("swapped-writing", laptop, table)
    party.reveal()
    expect(heading(table, "Round 1")).to_be_visible()
    look("swapped-review", laptop, table)
    press(laptop, "Card to Eugene")
    for page in (laptop, table):
        expect(page.locator(".recap li")).to_have_count(1)
    look("swapped-finale", laptop, table)


def test_a_closed_door(phone, watch, look):
    watch.allow_failed_requests()
    phone.goto("/join/QQQQQ")
    expect(heading(phone, "No such room")).to_be_visible()
    look("no-room", phone)


def test_a_long_game_of_eight_fits_the_tv_at_its_end(gather, look):
    party = gather(["Ada"], round_seconds=60)
    tv = party.table()
    for _ in range(7):
        players = send(party.host, "add_bot", strength="easy")["players"]
    for player in [*players, *players[:3], players[0]]:
        party.start()
        party.reveal()
        send(party.host, "award_card", winners=[player["id"]])
    expect(tv.locator(".recap li")).to_have_count(12)
    look("long-finale", tv)
    assert fits_without_scrolling(tv)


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

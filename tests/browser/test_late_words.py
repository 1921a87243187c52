"""What a player typed is never lost to an outage, and a phone that was away catches up."""

from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.room_page import (
    Party,
    heading,
    late_words,
    outcome,
    pad_is,
    pad_of,
    press,
    send,
    word_box,
    words_on,
    write,
)
from tests.front_ends.mishaps import Restartable


@pytest.fixture(autouse=True)
def _requests_may_fail(watch):
    watch.allow_failed_requests()


@pytest.fixture
def party(gather, phone, wire):
    """Ada hosts, and Bo has the phone that can be cut off."""
    party = gather(["Ada"], cards_to_win=2)
    party.join("Bo", party.follow_link(phone))
    return party


@contextmanager
def no_signal(wire):
    wire.cut()
    yield
    wire.mend()
    wire.page.evaluate("dispatchEvent(new Event('online'))")


@pytest.mark.parametrize("reloads", [False, True], ids=["stays", "reloads"])
def test_words_typed_offline_arrive_late_and_one_tap_counts_them(party, phone, wire, reloads):
    ada, bo = party.phones.values()
    party.start()
    write(ada, ["scrap", "crane"])
    write(bo, ["crxzzq"])
    with no_signal(wire):
        press(bo, "Remove crxzzq")
        bo.keyboard.type("crab scrap spacecraft")
        if reloads:
            bo.goto(f"{party.address}/rules")
        party.reveal()
    if reloads:
        bo.go_back()

    for page in (ada, bo):
        expect(late_words(page)).to_contain_text("arrived late")
        expect(late_words(page).locator(".word")).to_have_text(["crab", "scrap", "spacecraft"])
        expect(late_words(page)).to_contain_text("Struck out: “crxzzq”.")
        expect(late_words(page)).to_contain_text("Would match another pad: “scrap”.")
        expect(outcome(page)).to_contain_text("Ada leads for now")
        expect(words_on(page, "Bo")).to_have_text(["crxzzq"])
    expect(late_words(bo).get_by_role("button")).to_have_count(0)

    press(ada, "Count them")
    expect(words_on(bo, "Bo")).to_have_text(["crab", "scrap", "spacecraft"])
    expect(pad_of(bo, "Bo")).to_contain_text("The host counted them.")
    expect(outcome(bo)).to_contain_text("Bo wins the round")
    press(ada, "Leave the late words out")
    expect(outcome(bo)).to_contain_text("Ada wins the round")


def test_a_server_that_is_down_at_zero_loses_nobodys_words(new_screen, tmp_path, look):
    with closing(Restartable(tmp_path)) as server:
        party = Party.gather(new_screen, server.url, ["Ada", "Bo"], round_seconds=15)
        ada, bo = party.phones.values()
        party.start()
        for page in (ada, bo):
            pad_is(page, "open")
        with server.down():
            word_box(ada).fill("crab crane ")
            word_box(bo).fill("crab spacecraft scrapb")
            pad_is(ada, "over")
            # The two seconds of grace.
            ada.wait_for_timeout(2000)
        expect(late_words(ada).locator(".word")).to_have_count(4)
        look("late-words", ada)
        press(ada, "Finish the round")
        expect(ada.get_by_role("dialog")).to_contain_text("Finish without the late words?")
        press(ada, "Cancel")
        press(ada, "Count them all")
        expect(words_on(bo, "Ada")).to_have_text(["crab", "crane"])
        expect(words_on(bo, "Bo")).to_have_text(["crab", "spacecraft"])


def test_words_that_come_after_the_card_can_still_count_or_are_owned_up_to(party, wire, look):
    ada, bo = party.phones.values()

    @contextmanager
    def round_without_bo(words):
        party.start()
        write(ada, ["crab"])
        pad_is(bo, "open")
        with no_signal(wire):
            word_box(bo).fill(words)
            party.reveal()
            send(ada, "finish_round")
            yield

    with round_without_bo("spacecraft "):
        pass
    expect(late_words(bo)).to_contain_text("only if the host reopens the round")
    press(ada, "Reopen the round and count them")
    press(ada, "Card to Bo")

    with round_without_bo("scrap crane "):
        party.start("PET")
    note = bo.get_by_text("“scrap” and “crane” didn’t get through in time to count.")
    expect(note).to_be_visible()
    bo.reload()
    expect(note).to_be_visible()
    look("too-late", bo)
    press(bo, "OK")
    write(bo, ["carpet"])
    expect(note).to_be_hidden()
    party.reveal()
    expect(words_on(ada, "Bo")).to_have_text(["carpet"])


def test_a_phone_that_missed_a_reopened_round_gets_the_new_recap(party, wire):
    ada, bo = party.phones.values()
    send(ada, "change_settings", settings={"cards_to_win": 1})
    party.review({"Ada": ["crab"], "Bo": ["spacecraft"]})
    send(ada, "finish_round")
    winners = bo.locator(".recap p:last-child > strong")
    expect(winners).to_have_text(["Bo"])
    with no_signal(wire):
        send(ada, "reopen_round")
        send(ada, "rule", word="spacecraft", ruling="reject")
        send(ada, "finish_round")
    expect(heading(bo, "Ada wins!")).to_be_visible()
    expect(winners).to_have_text(["Ada"])

"""The review in a room: the referee suggests, and the group decides."""

from playwright.sync_api import expect

from tests.browser.room_page import (
    flagged,
    heading,
    open_word,
    outcome,
    pad_of,
    press,
    question,
    send,
    totals_are,
)
from tests.worked_example import PADS


def test_paper_pads_are_typed_in_and_the_host_enters_what_the_table_agrees(gather):
    party = gather(["Eugene"])
    host = party.host
    for name in ("Rose", "Sebastian"):
        press(host, "On paper")
        host.get_by_label("Name", exact=True).fill(name)
        press(host, "Add")
        expect(host.get_by_role("dialog")).to_be_hidden()
    party.review({"Eugene": PADS["Eugene"]})
    for name in ("Rose", "Sebastian"):
        host.get_by_label(f"{name}’s pad").fill(", ".join(PADS[name]))
    for name in ("Rose", "Sebastian"):
        press(host, f"Save {name}’s pad")
    totals_are(host, [7, 8, 9])
    expect(flagged(host, "racecar")).to_contain_text("does not contain CRA")
    expect(flagged(host, "intracranial")).to_contain_text("longest word")
    expect(flagged(host, "cray-cray")).to_have_count(0)

    expect(question(host).locator(".fate")).to_have_attribute("data-unsure", "true")
    press(question(host), "Cross it out")
    fate = flagged(host, "cray-cray").locator(".fate")
    expect(fate).to_have_attribute("data-unsure", "false")
    press(host, "Card to Rose")
    host.get_by_text("Look back at this round").click()
    press(host, "Reopen the last round")
    press(flagged(host, "cray-cray"), "Undo the ruling")
    press(host, "Card to Sebastian")
    expect(host.get_by_role("img", name="1 of 3 cards")).to_have_count(1)
    expect(heading(host, "Sebastian takes the card")).to_be_visible()


def test_any_player_can_match_lookalikes_and_mark_the_special(gather):
    party = gather(["Ada", "Bo"])
    ada, bo = party.phones.values()
    pads = {"Ada": ["e-mail", "sail"], "Bo": ["email", "trail"]}
    party.review(pads, snippet="AIL", special={"kind": "category", "category": "vegetables"})
    totals_are(ada, [10, 10])
    expect(outcome(bo)).to_contain_text("Mark the words that fit below.")
    marking = bo.get_by_role("region", name="Special: vegetables")
    expect(marking).to_be_in_viewport()
    press(marking, "trail")
    totals_are(ada, [10, 15])
    press(flagged(bo, "e-mail"), "Match with “email”")
    totals_are(ada, [4, 12])
    press(open_word(bo, "Ada", "e-mail"), "Undo the match")
    totals_are(ada, [10, 15])


def test_an_author_defines_a_word_before_the_referee_does(gather, look):
    party = gather(["Ada", "Bo"], house_rules={"define_words": True})
    ada, bo = party.phones.values()
    party.review({"Ada": ["crab"], "Bo": ["lucrative"]})
    press(flagged(ada, "lucrative"), "Ask Bo to define it")
    answer = bo.get_by_label("Say it aloud, or type it")
    answer.fill("It pays well")
    expect(outcome(ada)).to_contain_text("Still to be defined: “lucrative”.")
    assert "profit" not in bo.content()

    # A view that arrives in the middle of typing must not disturb it.
    send(ada, "rule", word="crab", ruling="reject")
    expect(pad_of(bo, "Ada")).to_contain_text("1 crossed out")
    expect(answer).to_be_focused()
    answer.press("Enter")
    for page in (ada, bo):
        given = page.get_by_role("region", name="Definition of lucrative").locator(".definition")
        expect(given).to_be_in_viewport(ratio=1)
        expect(given).to_contain_text("Bo: It pays well")
        expect(given).to_contain_text("profit")
    look("definition", ada)


def test_a_computer_player_is_not_asked_to_define_a_word(gather):
    party = gather(["Ada", "Bo"], house_rules={"define_words": True})
    ada, _ = party.phones.values()
    send(ada, "add_bot", name="Hal")
    party.review({"Bo": ["lucrative"]})
    scores = send(ada, "rule", word="lucrative", ruling="accept")["scores"]
    [hal] = (pad for pad in scores["players"] if pad["player"] == "Hal")
    sheet = open_word(ada, "Hal", hal["longest_word"])
    expect(sheet).to_contain_text(hal["longest_word"])
    expect(sheet.get_by_role("button", name="to define it")).to_have_count(0)


def test_a_rounds_result_stays_as_it_was_and_a_voided_round_says_so(gather, watch):
    watch.allow_failed_requests()
    party = gather(["Ada", "Bo"])
    ada, bo = party.phones.values()
    party.review({"Bo": ["crab"]})
    send(ada, "finish_round")
    send(bo, "leave")
    expect(ada.locator(".standings bdi")).to_have_text(["Ada"])
    expect(heading(ada, "Bo takes the card with 9 points")).to_be_visible()
    party.start()
    send(ada, "void_round")
    expect(heading(ada, "Round 2 was voided")).to_be_visible()

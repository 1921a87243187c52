"""What the referee makes of a whole pad is explained where it shows, and can be overruled."""

from playwright.sync_api import expect

from tests.browser.lookup_page import open_link
from tests.browser.paper_page import score_pads
from tests.browser.room_page import (
    ballot,
    flagged,
    open_word,
    pad_of,
    press,
    question,
    totals_are,
    word_on_pad,
)

GUESSES = {"Ada": ["tank", *(f"tan{letter}" for letter in "abcdefhij")], "Bo": ["stand", "instant"]}
DODGES = {
    "Ada": ["scarpbook", "aircarft", "democarcy", "crab", "crazy"],
    "Bo": ["scrapbook", "aircraft", "democracy", "crab", "crater"],
}


def test_a_guess_is_crossed_out_with_its_reason_until_the_group_accepts_it(gather):
    party = gather(["Ada", "Bo"])
    ada, bo = party.phones.values()
    tv = party.table()
    party.review(GUESSES, snippet="TAN")
    expect(word_on_pad(tv, "Bo", "stand")).to_be_visible()
    # By itself, the name of this function counts.
    sheet = open_word(bo, "Ada", "tanh")
    expect(sheet.locator(".fate")).to_have_text("Doesn’t count")
    expect(sheet.locator(".suggestion")).to_contain_text("counts.")
    reason = sheet.locator(".note").inner_text().removeprefix("Referee: ")
    expect(pad_of(tv, "Ada").locator(".note")).to_contain_text(reason)

    press(sheet, "Challenge: count it")
    expect(ballot(tv, "tanh")).to_contain_text(reason)
    press(ballot(ada, "tanh"), "Yes", exact=False)
    expect(word_on_pad(tv, "Ada", "tanh")).to_have_accessible_name("tanh: Counts")
    expect(flagged(ada, "tanh").locator(".note")).to_have_text(f"Overruled: {reason}")
    press(flagged(ada, "tanh"), "Cross it out")
    expect(word_on_pad(tv, "Ada", "tanh")).to_have_accessible_name("tanh: Doesn’t count")


def test_a_dodged_match_can_be_lifted_but_a_true_one_cannot(phone):
    score_pads(phone, DODGES)
    dodge = flagged(phone, "scrapbook")
    expect(dodge.locator(".fate")).to_have_text("Matches Ada")
    expect(dodge.locator(".note")).to_contain_text("scarpbook")
    press(dodge, "Count it")
    expect(dodge.locator(".fate")).to_have_text("Counts")
    press(dodge, "Undo the ruling")
    expect(dodge.locator(".fate")).to_have_text("Matches Ada")
    expect(open_word(phone, "Ada", "crab").get_by_role("button")).to_have_count(1)


def test_a_twin_counts_once_unless_it_is_accepted(phone):
    score_pads(phone, {"Ada": ["email", "e-mail"], "Bo": []}, "AIL")
    twin = phone.locator('.word-chip[data-status="repeated"]')
    twin.click()
    sheet = phone.get_by_role("dialog")
    expect(sheet.locator(".note")).to_contain_text("mail")
    press(sheet, "Count it")
    expect(sheet.locator(".fate")).to_have_text("Counts")
    expect(twin).to_have_count(0)


def test_a_question_gives_a_notes_reason_once(phone):
    score_pads(phone, DODGES)
    reason = flagged(phone, "scrapbook").locator(".note").inner_text()
    opening = reason.removeprefix("Referee: ").partition("“")[0]
    expect(question(phone).get_by_text(opening)).to_have_count(1)


def test_a_far_fetched_word_earns_brainiac_only_once_it_is_accepted(phone):
    score_pads(phone, {"Ada": ["non-trumpet", "petal"], "Bo": ["petunia", "puppet"]}, "PET")
    sheet = open_word(phone, "Ada", "non-trumpet")
    expect(sheet.locator(".fate")).to_have_text("Counts")
    expect(sheet.locator(".note")).to_contain_text("brainiac")
    expect(sheet.get_by_role("button", name="Cross it out")).to_be_visible()
    totals_are(phone, [7, 10])
    press(sheet, "Count it for brainiac")
    totals_are(phone, [10, 7])


def test_a_word_with_an_invented_accent_shows_what_it_is_read_as(phone):
    score_pads(phone, {"Ada": ["scráp"], "Bo": ["scrap"]})
    chip = word_on_pad(phone, "Ada", "scráp")
    expect(chip).to_have_accessible_name("scráp as scrap: Matches Bo")
    expect(chip).to_have_text("scráp as scrap")
    expect(open_word(phone, "Ada", "scráp")).to_contain_text("Matches Bo as “scrap”")
    open_link(phone, "scráp")
    expect(phone.locator(".verdict-slip")).to_have_text("scráp is read as")
    expect(phone.get_by_role("img", name="scrap", exact=True)).to_be_visible()


def test_a_ruling_can_be_undone_from_either_spelling_of_its_word(phone):
    score_pads(phone, {"Ada": ["scrap", "scráp", "crab"], "Bo": ["crater"]})
    totals_are(phone, [7, 9])
    press(open_word(phone, "Ada", "scráp"), "Cross it out")
    totals_are(phone, [1, 9])
    press(phone, "Close")
    press(open_word(phone, "Ada", "scrap"), "Undo the ruling")
    totals_are(phone, [7, 9])

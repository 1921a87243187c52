"""What a player does and sees on the look-up page."""

from urllib.parse import urlencode

from playwright.sync_api import expect

VERDICT_REQUESTS = "**/v1/verdict?*"


def word_box(page):
    return page.get_by_role("textbox", name="Word")


def snippet_box(page):
    return page.get_by_role("textbox", name="Snippet")


def stamp(page):
    return page.locator(".stamp")


def words_so_far(page):
    return page.locator("#evening .word")


def ask(page, word, snippet=None):
    """Types a question without waiting for its answer."""
    if snippet is not None:
        snippet_box(page).fill(snippet)
    word_box(page).fill(word)
    word_box(page).press("Enter")


def look_up(page, word, snippet=None):
    ask(page, word, snippet)
    expect(stamp(page)).to_be_visible()


def open_link(page, word, snippet="CRA"):
    page.goto("/lookup?" + urlencode({"snippet": snippet, "word": word}))
    expect(stamp(page)).to_be_visible()


def alter_verdicts(page, **fields):
    """Changes the server's verdicts on their way, to show what offline data never holds."""
    page.route(VERDICT_REQUESTS, lambda route: route.fulfill(json=route.fetch().json() | fields))


def spills_sideways(page):
    """Whether the page is wider than the device, or a card cuts off what it holds."""
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    cut_off = "cards => cards.some((card) => card.scrollWidth > card.clientWidth)"
    return too_wide or page.locator(".card").evaluate_all(cut_off)

"""Plays the worked example on a real server, and saves the pictures in docs/images.

Run `.venv/bin/python -m tests.browser.take_pictures`.
"""

from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import HOME_NETWORK_HOST, launch
from tests.browser.room_page import Party, send, totals_are, word_box, write
from tests.servers import running_server
from tests.worked_example import PADS

ROOT = Path(__file__).parents[2]
SETTINGS = {
    "SNIPPETS_CACHE_DIR": str(ROOT / ".cache" / "index"),
    "SNIPPETS_PUBLIC_URL": f"http://{HOME_NETWORK_HOST}",
}


def save(page, name):
    page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png", animations="disabled")


def play(new_screen, site):
    party = Party.gather(new_screen, site, round_seconds=60)
    rose = party.phones["Rose"]
    tv = party.table()
    # All of one height, to stand side by side.
    for page, width in ((party.host, 360), (rose, 360), (tv, 1280)):
        page.set_viewport_size({"width": width, "height": 720})
    party.start()
    for name, page in party.phones.items():
        write(page, PADS[name])
    word_box(rose).fill("crackl")
    expect(rose.get_by_role("timer")).to_have_text("42", timeout=30_000)
    save(rose, "pad")

    word_box(rose).clear()
    send(party.host, "end_writing")
    for page, name in ((party.host, "review"), (tv, "table")):
        totals_are(page, [7, 8, 9])
        save(page, name)


def main():
    with (
        running_server(**SETTINGS) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        play(lambda device: browser.new_page(**device), server.url)


if __name__ == "__main__":
    main()

"""The interactive API page needs no internet."""

from playwright.sync_api import expect


def test_the_api_page_makes_a_real_call(tv):
    tv.goto("/docs")
    operation = tv.locator(".opblock-get", has=tv.locator('[data-path="/v1/verdict"]'))
    operation.locator(".opblock-summary-control").click()
    operation.locator('[data-param-name="word"] input').fill("lucrative")
    operation.locator('[data-param-name="snippet"] input').fill("CRA")
    operation.get_by_role("button", name="Execute").click()

    reply = operation.locator(".live-responses-table")
    expect(reply).to_contain_text('"word": "lucrative"')
    expect(reply).to_contain_text('"advice": "accept"')

"""The checks that guard every browser test do notice faults."""

import pytest
from playwright.sync_api import Error

from tests.browser.lookup_page import spills_sideways


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("console.error('Broken')", "Broken"),
        ("document.body.setAttribute('style', 'color: red')", "CSP: style-src"),
        ("try { document.body.innerHTML = '<b>' } catch {}", "CSP: require-trusted-types-for"),
    ],
)
def test_errors_and_policy_violations_are_noticed(phone, watch, script, fault):
    phone.goto("/lookup")
    with phone.context.expect_console_message(lambda message: fault in message.text):
        phone.evaluate(script)
    phone.context.close()
    assert any(fault in noticed for noticed in watch.faults)
    watch.faults.clear()


def test_a_request_to_any_other_host_is_refused_and_noticed(phone, watch, site):
    # The tests' own server, under a name that the browser is not allowed.
    with pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        phone.goto(site.replace("127.0.0.1", "localhost"))
    phone.context.close()
    assert any(fault.startswith("Request beyond loopback") for fault in watch.faults)
    watch.faults.clear()


def test_axe_notices_a_box_without_a_label(phone, accessibility_faults):
    phone.goto("/lookup")
    phone.evaluate("document.querySelector('main').append(document.createElement('input'))")
    assert any(fault.startswith("label ") for fault in accessibility_faults(phone))


@pytest.mark.parametrize("place", ["main", ".card"])
def test_what_is_too_wide_is_noticed(phone, place):
    phone.goto("/lookup")
    assert not spills_sideways(phone)
    widen = "(at) => { at.appendChild(document.createElement('hr')).style.width = '500px'; }"
    phone.locator(place).first.evaluate(widen)
    assert spills_sideways(phone)

"""The checks that guard every browser test do notice faults."""

import pytest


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


def test_axe_notices_a_box_without_a_label(phone, accessibility_faults):
    phone.goto("/lookup")
    phone.evaluate("document.querySelector('main').append(document.createElement('input'))")
    assert any(fault.startswith("label ") for fault in accessibility_faults(phone))

"""Outside programs that some tests need."""

import os

import pytest


def missing(what):
    """Skip a test that lacks a program, except in CI, where nothing may be skipped."""
    message = f"{what} is not installed; scripts/run_tests.py installs it where it can"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)

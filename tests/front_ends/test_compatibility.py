"""A front-end written for the recorded OpenAPI document works with today's."""

from copy import deepcopy

import pytest

from tests.front_ends.changes import BREAKING, HARMLESS
from tests.front_ends.compatibility import breaking_changes
from tests.front_ends.record_baseline import BASELINE, read, record


def edited(document, edit):
    copy = deepcopy(document)
    edit(copy)
    assert copy != document
    return copy


def test_nothing_in_the_baseline_is_broken(document):
    assert breaking_changes(read(BASELINE), document) == []


@pytest.mark.parametrize("change", BREAKING)
def test_a_breaking_change_is_named(document, change):
    edit, complaint = BREAKING[change]
    assert complaint in "\n".join(breaking_changes(document, edited(document, edit)))


@pytest.mark.parametrize("change", HARMLESS)
def test_a_harmless_change_needs_no_new_baseline(document, change):
    assert breaking_changes(document, edited(document, HARMLESS[change])) == []


def test_recording_takes_an_addition_and_then_guards_it(document, tmp_path):
    baseline, grown = tmp_path / "baseline.json", edited(document, HARMLESS["a new route"])
    record(document, baseline)
    record(grown, baseline)
    with pytest.raises(SystemExit, match="POST /v1/more is gone"):
        record(document, baseline)
    assert read(baseline) == grown

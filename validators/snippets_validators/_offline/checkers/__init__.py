"""Every checker. To add one, write its function and name it here."""

from snippets_validators._offline.checkers import forms, listings, patterns, usage
from snippets_validators._offline.findings import Checker

ENGLISH_CHECKERS: tuple[Checker, ...] = (listings.check, forms.check)
"""Enough to describe the word that a slip was meant for."""
CHECKERS: tuple[Checker, ...] = (*ENGLISH_CHECKERS, usage.check_foreign)
LAST_RESORTS: tuple[Checker, ...] = (usage.check_english, patterns.check)
"""Asked only about a word that is not established."""

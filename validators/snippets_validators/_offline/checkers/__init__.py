"""Every checker. To add one, write its function and name it here."""

from snippets_validators._offline.checkers import forms, listings, patterns, usage
from snippets_validators._offline.findings import Checker

CHECKERS: tuple[Checker, ...] = (listings.check, forms.check, usage.check_foreign)
LAST_RESORTS: tuple[Checker, ...] = (usage.check_english, patterns.check)
"""Asked only about a word that is not established."""

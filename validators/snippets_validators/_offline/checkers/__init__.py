"""Every checker. To add one, write its function and name it here."""

from snippets_validators._offline.checkers import forms, listings, patterns, usage
from snippets_validators._offline.findings import Checker

CHECKERS: tuple[Checker, ...] = (listings.check, forms.check, usage.check)
LAST_RESORTS: tuple[Checker, ...] = (patterns.check,)
"""Asked only about a word that no source lists."""

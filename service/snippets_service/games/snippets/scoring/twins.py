"""Whether two entries of one shape are one word (rain-bow, rainbow) or two (we'll, well)."""

import re

from snippets_service.games.snippets.scoring.entries import Entry
from snippets_validators.text import fold
from snippets_validators.verdict import Form, Reason

# English keeps a hyphen after these to tell one word from another: re-cover, co-op, un-ionised.
# Anywhere else it is a matter of taste, as in e-mail and ice-cream.
_TELLING_HYPHEN = re.compile(r"(re|un|co|de|pre|ex)-")


def are_one_word(one: Entry, other: Entry) -> bool:
    """For entries whose intended words differ in nothing but accents and joining marks."""
    if fold(one.meant) == fold(other.meant):
        return True
    return not (_stands_alone(one) and _stands_alone(other))


def _stands_alone(entry: Entry) -> bool:
    """Whether the word is attested with just these marks, and they give it its meaning."""
    verdict, meant = entry.verdict, entry.meant
    # Only a word that would otherwise count is excluded, or taken as what a slip meant.
    attested = verdict.reason in (Reason.FOUND, Reason.EXCLUDED) or verdict.intended is not None
    if "." in meant or " " in meant:
        return False
    if "-" in meant:
        return attested and _TELLING_HYPHEN.match(meant) is not None
    if "'" in meant:
        return attested or verdict.form is Form.POSSESSIVE
    return attested or verdict.form is not None

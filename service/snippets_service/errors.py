"""Telling users what is wrong with their input."""

_LONGEST_QUOTE = 40


class UserError(Exception):
    """Something that the user can mend. The message is whole sentences that name the cause."""


def quote(text: str) -> str:
    """A user's text, short enough to stand in a message."""
    return f"“{text[:_LONGEST_QUOTE]}{'…' if len(text) > _LONGEST_QUOTE else ''}”"

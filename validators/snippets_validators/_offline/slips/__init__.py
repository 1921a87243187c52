"""The misspelling checker: which familiar words a text could be a slip for, and how likely."""

from snippets_validators._offline.slips.guesses import Guess, Guesser

__all__ = ["Guess", "Guesser"]

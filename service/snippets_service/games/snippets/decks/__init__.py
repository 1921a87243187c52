"""Cards, and the decks that are derived from familiar words."""

"""A card, from a deck or from the box."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from annotated_types import Ge, Le, MaxLen

from snippets_service.games.snippets.scoring.special import SpecialKind
from snippets_service.games.snippets.settings import MAX_CATEGORY_LENGTH
from snippets_validators.text import MAX_WORD_LENGTH


class Difficulty(StrEnum):
    """A deck. The harder it is, the fewer common words hold its snippets."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class CardSpecial:
    """A card's special bonus. `letters` goes with the kind `length`, `category` with `category`."""

    kind: SpecialKind
    letters: Annotated[int, Ge(1), Le(MAX_WORD_LENGTH)] | None = None
    category: Annotated[str, MaxLen(MAX_CATEGORY_LENGTH)] | None = None


@dataclass(frozen=True, slots=True)
class Card:
    """`snippet` is in capitals. `special_text` words the special bonus for players."""

    snippet: str
    difficulty: Difficulty | None
    special: CardSpecial | None
    special_text: str | None


def make_card(snippet: str, difficulty: Difficulty | None, special: CardSpecial | None) -> Card:
    shown = snippet.upper()
    return Card(shown, difficulty, special, _describe(special, shown) if special else None)


def _describe(special: CardSpecial, snippet: str) -> str:
    match special.kind:
        case SpecialKind.STARTS_WITH:
            return f"Most words that start with {snippet}"
        case SpecialKind.ENDS_WITH:
            return f"Most words that end with {snippet}"
        case SpecialKind.LENGTH:
            return f"Most words of exactly {special.letters} letters"
        case SpecialKind.CATEGORY:
            return f"Most words in the category “{special.category}”"

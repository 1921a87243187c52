"""The test that some cards name for the special bonus. It is judged generously."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from snippets_service.games.snippets.scoring.category import suggests_category
from snippets_validators.text import count_letters, fold
from snippets_validators.verdict import Verdict

_EDGE_MARKS = "-'"


class SpecialKind(StrEnum):
    """The snippet at the start or at the end, a number of letters, or a category."""

    STARTS_WITH = "starts_with"
    ENDS_WITH = "ends_with"
    LENGTH = "length"
    CATEGORY = "category"


@dataclass(frozen=True, slots=True)
class Special:
    """`marks` say whether a word passes, as the group judged it, and outrank the test."""

    kind: SpecialKind
    letters: int | None = None
    category: str | None = None
    marks: Mapping[str, bool] = field(default_factory=dict)

    def suggests(self, snippet: str, written: str, meant: str, verdict: Verdict) -> bool:
        """Whether a word passes before the group marks it. A slip passes if its word does."""
        readings = [fold(word).strip(_EDGE_MARKS) for word in (written, meant)]
        match self.kind:
            case SpecialKind.STARTS_WITH:
                return any(word.startswith(fold(snippet)) for word in readings)
            case SpecialKind.ENDS_WITH:
                return any(word.endswith(fold(snippet)) for word in readings)
            case SpecialKind.LENGTH:
                # Letters added by a slip never count, or any word could be padded to fit.
                full = count_letters(meant)
                return self.letters in (full, min(full, count_letters(written)))
            case SpecialKind.CATEGORY:
                return suggests_category(self.category or "", verdict)

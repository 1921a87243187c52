"""The rules of Snippets."""

from snippets_service.games.snippets.game import SnippetsGame
from snippets_service.games.snippets.scoring.round import HouseRules, Pad, Round, Ruling
from snippets_service.games.snippets.scoring.scorer import score_round
from snippets_service.games.snippets.scoring.scores import (
    Bonuses,
    Note,
    NoteKind,
    PlayerScore,
    Question,
    Scores,
    Status,
    WordScore,
)
from snippets_service.games.snippets.scoring.special import Special, SpecialKind

__all__ = [
    "Bonuses",
    "HouseRules",
    "Note",
    "NoteKind",
    "Pad",
    "PlayerScore",
    "Question",
    "Round",
    "Ruling",
    "Scores",
    "SnippetsGame",
    "Special",
    "SpecialKind",
    "Status",
    "WordScore",
    "score_round",
]

"""The rules of Snippets."""

from snippets_service.games.snippets.round import HouseRules, Pad, Round, Ruling
from snippets_service.games.snippets.scores import Bonuses, PlayerScore, Scores, Status, WordScore
from snippets_service.games.snippets.scoring import score_round
from snippets_service.games.snippets.special import Special, SpecialKind

__all__ = [
    "Bonuses",
    "HouseRules",
    "Pad",
    "PlayerScore",
    "Round",
    "Ruling",
    "Scores",
    "Special",
    "SpecialKind",
    "Status",
    "WordScore",
    "score_round",
]

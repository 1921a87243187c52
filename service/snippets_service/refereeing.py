"""Where the referee meets the rules of the game."""

from snippets_corpora import Index
from snippets_service.games.snippets import Round, Scores, score_round
from snippets_service.settings import Settings
from snippets_validators import Referee


def make_referee(index: Index, settings: Settings) -> Referee:
    """The referee as the operator has set it up. Closing it closes the index."""
    return Referee(index)


def referee_round(referee: Referee, round_: Round, *, web: bool) -> Scores:
    """Judges every word once, in one batch, and scores the round."""
    words = round_.words
    verdicts = referee.judge_all(words, round_.snippet, web=web)
    return score_round(round_, dict(zip(words, verdicts, strict=True)))

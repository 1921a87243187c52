"""Where the referee meets the operator's settings and the rules of the game."""

from collections.abc import Sequence

from snippets_corpora import Index
from snippets_service.games.snippets import Round, Scores, score_round
from snippets_service.settings import Settings
from snippets_validators import Referee, Verdict


def make_referee(index: Index, settings: Settings) -> Referee:
    """The referee as the operator has set it up. Closing it closes the index."""
    return Referee(index, settings)


def budget_notice(settings: Settings) -> str | None:
    """How to get the larger budget of requests, if the operator lacks it."""
    if not settings.on_small_budget:
        return None
    return (
        "Doubtful words are looked up on Wikipedia and its sister sites, 10 requests a minute.\n"
        "For 150, set SNIPPETS_CONTACT to your email or web address. SNIPPETS_WEB=off sends none."
    )


def score_with(round_: Round, verdicts: Sequence[Verdict]) -> Scores:
    """`verdicts` are those of `round_.words`, in order."""
    return score_round(round_, dict(zip(round_.words, verdicts, strict=True)))

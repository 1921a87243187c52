"""The referee, for a command that ends when it has printed."""

from collections.abc import Iterable

from snippets_corpora import open_index
from snippets_service.cli.terminal import note
from snippets_service.refereeing import make_referee
from snippets_service.settings import Settings
from snippets_validators import Check, Referee, Verdict


def open_referee(settings: Settings, *, offline: bool) -> Referee:
    settings = settings.model_copy(update={"web": settings.web and not offline})
    return make_referee(open_index(settings.cache_dir), settings)


def note_unfinished(verdicts: Iterable[Verdict]) -> None:
    """Searches end with the command, so nothing will settle these."""
    if count := sum(verdict.checks["web"] is Check.PENDING for verdict in verdicts):
        words = "1 word" if count == 1 else f"{count:,} words"
        note(f"The web search for {words} did not finish. For more time, add --wait 30.")

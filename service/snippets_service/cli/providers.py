"""`snippets providers`."""

from snippets_service.cli.terminal import print_json, print_text, printable
from snippets_service.refereeing import budget_notice
from snippets_service.settings import Settings, load_settings
from snippets_validators._web.diagnosis import try_providers

_OFF = "SNIPPETS_WEB is off, so no provider is asked.\n"
_NO_WHOLE_WEB = "To search the whole web too, set SNIPPETS_SEARXNG_URL or SNIPPETS_BRAVE_KEY."


def report_on_providers(*, as_json: bool) -> bool:
    """Prints each trial as it ends, and says whether all worked."""
    settings = load_settings()
    all_work = True
    for trial in try_providers(settings) if settings.web else ():
        all_work &= trial.works
        if as_json:
            print_json(trial)
        else:
            outcome = "works" if trial.works else "FAILS"
            print_text(f"{trial.name:<17} {outcome}  {printable(trial.detail)}\n")
    if not as_json:
        print_text(_advice(settings) if settings.web else _OFF)
    return all_work


def _advice(settings: Settings) -> str:
    has_whole_web = settings.searxng_url or settings.brave_key
    notes = [budget_notice(settings), None if has_whole_web else _NO_WHOLE_WEB]
    return "".join(f"\n{note}\n" for note in notes if note)

"""`snippets score`."""

from pathlib import Path

from snippets_service.cli.inputs import read_input
from snippets_service.cli.tables import print_scores
from snippets_service.cli.terminal import note, print_json
from snippets_service.games.snippets import Pad, Round
from snippets_service.limits import MAX_BODY_BYTES
from snippets_service.reading.pads import read_pads
from snippets_service.refereeing import referee_round
from snippets_service.settings import load_settings
from snippets_validators import Referee


def load_pads(file: Path, snippet: str) -> tuple[Pad, ...]:
    return read_input(file, MAX_BODY_BYTES, lambda data: read_pads(data, snippet, note))


def score_and_print(round_: Round, *, offline: bool, as_json: bool) -> None:
    settings = load_settings()
    with Referee.open(settings.cache_dir) as referee:
        scores = referee_round(referee, round_, web=settings.web and not offline)
    if as_json:
        print_json(scores)
    else:
        print_scores(scores)

"""`snippets score`."""

from pathlib import Path

from snippets_service.cli.inputs import read_input
from snippets_service.cli.judging import note_unfinished, open_referee
from snippets_service.cli.tables import print_scores
from snippets_service.cli.terminal import note, print_json
from snippets_service.games.snippets import Pad, Round
from snippets_service.limits import MAX_BODY_BYTES
from snippets_service.reading.pads import read_pads
from snippets_service.refereeing import score_with
from snippets_service.settings import load_settings


def load_pads(file: Path, snippet: str) -> tuple[Pad, ...]:
    return read_input(file, MAX_BODY_BYTES, lambda data: read_pads(data, snippet, note))


def score_and_print(round_: Round, *, offline: bool, wait: float | None, as_json: bool) -> None:
    with open_referee(load_settings(), offline=offline) as referee:
        verdicts = referee.judge_all(round_.words, round_.snippet, wait=wait)
    scores = score_with(round_, verdicts)
    if as_json:
        print_json(scores)
    else:
        print_scores(scores)
    note_unfinished(verdicts)

"""`snippets score`: a file of pads, with the card's test and the group's decisions as options."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from snippets_service.cli.files.inputs import decode_typed, read_input
from snippets_service.cli.files.pads import read_pads
from snippets_service.cli.judging import note_unfinished, open_referee
from snippets_service.cli.tables import print_scores
from snippets_service.cli.terminal import note, print_json
from snippets_service.errors import UserError, quote
from snippets_service.games.snippets import Pad, Round, Ruling, Special, SpecialKind
from snippets_service.games.snippets.spelling import Decision, find_contradiction, spelling_of
from snippets_service.limits import MAX_BODY_BYTES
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


_SPECIAL_OPTIONS = "--starts-with, --ends-with, --length or --category"


def read_special(
    starts_with: bool,
    ends_with: bool,
    length: int | None,
    category: str | None,
    marks: Mapping[str, bool],
) -> Special | None:
    asked = {
        SpecialKind.STARTS_WITH: starts_with,
        SpecialKind.ENDS_WITH: ends_with,
        SpecialKind.LENGTH: length is not None,
        SpecialKind.CATEGORY: category is not None,
    }
    kinds = [kind for kind, given in asked.items() if given]
    if len(kinds) > 1:
        raise UserError(f"A card has one special test. Give only one of {_SPECIAL_OPTIONS}.")
    if marks and not kinds:
        raise UserError(f"--fits and --misses need the card's test: {_SPECIAL_OPTIONS}.")
    return Special(kinds[0], length, category, marks) if kinds else None


def read_marks(fits: list[str], misses: list[str]) -> dict[str, bool]:
    return _decide({True: fits, False: misses}, "--fits and --misses")


def read_rulings(accept: list[str], reject: list[str]) -> dict[str, Ruling]:
    return _decide({Ruling.ACCEPT: accept, Ruling.REJECT: reject}, "--accept and --reject")


def _decide(words: Mapping[Decision, list[str]], options: str) -> dict[str, Decision]:
    decisions = [(decode_typed(word), decision) for decision in words for word in words[decision]]
    if (word := find_contradiction(decisions)) is not None:
        raise UserError(f"{quote(word)} is given to both {options}.")
    return dict(decisions)


def read_matches(options: list[str]) -> tuple[tuple[str, ...], ...]:
    matches = tuple(tuple(decode_typed(option).split(",")) for option in options)
    if any(len(words) < 2 for words in matches):
        raise UserError("--match takes two or more words with commas between: scarpbook,scrapbook.")
    return matches


def require_words_on_pads(round_: Round) -> None:
    """A slip in an option would otherwise change nothing, and say nothing."""
    written = set(map(spelling_of, round_.words))
    marks = round_.special.marks if round_.special else ()
    for word in chain(round_.rulings, marks, *round_.matches):
        if spelling_of(word) not in written:
            raise UserError(f"{quote(word)} is on no pad. Spell it as the player did.")

"""The card's special test and the group's decisions, from the options of `snippets score`."""

from collections.abc import Mapping
from itertools import chain

from snippets_service.cli.inputs import decode_typed
from snippets_service.errors import UserError, quote
from snippets_service.games.snippets import Round, Ruling, Special, SpecialKind
from snippets_service.games.snippets.spelling import Decision, find_contradiction, spelling_of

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

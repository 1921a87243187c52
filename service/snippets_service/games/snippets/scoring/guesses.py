"""Guessing by method. So many short strings are a name or a word somewhere that it would pay."""

from collections import defaultdict
from collections.abc import Sequence

from snippets_service.games.snippets.scoring.entries import Entry, shape_of
from snippets_service.games.snippets.scoring.phrases import quoted
from snippets_service.games.snippets.scoring.scores import Note, NoteKind
from snippets_validators.text import MAX_WORD_LENGTH

# The referee puts every word of an ordinary dictionary above this, and obscure names below.
_FAMILIAR = 0.45
_SHORTEST_RUN = 4
# One odd word in a real family is no run of guesses.
_FEWEST_GUESSES_IN_A_RUN = 2


def find_guesses(entries: Sequence[Entry], snippet: str) -> dict[Entry, Note]:
    """Among entries of one pad that are all spelled differently."""
    guesses = {entry for entry in entries if _could_be_a_guess(entry)}
    return _runs(entries, guesses)


def _could_be_a_guess(entry: Entry) -> bool:
    """Whether it is anything but a word that an ordinary player knows, spelled correctly."""
    verdict = entry.verdict
    if verdict.intended is not None:
        return True
    if verdict.familiarity is None:
        return not verdict.sure
    return verdict.familiarity < _FAMILIAR


def _runs(entries: Sequence[Entry], guesses: set[Entry]) -> dict[Entry, Note]:
    """Entries that are alike but for the letter in one place: tana, tanb, tanc, tand."""
    if len(guesses) < _FEWEST_GUESSES_IN_A_RUN:
        return {}
    runs: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        if len(shape := shape_of(entry.spelling)) <= MAX_WORD_LENGTH:
            for place in range(len(shape)):
                runs[shape[:place], shape[place + 1 :]].append(entry)

    notes: dict[Entry, Note] = {}
    # An entry in two runs is told of the longer.
    for run in sorted((run for run in runs.values() if len(run) >= _SHORTEST_RUN), key=len):
        guessed = [entry for entry in run if entry in guesses]
        spread = len({shape_of(entry.spelling) for entry in run})
        if spread >= _SHORTEST_RUN and len(guessed) >= _FEWEST_GUESSES_IN_A_RUN:
            why = (
                f"{spread} entries on this pad differ in just one letter, like "
                f"{quoted(guessed[0].word)} and {quoted(guessed[1].word)}, so only the well-known "
                "ones count."
            )
            notes |= dict.fromkeys(guessed, Note(NoteKind.GUESS_RUN, why))
    return notes

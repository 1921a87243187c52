"""What becomes of each entry: the rules on whole pads, in the order in which they apply."""

from collections.abc import Sequence
from dataclasses import dataclass

from snippets_service.games.snippets.scoring.dodged_matches import Dodges, find_dodges
from snippets_service.games.snippets.scoring.entries import Entry
from snippets_service.games.snippets.scoring.guesses import find_long_shots, find_runs
from snippets_service.games.snippets.scoring.matches import Rivals
from snippets_service.games.snippets.scoring.patterns import (
    NOT_FOR_BRAINIAC,
    find_surplus,
    is_far_fetched,
)
from snippets_service.games.snippets.scoring.repeats import find_copies, find_repeats
from snippets_service.games.snippets.scoring.scores import Note, Status


@dataclass(slots=True, eq=False)
class Fate:
    """An entry that is `struck` by a note's suggestion counts only if the group accepts it.

    `original` counts in its place. `matched_with` are the players whose match no ruling undoes,
    and `partners` the entries that it is only suggested to match, as the `suspect` or as its rival.
    """

    entry: Entry
    matched_with: tuple[str, ...]
    original: Entry | None = None
    note: Note | None = None
    struck: bool = False
    partners: Sequence[Entry] = ()
    suspect: bool = False

    @property
    def status(self) -> Status:
        if self.original:
            return Status.REPEATED
        if self.matched_with or self.partners:
            return Status.MATCHED
        counts = self.entry.upheld if self.struck else self.entry.valid
        return Status.REMAINING if counts else Status.INVALID

    @property
    def fit_for_brainiac(self) -> bool:
        return self.entry.upheld or not is_far_fetched(self.entry)


def decide_fates(pads: Sequence[Sequence[Entry]], snippet: str, rivals: Rivals) -> list[list[Fate]]:
    """For each pad, in its order."""
    fates = {entry: Fate(entry, rivals.matching(entry)) for pad in pads for entry in pad}
    words = [_sift(pad, rivals, fates) for pad in pads]
    dodges = find_dodges([_accepted(pad) for pad in words], rivals)
    _match_dodges(dodges, fates)
    for pad in words:
        _strike(find_surplus(_accepted(_untouched(pad, fates))), fates)
        _strike(find_long_shots(_untouched(pad, fates), snippet, dodges.dodgers), fates)
    table = [[fates[entry] for entry in pad] for pad in pads]
    for pad_fates in table:
        _note_far_fetched(pad_fates)
    return table


def _sift(pad: Sequence[Entry], rivals: Rivals, fates: dict[Entry, Fate]) -> list[Entry]:
    """Sets repeats and runs of guesses aside, which leaves one entry for each word."""
    copies = find_copies(pad)
    spellings = [entry for entry in pad if entry not in copies]
    # Runs come first, as one is mostly slips and would pass for harmless repeats.
    guesses = find_runs(spellings)
    _strike(guesses, fates)
    repeats = find_repeats((entry for entry in spellings if entry not in guesses), rivals)
    _strike(repeats.notes, fates)
    for extra, original in (repeats.originals | copies).items():
        fates[extra].original = repeats.originals.get(original, original)
        fates[extra].note = repeats.notes.get(extra)
    set_aside = guesses.keys() | repeats.notes.keys() | repeats.originals.keys()
    return [entry for entry in spellings if entry not in set_aside]


def _accepted(entries: Sequence[Entry]) -> list[Entry]:
    """By the referee. Were rulings heeded here, each would move the notes on other words."""
    return [entry for entry in entries if entry.verdict.accepted]


def _untouched(entries: Sequence[Entry], fates: dict[Entry, Fate]) -> list[Entry]:
    return [entry for entry in entries if not (fates[entry].matched_with or fates[entry].note)]


def _strike(notes: dict[Entry, Note], fates: dict[Entry, Fate]) -> None:
    for entry, note in notes.items():
        if not fates[entry].matched_with:
            fates[entry].note, fates[entry].struck = note, True


def _match_dodges(dodges: Dodges, fates: dict[Entry, Fate]) -> None:
    for entry, note in dodges.notes.items():
        fate = fates[entry]
        fate.partners, fate.suspect = dodges.partners[entry], entry in dodges.suspects
        if not fate.matched_with:
            fate.note = note


def _note_far_fetched(pad: Sequence[Fate]) -> None:
    """Only a word that would be the longest on its pad has anything to lose."""
    doubted = [fate for fate in pad if is_far_fetched(fate.entry) and fate.entry.verdict.accepted]
    if not doubted:
        return
    remaining = (fate.entry for fate in pad if fate.status is Status.REMAINING)
    longest = max((entry.letters for entry in remaining if not is_far_fetched(entry)), default=0)
    for fate in doubted:
        if not (fate.note or fate.original or fate.matched_with) and fate.entry.letters > longest:
            fate.note = NOT_FOR_BRAINIAC

"""One word written more than once on a pad: again, misspelt, or with other marks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from snippets_service.games.snippets.scoring.entries import Entry, are_one_word
from snippets_service.games.snippets.scoring.matches import Rivals
from snippets_service.games.snippets.scoring.phrases import quoted
from snippets_service.games.snippets.scoring.scores import Note, NoteKind
from snippets_validators.text import normalise
from snippets_validators.verdict import Reason


@dataclass(slots=True)
class Repeats:
    """`originals` has each extra entry, with the entry that counts in its place."""

    originals: dict[Entry, Entry] = field(default_factory=dict)
    notes: dict[Entry, Note] = field(default_factory=dict)


def find_copies(pad: Sequence[Entry]) -> dict[Entry, Entry]:
    """Each entry that is spelled like another, with that other. Of cát and cat, cat is kept."""
    firsts: dict[str, Entry] = {}
    for entry in sorted(pad, key=lambda entry: entry.verdict.read_as is not None):
        firsts.setdefault(entry.spelling, entry)
    return {entry: first for entry in pad if (first := firsts[entry.spelling]) is not entry}


def find_repeats(entries: Iterable[Entry], rivals: Rivals) -> Repeats:
    """Among entries of one pad that are all spelled differently."""
    repeats = Repeats()
    for spellings in _spellings_of_one_word(entries, rivals):
        notes = _twins(spellings) | _extra_slips(spellings)
        contenders = [entry for entry in spellings if _contends(entry, notes.get(entry))]
        best, *others = contenders
        if not best.valid:
            best = next(iter(stand_ins(best, others)), best)
        repeats.originals |= {entry: best for entry in contenders if entry is not best}
        if not best.excused:
            # It stands in for a spelling that the group has rejected.
            notes.pop(best, None)
        repeats.notes |= notes
    return repeats


def _spellings_of_one_word(entries: Iterable[Entry], rivals: Rivals) -> Iterator[list[Entry]]:
    """For each word that is spelled in several ways, those ways, the best first."""
    shapes: defaultdict[tuple[str, bool], list[Entry]] = defaultdict(list)
    for entry in entries:
        # A banned word must not pass as a harmless repeat of one that is allowed.
        shapes[entry.shape, entry.banned].append(entry)
    for alike in shapes.values():
        if len(alike) == 1:
            continue
        words: list[list[Entry]] = []
        for entry in sorted(alike, key=lambda entry: _merit(entry, rivals)):
            if word := next((word for word in words if are_one_word(word[0], entry)), None):
                word.append(entry)
            else:
                words.append([entry])
        yield from (word for word in words if len(word) > 1)


def _twins(spellings: Sequence[Entry]) -> dict[Entry, Note]:
    best, *others = spellings
    why = f"This is another way to write {quoted(best.word)}, so the two count once."
    return {entry: Note(NoteKind.TWIN, why) for entry in others if not entry.misspelt}


def _extra_slips(spellings: Sequence[Entry]) -> dict[Entry, Note]:
    """One slip beside a word is a second try at it. More are a way to fill the pad."""
    best, *others = spellings
    slips = [entry for entry in others if entry.misspelt]
    why = f"The pad has {quoted(best.word)} and a misspelling of it already, so no more are free."
    return dict.fromkeys(slips[1:], Note(NoteKind.EXTRA_SLIP, why))


def _contends(entry: Entry, note: Note | None) -> bool:
    """Whether the entry is one of those that count once between them."""
    if note is None:
        return True
    # Accepted, a twin is a word of its own, and an extra slip is as harmless as the first.
    return not entry.excused if note.kind is NoteKind.TWIN else entry.upheld


def stand_ins(best: Entry, others: Iterable[Entry]) -> list[Entry]:
    """The spellings that can count in place of the best, if that is rejected."""
    # A slip stands in for a rejected correct spelling only on the group's word.
    return [e for e in others if e.upheld or (e.valid and (best.misspelt or not e.misspelt))]


def _merit(entry: Entry, rivals: Rivals) -> tuple[bool | int | str, ...]:
    """Lowest for the best spelling. It ignores the pad's order and rulings, so notes stay put."""
    return (
        entry.misspelt,
        not entry.verdict.accepted,
        entry.verdict.reason is not Reason.FOUND,
        bool(entry.verdict.parts),
        # Writing a second good spelling must not dodge a match.
        not rivals.spelling_alike(entry),
        not _shown_in_evidence(entry),
        -entry.letters,
        len(entry.spelling),
        entry.spelling,
    )


def _shown_in_evidence(entry: Entry) -> bool:
    """Words are looked up without accents, so only the evidence tells which accents are right."""
    words = (re.findall(r"[\w'-]+", normalise(item.summary)) for item in entry.verdict.evidence)
    return any(entry.spelling in summary for summary in words)

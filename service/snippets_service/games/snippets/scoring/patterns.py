"""Words that a pattern makes. A pattern fits any word, so a pad gets only a few of them."""

from collections.abc import Sequence

from snippets_service.games.snippets.scoring.entries import Entry
from snippets_service.games.snippets.scoring.phrases import listed, quoted
from snippets_service.games.snippets.scoring.scores import Note, NoteKind
from snippets_validators.verdict import Form, Reason

_ALLOWED = 2
_LIKELY = 0.7
_LIKELY_WITH_AFFIXES = 0.8
_BUILT_RULE = "Only two words on a pad can count by their parts alone"
_APOSTROPHE_RULE = "Only two words on a pad can be made by adding an apostrophe"

NOT_FOR_BRAINIAC = Note(
    NoteKind.NOT_FOR_BRAINIAC,
    "No source has this word, so it earns brainiac only if the group accepts it.",
)


def find_surplus(entries: Sequence[Entry]) -> dict[Entry, Note]:
    """Among the entries of one pad that the referee accepts and that nothing has crossed out."""
    built = [entry for entry in entries if entry.verdict.parts]
    marked = [entry for entry in entries if _is_made_by_apostrophe(entry)]
    return {
        **all_but_the_likeliest(built, NoteKind.BUILT_WORDS, _BUILT_RULE),
        **all_but_the_likeliest(marked, NoteKind.APOSTROPHES, _APOSTROPHE_RULE),
    }


def is_far_fetched(entry: Entry) -> bool:
    """Affixes can be stacked to any length, so only a likely result is taken for the longest."""
    parts = entry.verdict.parts
    likely = _LIKELY_WITH_AFFIXES if any("-" in part for part in parts) else _LIKELY
    return bool(parts) and entry.likelihood < likely


def is_made_by_pattern(entry: Entry) -> bool:
    return bool(entry.verdict.parts) or _is_made_by_apostrophe(entry)


def _is_made_by_apostrophe(entry: Entry) -> bool:
    """Any noun has a possessive, and any -ing can lose its g."""
    verdict = entry.verdict
    if verdict.parts or "'" not in entry.meant:
        return False
    return verdict.form is Form.POSSESSIVE or verdict.reason is Reason.DERIVED


def all_but_the_likeliest(entries: Sequence[Entry], kind: NoteKind, rule: str) -> dict[Entry, Note]:
    if len(entries) <= _ALLOWED:
        return {}
    # The shortest of equals, or adding 's to everything would at least lengthen the longest word.
    ranked = sorted(entries, key=lambda e: (-e.likelihood, e.letters, e.spelling))
    kept = listed([quoted(entry.word) for entry in ranked[:_ALLOWED]])
    note = Note(kind, f"{rule}, and here those are {kept}.")
    return dict.fromkeys(ranked[_ALLOWED:], note)

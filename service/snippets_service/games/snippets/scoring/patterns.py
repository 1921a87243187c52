"""Words that a pattern makes. A pattern fits any word, so a pad gets only a few of them."""

from collections.abc import Sequence

from snippets_service.games.snippets.scoring.entries import Entry
from snippets_service.games.snippets.scoring.phrases import listed, quoted
from snippets_service.games.snippets.scoring.scores import Note, NoteKind
from snippets_validators.verdict import Form, Reason

_ALLOWED = 2
_LIKELY = 0.8

NOT_FOR_BRAINIAC = Note(
    NoteKind.NOT_FOR_BRAINIAC,
    "No source has this word, so it earns brainiac only if the group accepts it.",
)


def find_surplus(entries: Sequence[Entry]) -> dict[Entry, Note]:
    """Among the entries of one pad that the referee accepts and that nothing has crossed out."""
    built = [entry for entry in entries if entry.verdict.parts]
    marked = [entry for entry in entries if _is_made_by_apostrophe(entry)]
    return {
        **_surplus(built, NoteKind.BUILT_WORDS, "words that are built from parts and in no source"),
        **_surplus(marked, NoteKind.APOSTROPHES, "words that are made by adding an apostrophe"),
    }


def is_far_fetched(entry: Entry) -> bool:
    """Affixes can be stacked to any length, so only a likely result is taken for the longest."""
    return bool(entry.verdict.parts) and entry.likelihood < _LIKELY


def _is_made_by_apostrophe(entry: Entry) -> bool:
    """Any noun has a possessive, and any -ing can lose its g."""
    verdict = entry.verdict
    if verdict.parts or "'" not in entry.meant:
        return False
    return verdict.form is Form.POSSESSIVE or verdict.reason is Reason.DERIVED


def _surplus(entries: Sequence[Entry], kind: NoteKind, described: str) -> dict[Entry, Note]:
    if len(entries) <= _ALLOWED:
        return {}
    ranked = sorted(entries, key=lambda e: (-e.likelihood, -e.letters, e.spelling))
    kept = listed([quoted(entry.word) for entry in ranked[:_ALLOWED]])
    note = Note(kind, f"A pad gets two {described}, and this one has {kept}.")
    return dict.fromkeys(ranked[_ALLOWED:], note)

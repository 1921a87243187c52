"""One word written more than once on a pad: again, misspelt, or with other accents."""

import re
from collections import defaultdict
from collections.abc import Sequence

from snippets_service.games.snippets.scoring.entries import Entry
from snippets_service.games.snippets.scoring.matches import Rivals
from snippets_service.games.snippets.scoring.round import Ruling
from snippets_validators.text import fold, normalise


def find_repeats(pad: Sequence[Entry], rivals: Rivals) -> dict[Entry, Entry]:
    """Each extra entry, with the entry that counts in its place."""
    variants: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in pad:
        variants[fold(entry.meant)].append(entry)

    repeats: dict[Entry, Entry] = {}
    for entries in variants.values():
        if len(entries) == 1:
            continue
        best, *extras = sorted(entries, key=lambda entry: _preference(entry, rivals))
        kept = {best.spelling: best}
        for extra in extras:
            if extra.spelling not in kept and _upheld(best) and _upheld(extra):
                # Only the group can say that pate and pâté are two words: it accepts both.
                kept[extra.spelling] = extra
            else:
                repeats[extra] = kept.get(extra.spelling, best)
    return repeats


def _upheld(entry: Entry) -> bool:
    return entry.ruling is Ruling.ACCEPT and not entry.misspelt


def _preference(entry: Entry, rivals: Rivals) -> tuple[bool | int | str, ...]:
    """Lowest for the spelling to keep. Nothing here depends on the order of the pad."""
    accepted_by_group = entry.ruling is Ruling.ACCEPT
    return (
        # A slip stands in for a rejected correct spelling only on the group's word.
        not (accepted_by_group if entry.misspelt else entry.valid),
        entry.misspelt,
        not entry.valid,
        not accepted_by_group,
        not _shown_in_evidence(entry),
        # Between equals, writing a second spelling must not dodge a match.
        not rivals.matching(entry),
        -entry.letters,
        entry.spelling,
    )


def _shown_in_evidence(entry: Entry) -> bool:
    """Words are looked up without accents, so only the evidence tells which accents are right."""
    whole_word = re.compile(rf"(?<!\w){re.escape(entry.spelling)}(?!\w)")
    return any(whole_word.search(normalise(item.summary)) for item in entry.verdict.evidence)
